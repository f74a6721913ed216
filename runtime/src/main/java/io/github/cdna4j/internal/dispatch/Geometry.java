package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.BadInputException;

/** A grid's sizes by axis. Workgroups are numbered with x changing fastest. */
public final class Geometry {
    public static final int AXES = 3;

    /** The dispatch packet holds 32 bits for each axis. */
    public static final long MAX_WORK_ITEMS = 0xffff_ffffL;

    private static final long MAX_WORKGROUPS = 1L << 48;

    final int dimensions;
    final long[] workItems;
    final int[] workgroupSize;
    final long[] workgroups = new long[AXES];
    final long workgroupCount;

    public Geometry(int dimensions, long[] workItems, int[] workgroupSize) {
        this.dimensions = dimensions;
        this.workItems = workItems;
        this.workgroupSize = workgroupSize;
        long count = 1;
        for (int axis = 0; axis < AXES; axis++) {
            if (workItems[axis] > MAX_WORK_ITEMS) {
                throw new BadInputException(
                        "a grid has at most " + MAX_WORK_ITEMS + " work-items along each axis, not " + workItems[axis]);
            }
            workgroups[axis] = (workItems[axis] + workgroupSize[axis] - 1) / workgroupSize[axis];
            if (workgroups[axis] > MAX_WORKGROUPS / count) {
                throw new BadInputException("a grid has at most " + MAX_WORKGROUPS + " workgroups");
            }
            count *= workgroups[axis];
        }
        this.workgroupCount = count;
    }

    /** The size of the last workgroup along an axis if that is smaller than the others, or else 0. */
    int remainder(int axis) {
        return (int) (workItems[axis] % workgroupSize[axis]);
    }

    /** How many workgroups along an axis have the full size. */
    long fullWorkgroups(int axis) {
        return workItems[axis] / workgroupSize[axis];
    }

    // A workgroup's coordinates, which are unsigned.
    int x(long workgroup) {
        return (int) (workgroup % workgroups[0]);
    }

    int y(long workgroup) {
        return (int) (workgroup / workgroups[0] % workgroups[1]);
    }

    int z(long workgroup) {
        return (int) (workgroup / workgroups[0] / workgroups[1]);
    }

    int workItemsPerWorkgroup() {
        return workgroupSize[0] * workgroupSize[1] * workgroupSize[2];
    }
}
