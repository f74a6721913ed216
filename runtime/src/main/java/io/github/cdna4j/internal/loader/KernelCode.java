package io.github.cdna4j.internal.loader;

import io.github.cdna4j.Grid;
import io.github.cdna4j.KernelInfo;
import io.github.cdna4j.isa.Target;
import java.util.HashMap;
import java.util.Map;

/** One kernel of an {@link Image}. Kernels sort by their place in it. Thread-safe. */
public final class KernelCode implements Comparable<KernelCode> {
    public final KernelInfo info;
    public final Image image;
    public final KernelDescriptor descriptor;
    public final KernelMetadata metadata;

    /** Where the descriptor is in the image, or {@link #NO_DESCRIPTOR} for a text. */
    public final long descriptorOffset;

    /** Whether it was built with {@code sramecc-}, so that it expects a D16 load to keep the other half. */
    public final boolean assumesNoEcc;

    static final long NO_DESCRIPTOR = -1;

    private final Map<Target, CodeScan> scans = new HashMap<>();

    KernelCode(
            String name,
            Image image,
            long descriptorOffset,
            KernelDescriptor descriptor,
            long entry,
            KernelMetadata metadata,
            boolean assumesNoEcc) {
        this.image = image;
        this.descriptorOffset = descriptorOffset;
        this.descriptor = descriptor;
        this.metadata = metadata;
        this.assumesNoEcc = assumesNoEcc;
        this.info = new KernelInfo(
                name,
                entry,
                metadata.isPresent(),
                metadata.explicitArguments(),
                Math.max(descriptor.argumentBytes(), metadata.argumentBytes()),
                descriptor.ldsBytes(),
                descriptor.scratchBytes(),
                descriptor.usesDynamicStack() || metadata.usesDynamicStack(),
                descriptor.vgprs(),
                descriptor.vectorRegisters() - descriptor.vgprs(),
                descriptor.sgprs(),
                metadata.maxWorkgroupSize() > 0 ? metadata.maxWorkgroupSize() : Grid.MAX_WORKGROUP_SIZE);
    }

    public boolean isText() {
        return descriptorOffset == NO_DESCRIPTOR;
    }

    /** What the kernel can reach. Made on first use: a short run never asks. */
    public synchronized CodeScan scan(Target target) {
        CodeScan scan = scans.get(target);
        if (scan == null) {
            scan = new CodeScan(image, target, (int) info.codeOffset());
            scans.put(target, scan);
        }
        return scan;
    }

    @Override
    public int compareTo(KernelCode other) {
        return Long.compare(info.codeOffset(), other.info.codeOffset());
    }
}
