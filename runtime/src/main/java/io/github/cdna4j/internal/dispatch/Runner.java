package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.internal.Group;
import java.util.ArrayList;
import java.util.List;

/** Runs workgroups on one thread, a slice at a time. Short workgroups all reuse one group, and allocate nothing. */
final class Runner {
    /** About how many instructions pass between looks at the limit, the clock and interruption. */
    static final int SLICE = 1 << 15;

    /** The launch's first slice is short, so that other threads can join early. */
    static final int FIRST_SLICE = 1 << 11;

    private final Job job;
    private final GroupCache cache;
    private final Meter meter;

    /** Equipped for the job, and holding no workgroup. */
    private final List<Group> idle = new ArrayList<>();

    Runner(Job job, GroupCache cache, Meter meter) {
        this.job = job;
        this.cache = cache;
        this.meter = meter;
    }

    /**
     * Runs a slice of a stretch that is not done. With no budget, only starts its next workgroup if none is resident.
     *
     * @return how many instructions were executed
     */
    long advance(Stretch stretch, long budget) {
        long endedBefore = ended(stretch);
        Resident resident = stretch.resident;
        long executed = resident == null ? startWorkgroups(stretch, budget) : resident.runSlice(budget);
        if (resident != null && resident.group.hasEnded()) {
            idle.add(resident.group);
            stretch.resident = null;
        }
        stretch.instructions += executed;
        meter.add(ended(stretch) - endedBefore, executed);
        return executed;
    }

    private static long ended(Stretch stretch) {
        return stretch.next - (stretch.resident == null ? 0 : 1);
    }

    /** Runs workgroups of one shape, until one outlasts a slice or they have made up one together. */
    private long startWorkgroups(Stretch stretch, long budget) {
        EntryState entry = job.entry;
        Geometry grid = job.grid;
        long next = stretch.next;
        long end = stretch.end;
        int x = grid.x(next);
        int y = grid.y(next);
        int z = grid.z(next);
        int shape = entry.shapeOf(x, y, z);
        Group group = take(shape);
        long enough = Math.min(next == 0 ? FIRST_SLICE : SLICE, budget);
        long executed = 0;
        do {
            entry.enter(group, shape, x, y, z);
            long own = group.run(Math.min(next++ == 0 ? FIRST_SLICE : SLICE, budget - executed));
            executed += own;
            if (!group.hasEnded()) {
                stretch.resident = new Resident(job, group, own);
                break;
            }
            if (++x == (int) grid.workgroups[0]) {
                x = 0;
                y = grid.y(next);
                z = grid.z(next);
            }
        } while (next < end && executed < enough && entry.shapeOf(x, y, z) == shape);
        if (stretch.resident == null) {
            idle.add(group);
        }
        stretch.next = next;
        return executed;
    }

    private Group take(int shape) {
        for (int i = idle.size() - 1; i >= 0; i--) {
            if (job.fits(idle.get(i), shape)) {
                return idle.remove(i);
            }
        }
        return job.equip(cache.take(job, shape));
    }

    /** Keeps a group for later launches. */
    void finish() {
        if (!idle.isEmpty()) {
            cache.keep(idle.get(0));
        }
    }
}
