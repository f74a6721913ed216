package io.github.cdna4j;

import io.github.cdna4j.isa.Target;
import java.nio.file.Path;
import java.util.List;

/**
 * Compiled kernels, for one target or several: a linked or relocatable AMDGPU ELF file, an offload bundle (plain or
 * compressed), or a host object, library or executable with a {@code .hip_fatbin} section. Immutable, and safe to
 * share between devices and threads. Every method throws {@link BadInputException} for input that it cannot use.
 */
public final class CodeObject {
    private CodeObject() {}

    /** Reads a file. */
    public static CodeObject read(Path file) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Reads the contents of a file. The array is not kept. */
    public static CodeObject read(byte[] bytes) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Reads a class-path resource, named as for {@link Class#getResourceAsStream}. */
    public static CodeObject readResource(Class<?> anchor, String name) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /**
     * Assembles a text of instructions and labels into one kernel, {@code main}, that starts at the first instruction.
     * On entry s[0:1] is the address of the arguments, s2 the workgroup id and v0 the work-item id. The kernel has all
     * registers, the target's whole LDS, 4 KiB of scratch for each lane, and clang's default MODE. A text with an
     * {@code .amdhsa_kernel} block is refused, because it expects another entry state.
     */
    public static CodeObject assemble(Target target, String text) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** The targets that can run this code: at least one. */
    public List<Target> targets() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** The kernels for a target, in the file's order. */
    public List<KernelInfo> kernels(Target target) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** The machine code for a target. */
    public List<CodeSection> codeSections(Target target) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** The instructions that a kernel can reach but not run, in order of address. */
    public List<UnrunnableInstruction> unrunnableInstructions(Target target, String kernel) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }
}
