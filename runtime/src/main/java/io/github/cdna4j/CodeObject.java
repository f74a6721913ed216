package io.github.cdna4j;

import io.github.cdna4j.internal.loader.Containers;
import io.github.cdna4j.internal.loader.Image;
import io.github.cdna4j.internal.loader.KernelCode;
import io.github.cdna4j.internal.loader.Names;
import io.github.cdna4j.internal.loader.TextImage;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Compiled kernels, for one target or several: a linked or relocatable AMDGPU ELF file, an offload bundle (plain or
 * compressed), or a host object, library or executable with a {@code .hip_fatbin} section. Immutable, and safe to
 * share between devices and threads. Every method throws {@link BadInputException} for input that it cannot use.
 */
public final class CodeObject {
    private final Map<Target, List<Image>> images;

    private CodeObject(Map<Target, List<Image>> images) {
        this.images = images;
    }

    /** Reads a file. */
    public static CodeObject read(Path file) {
        try {
            return open(FileContents.of(file));
        } catch (NoSuchFileException e) {
            throw new BadInputException(file + ": there is no such file", e);
        } catch (IOException | BadInputException | OutOfMemoryError e) {
            throw refusal(file.toString(), e);
        }
    }

    /** Reads the contents of a file. The array is not kept. */
    public static CodeObject read(byte[] bytes) {
        try {
            return open(ByteBuffer.wrap(bytes));
        } catch (BadInputException | OutOfMemoryError e) {
            throw refusal("code object", e);
        }
    }

    /** Reads a class-path resource, named as for {@link Class#getResourceAsStream}. */
    public static CodeObject readResource(Class<?> anchor, String name) {
        try (InputStream stream = anchor.getResourceAsStream(name)) {
            if (stream == null) {
                throw new BadInputException("there is no such resource, seen from " + anchor.getName());
            }
            return open(FileContents.of(stream));
        } catch (IOException | BadInputException | OutOfMemoryError e) {
            throw refusal(name, e);
        }
    }

    private static CodeObject open(ByteBuffer contents) {
        return new CodeObject(Containers.open(contents));
    }

    private static BadInputException refusal(String source, Throwable cause) {
        String reason = cause instanceof OutOfMemoryError
                ? "its contents do not fit in the Java heap; give Java more with -Xmx"
                : cause instanceof IOException ? "it cannot be read (" + cause + ")" : cause.getMessage();
        return new BadInputException(source + ": " + reason, cause);
    }

    /**
     * Assembles a text of instructions and labels into one kernel, {@code main}, that starts at the first instruction.
     * On entry s[0:1] is the address of the arguments, s2 the workgroup id and v0 the work-item id. The kernel has all
     * registers, the target's whole LDS, 4 KiB of scratch for each lane, and clang's default MODE. A text with an
     * {@code .amdhsa_kernel} block is refused if the block asks for another entry state.
     */
    public static CodeObject assemble(Target target, String text) {
        return new CodeObject(Map.of(target, List.of(TextImage.assemble(target, text))));
    }

    /** The targets that can run this code: at least one. */
    public List<Target> targets() {
        return List.copyOf(images.keySet());
    }

    /** The kernels for a target, in the file's order. */
    public List<KernelInfo> kernels(Target target) {
        List<KernelInfo> infos = new ArrayList<>();
        for (KernelCode kernel : kernelsByName(target).values()) {
            infos.add(kernel.info);
        }
        return List.copyOf(infos);
    }

    /** The machine code for a target. A host program has a code object, with offsets of its own, for each source file. */
    public List<CodeSection> codeSections(Target target) {
        List<CodeSection> sections = new ArrayList<>();
        for (Image image : images(target)) {
            for (Image.Code code : image.code()) {
                sections.add(new CodeSection(code.name(), code.offset(), image.bytesOf(code), code.symbols()));
            }
        }
        return List.copyOf(sections);
    }

    /** The instructions that a kernel can reach but not run, in order of address. */
    public List<UnrunnableInstruction> unrunnableInstructions(Target target, String kernel) {
        return List.copyOf(
                named(kernelsByName(target), "kernel", kernel).scan(target).unrunnable());
    }

    List<Image> images(Target target) {
        List<Image> found = images.get(target);
        if (found == null) {
            throw new BadInputException(
                    "the file has no code for " + target + "; it has code for " + Names.listed(images.keySet()));
        }
        return found;
    }

    /** Several source files of one program may hold the same template's kernel. The first is taken. */
    Map<String, KernelCode> kernelsByName(Target target) {
        Map<String, KernelCode> kernels = new LinkedHashMap<>();
        for (Image image : images(target)) {
            for (KernelCode kernel : image.kernels()) {
                kernels.putIfAbsent(kernel.info.name(), kernel);
            }
        }
        return kernels;
    }

    static <T> T named(Map<String, T> byName, String sort, String name) {
        T found = byName.get(name);
        if (found == null) {
            throw new BadInputException("there is no " + sort + " named '" + Names.shown(name) + "'; the file has "
                    + Names.listed(byName.keySet()));
        }
        return found;
    }
}
