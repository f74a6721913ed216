package io.github.cdna4j;

import io.github.cdna4j.internal.dispatch.Geometry;

/** How many work-items a launch has, and how they form workgroups. Immutable. */
public final class Grid {
    /** The most work-items in one workgroup. */
    public static final int MAX_WORKGROUP_SIZE = 1024;

    private static final int DEFAULT_SIZE = 64;

    private final long[] counts;
    private final boolean countsWorkItems;
    private final int[] sizes;

    private Grid(long[] counts, boolean countsWorkItems, int[] sizes) {
        this.counts = counts;
        this.countsWorkItems = countsWorkItems;
        this.sizes = sizes;
    }

    /**
     * A grid of so many workgroups along x and, if given, y and z, as in HIP. Each has 64 work-items until {@link
     * #ofSize} says otherwise.
     *
     * @throws BadInputException if a count is below 1 or too large
     */
    public static Grid workgroups(long... counts) {
        return new Grid(checkedCounts(counts, "workgroups"), false, new int[] {DEFAULT_SIZE});
    }

    /**
     * A grid of so many work-items along x and, if given, y and z, as in OpenCL. Where the workgroup size does not
     * divide a count, the last workgroup is smaller.
     *
     * @throws BadInputException if a count is below 1 or too large
     */
    public static Grid workItems(long... counts) {
        return new Grid(checkedCounts(counts, "work-items"), true, new int[] {DEFAULT_SIZE});
    }

    private static long[] checkedCounts(long[] counts, String unit) {
        checkAxes(counts.length, "grid");
        for (long count : counts) {
            if (count < 1 || count > Geometry.MAX_WORK_ITEMS) {
                throw new BadInputException(
                        "a grid has 1 to " + Geometry.MAX_WORK_ITEMS + " " + unit + " along each axis, not " + count);
            }
        }
        return counts.clone();
    }

    private static void checkAxes(int axes, String what) {
        if (axes < 1 || axes > Geometry.AXES) {
            throw new BadInputException("a " + what + " has 1 to 3 axes, not " + axes);
        }
    }

    /**
     * This grid with workgroups of so many work-items along x and, if given, y and z: HIP's block.
     *
     * @throws BadInputException unless a workgroup has 1 to {@value #MAX_WORKGROUP_SIZE} work-items
     */
    public Grid ofSize(int... workItems) {
        checkAxes(workItems.length, "workgroup");
        long total = 1;
        for (int size : workItems) {
            total = size < 1 || size > MAX_WORKGROUP_SIZE ? size : total * size;
            if (total < 1 || total > MAX_WORKGROUP_SIZE) {
                throw new BadInputException(
                        "a workgroup (block) has 1 to " + MAX_WORKGROUP_SIZE + " work-items, not " + total);
            }
        }
        return new Grid(counts, countsWorkItems, workItems.clone());
    }

    Geometry geometry() {
        int[] workgroupSize = {1, 1, 1};
        System.arraycopy(sizes, 0, workgroupSize, 0, sizes.length);
        long[] workItems = new long[Geometry.AXES];
        for (int axis = 0; axis < Geometry.AXES; axis++) {
            long count = axis < counts.length ? counts[axis] : 1;
            workItems[axis] = countsWorkItems ? count : count * workgroupSize[axis];
        }
        return new Geometry(Math.max(counts.length, sizes.length), workItems, workgroupSize);
    }
}
