package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.Progress;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.internal.loader.KernelCode;
import io.github.cdna4j.internal.loader.KernelMetadata;
import io.github.cdna4j.internal.loader.Limits;
import io.github.cdna4j.internal.loader.Names;
import io.github.cdna4j.isa.Target;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Everything that a user has said about a launch. */
public final class Request {
    private static final int DEFAULT_STACK_BYTES = 4096;

    /** Hardware gives a wave up to 8 MiB. */
    private static final int MAX_SCRATCH_BYTES = 128 << 10;

    public final KernelCode kernel;
    public final LoadedImage image;
    public final List<Observer> observers = new ArrayList<>();

    /** By offset. Where they overlap, later values overwrite earlier ones. */
    public final Map<Integer, Value> arguments = new LinkedHashMap<>();

    /** False once an argument is placed by offset: that is how users say that the metadata is wrong. */
    public boolean trustsMetadata = true;

    public int dynamicLdsBytes;
    public int dynamicStackBytes;
    public @Nullable Progress progress;

    final Geometry geometry;

    /** Bytes at an offset among the arguments. */
    public static final class Value {
        public final int offset;
        final byte[] bytes;

        public Value(int offset, byte[] bytes) {
            if (offset < 0 || offset > Limits.ARGUMENT_BYTES - bytes.length) {
                throw new BadInputException("an argument of " + bytes.length + " bytes at offset " + offset
                        + " lies outside the " + Limits.ARGUMENT_BYTES + " bytes that arguments can have");
            }
            this.offset = offset;
            this.bytes = bytes;
        }
    }

    public Request(KernelCode kernel, LoadedImage image, Geometry geometry) {
        this.kernel = kernel;
        this.image = image;
        this.geometry = geometry;
        this.dynamicStackBytes = kernel.info.usesDynamicStack() ? DEFAULT_STACK_BYTES : 0;
    }

    Target target() {
        return image.program().target();
    }

    /** A text has the whole LDS, so dynamic LDS is a part of that. */
    long ldsBytes() {
        long fixed = kernel.descriptor.ldsBytes();
        return kernel.isText() ? Math.max(fixed, dynamicLdsBytes) : fixed + dynamicLdsBytes;
    }

    long scratchBytes() {
        return kernel.descriptor.scratchBytes() + dynamicStackBytes + 3 & -Integer.BYTES;
    }

    void check() {
        if (image.allocation().isFreed()) {
            throw new IllegalStateException("the kernel's module is closed");
        }
        checkLimit(ldsBytes(), target().maxLdsBytes(), "LDS for each workgroup");
        checkLimit(scratchBytes(), MAX_SCRATCH_BYTES, "scratch for each lane");
        checkLimit(kernel.info.argumentBytes(), Limits.ARGUMENT_BYTES, "arguments");
        if (kernel.assumesNoEcc && kernel.scan(target()).hasD16Load()) {
            throw refusal("was built with sramecc- and expects D16 loads to keep the other half of a register, but "
                    + target() + " has SRAM ECC on; build it without sramecc-");
        }
        if (trustsMetadata) {
            checkWorkgroupSize(kernel.metadata);
        }
    }

    private void checkLimit(long bytes, int limit, String what) {
        if (bytes > limit) {
            throw refusal("needs " + bytes + " bytes of " + what + "; the limit on " + target() + " is " + limit);
        }
    }

    /** The compiler has relied on these promises, so that breaking one gives wrong results and no fault. */
    private void checkWorkgroupSize(KernelMetadata metadata) {
        if (geometry.workItemsPerWorkgroup() > kernel.info.maxWorkgroupSize()) {
            throw refusal("was compiled for workgroups (blocks) of at most " + kernel.info.maxWorkgroupSize()
                    + " work-items, not " + geometry.workItemsPerWorkgroup());
        }
        List<Integer> required = metadata.requiredWorkgroupSize();
        for (int axis = 0; axis < Geometry.AXES; axis++) {
            if (!required.isEmpty() && required.get(axis) != geometry.workgroupSize[axis]) {
                throw refusal("was compiled for workgroups (blocks) of exactly " + required + " work-items");
            }
            if (metadata.needsUniformWorkgroups() && geometry.remainder(axis) != 0) {
                throw refusal("was compiled for whole workgroups, but " + geometry.workgroupSize[axis]
                        + " does not divide the grid's " + geometry.workItems[axis] + " work-items");
            }
        }
    }

    public BadInputException refusal(String predicate) {
        return new BadInputException("kernel " + Names.shown(kernel.info.name()) + " " + predicate);
    }
}
