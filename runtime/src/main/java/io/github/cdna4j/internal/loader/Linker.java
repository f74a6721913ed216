package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.internal.loader.Elf.Section;
import io.github.cdna4j.internal.loader.Elf.Symbol;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** Makes an {@link Image} of an AMDGPU ELF file, linked or relocatable. */
final class Linker {
    private static final int OS_HSA = 64;

    /** The code object version that ABI version 0 stands for. */
    private static final int FIRST_VERSION = 2;

    /** The bytes of a prologue that loads the arguments on firmware which cannot preload them. */
    private static final int PRELOAD_PROLOGUE_BYTES = 256;

    private final Elf elf;
    private final List<Symbol> symbols = new ArrayList<>();
    private final ImageLayout layout;
    private final Image image;

    private Linker(Elf elf) {
        this.elf = elf;
        for (Section table : elf.sections) {
            if (table.type() == Section.SYMBOLS || table.type() == Section.DYNAMIC_SYMBOLS) {
                for (int i = 1; i < Elf.symbolCount(table); i++) {
                    symbols.add(elf.symbol(table, i));
                }
            }
        }
        layout = new ImageLayout(elf, symbols, Relocations.offsetTableEntries(elf));
        byte[] contents = new byte[layout.initialisedBytes()];
        for (Section section : elf.sections) {
            if (section.isLoaded() && section.data().size() > 0) {
                section.data().copyTo(contents, (int) layout.offsetOf(section));
            }
        }
        Relocations relocations = new Relocations(elf, layout);
        image = new Image(contents, layout.size(), relocations.resolved, relocations.undefinedSymbols);
    }

    static Image link(Elf elf) {
        checkHeader(elf);
        Linker linker = new Linker(elf);
        linker.addCode();
        linker.addKernelsAndVariables();
        return linker.image;
    }

    private static void checkHeader(Elf elf) {
        if (elf.osAbi() != OS_HSA) {
            throw new BadInputException("it is built for OS ABI " + elf.osAbi() + ", not for amdgcn-amd-amdhsa");
        }
        int version = FIRST_VERSION + elf.abiVersion();
        if (version < 4 || version > 6) {
            throw new BadInputException("it is a code object of version " + version + "; 4 to 6 are supported");
        }
        if (elf.type() != Elf.RELOCATABLE && elf.type() != Elf.SHARED_OBJECT) {
            throw new BadInputException("its ELF type is " + elf.type() + ", neither relocatable nor a shared object");
        }
    }

    private void addCode() {
        TreeMap<Long, Image.Code> byIndex = new TreeMap<>();
        for (Section section : elf.sections) {
            if (section.isCode() && section.data().size() > 0) {
                int offset = (int) layout.offsetOf(section);
                byIndex.put(
                        (long) section.index(),
                        new Image.Code(section.name(), offset, section.data().size(), new TreeMap<>()));
            }
        }
        for (Symbol symbol : symbols) {
            Image.Code code = byIndex.get((long) symbol.section());
            if (code != null && !symbol.name().isEmpty()) {
                long offset = layout.offsetOf(symbol);
                if (code.contains(offset)
                        && (symbol.isFunction() || !code.symbols().containsKey(offset))) {
                    code.symbols().put(offset, symbol.name());
                }
            }
        }
        image.code.addAll(byIndex.values());
    }

    private void addKernelsAndVariables() {
        Metadata metadata = new Metadata(elf);
        Set<String> seen = new HashSet<>();
        List<KernelCode> kernels = new ArrayList<>();
        for (Symbol symbol : symbols) {
            long offset = layout.offsetOf(symbol);
            if (offset == ImageLayout.ABSENT || !seen.add(symbol.name())) {
                continue;
            }
            if (symbol.name().endsWith(KernelDescriptor.SUFFIX)) {
                kernels.add(kernel(symbol.name(), offset, metadata.of(symbol.name())));
            } else if (symbol.isVariable()) {
                if (offset < 0 || symbol.size() < 0 || offset > layout.size() - symbol.size()) {
                    throw Bytes.damaged("the variable " + Names.shown(symbol.name()) + " lies outside its sections");
                }
                image.addVariable(symbol.name(), offset, symbol.size());
            }
        }
        kernels.sort(null);
        for (KernelCode kernel : kernels) {
            image.addKernel(kernel);
        }
    }

    private KernelCode kernel(String symbol, long offset, KernelMetadata metadata) {
        String name = symbol.substring(0, symbol.length() - KernelDescriptor.SUFFIX.length());
        Bytes contents = new Bytes(ByteBuffer.wrap(image.contents), "its code and data");
        KernelDescriptor descriptor =
                KernelDescriptor.read(contents.part(offset, KernelDescriptor.BYTES, "a kernel descriptor"));
        long start = offset + descriptor.entryOffset();
        long entry = start + (descriptor.preloadedDwords() > 0 ? PRELOAD_PROLOGUE_BYTES : 0);
        if (start % Integer.BYTES != 0 || !image.isCode(start) || !image.isCode(entry)) {
            throw Bytes.damaged("the descriptor of kernel " + Names.shown(name) + " does not point at code");
        }
        boolean assumesNoEcc = new TargetId(Elf.flags(elf.file)).assumesNoEcc();
        return new KernelCode(name, image, offset, descriptor, entry, metadata, assumesNoEcc);
    }
}
