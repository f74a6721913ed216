package io.github.cdna4j.internal.dispatch;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.internal.loader.KernelCode;
import org.jspecify.annotations.Nullable;

/**
 * Which workgroups of a launch run together in a {@link Gang}. That depends on the launch alone, and not on the number of
 * threads.
 */
final class GangPlan {
    /** A smaller launch does not repay binding its code a second time. */
    private static final int LEAST_WAVES_IN_LAUNCH = 16;

    /** A launch is cut into at least so many gangs, if it has the workgroups, to leave work for every thread. */
    private static final int LEAST_GANGS = 16;

    /** About what the second-level cache holds beside the data. */
    private static final int MOST_BYTES = 512 << 10;

    /** With more, the rows of one instruction no longer fit the first-level cache. */
    private static final int MOST_WAVES = 32;

    /** The most workgroups in a gang. */
    final int size;

    private final long width;

    /** Those along x that have the full size. */
    private final long fullWidth;

    private final long fullHeight;
    private final Geometry grid;

    private GangPlan(Geometry grid, int size) {
        this.grid = grid;
        this.width = grid.workgroups[0];
        this.fullWidth = grid.fullWorkgroups(0);
        this.fullHeight = grid.fullWorkgroups(1);
        this.size = spansRows(size) ? (int) (size / width * width) : size;
    }

    /** The plan of a launch with so many waves in a workgroup, or null if it is too small. */
    static @Nullable GangPlan of(Request request, int waves) {
        Geometry grid = request.geometry;
        if (waves * grid.workgroupCount < LEAST_WAVES_IN_LAUNCH) {
            return null;
        }
        // A text may use every register and all of LDS, but seldom does.
        KernelCode kernel = request.kernel;
        long bytesPerLane = kernel.isText()
                ? 0
                : (long) kernel.descriptor.vectorRegisters() * Integer.BYTES + request.scratchBytes();
        long bytes = request.ldsBytes() + bytesPerLane * LANES * waves;
        long most = Math.min(
                Math.min(MOST_WAVES / waves, MOST_BYTES / Math.max(1, bytes)), grid.workgroupCount / LEAST_GANGS);
        // A power of two, so that the low bits of the workgroup ids are the same in every gang.
        return new GangPlan(grid, Integer.highestOneBit((int) Math.max(1, most)));
    }

    /** Whether a gang of a size takes whole rows of a narrow grid. */
    private boolean spansRows(int workgroups) {
        return width < workgroups && fullWidth == width;
    }

    /** The workgroup after the gang that holds one of full size. No gang holds a smaller one, or crosses a plane. */
    long end(long workgroup) {
        long x = workgroup % width;
        if (!spansRows(size)) {
            return workgroup + (x < fullWidth ? Math.min(size - x % size, fullWidth - x) : 1);
        }
        long y = Integer.toUnsignedLong(grid.y(workgroup));
        long rows = size / width;
        return workgroup - x + width * (y < fullHeight ? Math.min(rows - y % rows, fullHeight - y) : 1);
    }
}
