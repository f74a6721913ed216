package io.github.cdna4j.internal.loader;

import io.github.cdna4j.KernelInfo.Argument;
import java.util.List;

/**
 * What the metadata note says of a kernel. Hardware never reads it, so in hand-written kernels any of it may be wrong.
 *
 * @param kind {@code normal}, or {@code init} or {@code fini} for a kernel that runs constructors or destructors
 * @param maxWorkgroupSize 0 if it is not stated
 * @param requiredWorkgroupSize one for each axis, or none
 * @param isCompiled whether it counts spilled registers, as a compiler does
 */
public record KernelMetadata(
        String kind,
        List<Argument> explicitArguments,
        List<Argument> hiddenArguments,
        int argumentBytes,
        int maxWorkgroupSize,
        List<Integer> requiredWorkgroupSize,
        boolean needsUniformWorkgroups,
        boolean usesDynamicStack,
        boolean isCompiled) {
    static final KernelMetadata NONE =
            new KernelMetadata("", List.of(), List.of(), 0, 0, List.of(), false, false, false);

    public boolean isPresent() {
        return !kind.isEmpty();
    }
}
