package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.isa.Target;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/** One code object as it lies in memory, not yet at any address. It does not change once the loader returns it. */
public final class Image {
    private static final int PAGE_BYTES = 4096;

    /** What clang appends to the name of a {@code __managed__} variable's storage. The bare name is a pointer to it. */
    private static final String MANAGED = ".managed";

    /** As if at address 0. The rest of the image is zero. */
    final byte[] contents;

    final List<Code> code = new ArrayList<>();

    private final long size;
    private final List<Relocation> relocations;
    private final Collection<String> undefinedSymbols;
    private final List<KernelCode> kernels = new ArrayList<>();
    private final List<KernelCode> constructors = new ArrayList<>();
    private final Map<String, Variable> variables = new LinkedHashMap<>();

    /** A section of machine code, with its symbols by offset in the image. */
    public record Code(String name, int offset, int size, NavigableMap<Long, String> symbols) {
        boolean contains(long place) {
            return place >= offset && place - offset < size;
        }
    }

    public record Variable(long offset, long size) {}

    Image(byte[] contents, long size, List<Relocation> relocations, Collection<String> undefinedSymbols) {
        this.contents = contents;
        this.size = size;
        this.relocations = relocations;
        this.undefinedSymbols = undefinedSymbols;
        relocate(contents, 0);
    }

    void addKernel(KernelCode kernel) {
        switch (kernel.metadata.kind()) {
            case "init" -> constructors.add(kernel);
            case "fini" -> {} // Destructors run when the memory that they could change is being freed.
            default -> kernels.add(kernel);
        }
    }

    void addVariable(String name, long offset, long bytes) {
        variables.put(name, new Variable(offset, bytes));
    }

    boolean isCode(long offset) {
        for (Code section : code) {
            if (section.contains(offset)) {
                return true;
            }
        }
        return false;
    }

    private void relocate(byte[] bytes, long base) {
        ByteBuffer image = ByteBuffer.wrap(bytes);
        for (Relocation relocation : relocations) {
            relocation.apply(image, base);
        }
    }

    /** Whole pages, because compilers widen scalar loads past the end of a variable. */
    public long allocationBytes() {
        return ImageLayout.alignUp(size, PAGE_BYTES);
    }

    /** The first bytes of the image when it lies at an address. The caller must not change them. */
    public byte[] contentsAt(long base) {
        if (!undefinedSymbols.isEmpty()) {
            throw new BadInputException("the code object uses symbols that it does not define: "
                    + Names.listed(undefinedSymbols) + "; link it with what defines them");
        }
        byte[] placed = relocations.isEmpty() ? contents : contents.clone();
        relocate(placed, base);
        return placed;
    }

    /** The code among bytes from {@link #contentsAt}. Offsets in the program are offsets in the image. */
    public Program program(Target target, long base, byte[] placed) {
        int end = 0;
        for (Code section : code) {
            end = Math.max(end, section.offset + section.size);
        }
        int[] words = new int[end / Integer.BYTES];
        ByteBuffer.wrap(placed).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
        return new Program(target, base, words);
    }

    public List<Code> code() {
        return code;
    }

    public byte[] bytesOf(Code section) {
        return Arrays.copyOfRange(contents, section.offset, section.offset + section.size);
    }

    /** The kernels that users launch. */
    public List<KernelCode> kernels() {
        return kernels;
    }

    /** The kernels that one work-item runs when the image is loaded. */
    public List<KernelCode> constructors() {
        // HIP makes a kernel of each constructor. LLVM's kernel that calls them all would then run one again.
        List<KernelCode> own = new ArrayList<>();
        for (KernelCode kernel : constructors) {
            if (!kernel.info.name().equals("amdgcn.device.init")) {
                own.add(kernel);
            }
        }
        return own.isEmpty() ? constructors : own;
    }

    /** By the names that the source gives them. */
    public Map<String, Variable> variables() {
        Map<String, Variable> named = new LinkedHashMap<>();
        for (Map.Entry<String, Variable> entry : variables.entrySet()) {
            String name = entry.getKey();
            if (!name.endsWith(MANAGED) && !name.startsWith("__hip_cuid_")) {
                named.put(name, variables.getOrDefault(name.concat(MANAGED), entry.getValue()));
            }
        }
        return named;
    }

    /** The offset of each {@code __managed__} variable, by the offset of the pointer that must hold its address. */
    public Map<Long, Long> managedPointers() {
        Map<Long, Long> pointers = new LinkedHashMap<>();
        for (Map.Entry<String, Variable> entry : variables.entrySet()) {
            Variable storage = variables.get(entry.getKey().concat(MANAGED));
            if (storage != null && entry.getValue().size == Long.BYTES) {
                pointers.put(entry.getValue().offset, storage.offset);
            }
        }
        return pointers;
    }
}
