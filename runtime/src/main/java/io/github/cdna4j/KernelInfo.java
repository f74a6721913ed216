package io.github.cdna4j;

import java.util.List;

/**
 * What a code object says about one kernel. Sizes come from its descriptor, and arguments from its metadata.
 *
 * @param name the symbol, mangled as in the file
 * @param codeOffset where its first instruction is, as a disassembler shows it
 * @param hasMetadata whether the file describes the arguments. If not, they cannot be checked
 * @param arguments the explicit arguments, in order
 * @param argumentBytes the declared size of all arguments, hidden ones included
 * @param ldsBytes each workgroup's fixed LDS
 * @param scratchBytes each lane's fixed private memory
 * @param usesDynamicStack whether each lane needs a stack beyond that
 * @param vgprs the VGPRs allocated to each wave
 * @param agprs the AGPRs allocated to each wave
 * @param sgprs the SGPRs allocated to each wave
 * @param maxWorkgroupSize the most work-items in a workgroup that the kernel was compiled for
 */
public record KernelInfo(
        String name,
        long codeOffset,
        boolean hasMetadata,
        List<Argument> arguments,
        long argumentBytes,
        long ldsBytes,
        long scratchBytes,
        boolean usesDynamicStack,
        int vgprs,
        int agprs,
        int sgprs,
        int maxWorkgroupSize) {
    /** Copies the list. */
    public KernelInfo {
        arguments = List.copyOf(arguments);
    }

    /**
     * One argument of a kernel.
     *
     * @param name its name in the source, or empty
     * @param typeName its type in the source, or empty
     * @param kind the metadata's value kind, such as {@code global_buffer} or {@code by_value}
     * @param offset its first byte among the arguments
     * @param size its length in bytes
     */
    public record Argument(String name, String typeName, String kind, int offset, int size) {}
}
