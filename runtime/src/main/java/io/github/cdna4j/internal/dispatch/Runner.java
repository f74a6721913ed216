package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.internal.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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

    private @Nullable GangRun idleGang;

    Runner(Job job, GroupCache cache, Meter meter) {
        this.job = job;
        this.cache = cache;
        this.meter = meter;
    }

    /**
     * Runs a slice of a stretch that is not done. With no budget, only makes its next workgroup resident if none is.
     *
     * @return how many instructions were executed
     */
    long advance(Stretch stretch, long budget) {
        long endedBefore = stretch.next - stretch.unfinished();
        long executed;
        if (stretch.resident != null || !stretch.successors.isEmpty()) {
            executed = runResidents(stretch, budget);
        } else if (stretch.gang != null || job.gangs != null && budget > 0 && isFullSize(stretch.next)) {
            executed = runGangs(stretch, budget);
        } else {
            executed = startWorkgroups(stretch, budget);
            stretch.instructions += executed;
        }
        meter.add(stretch.next - stretch.unfinished() - endedBefore, executed);
        return executed;
    }

    private boolean isFullSize(long workgroup) {
        return job.entry.shapeOf(job.grid.x(workgroup), job.grid.y(workgroup), job.grid.z(workgroup)) == 0;
    }

    private long runResidents(Stretch stretch, long budget) {
        Resident resident = stretch.resident;
        if (resident == null) {
            resident = stretch.successors.remove();
            stretch.resident = resident;
        }
        long credit = resident.takeCredit();
        long executed = credit < budget && !resident.group.hasEnded() ? resident.runSlice(budget - credit) : 0;
        stretch.instructions += credit + executed;
        if (resident.group.hasEnded()) {
            idle.add(resident.group);
            stretch.resident = null;
        }
        return executed;
    }

    /** Runs gangs, until one outlasts a slice or they have made up one together. */
    private long runGangs(Stretch stretch, long budget) {
        long executed = 0;
        do {
            GangRun run = stretch.gang != null ? stretch.gang : startGang(stretch);
            long before = run.gang.executed();
            boolean holds = run.runSlice(budget - stretch.instructions);
            executed += run.gang.executed() - before;
            if (!holds) {
                run.disband(stretch.successors, this);
            } else if (run.gang.hasEnded()) {
                stretch.instructions += run.gang.executed();
            } else {
                break;
            }
            stretch.gang = null;
            idleGang = run;
        } while (executed < SLICE
                && stretch.next < stretch.end
                && stretch.successors.isEmpty()
                && isFullSize(stretch.next));
        return executed;
    }

    private GangRun startGang(Stretch stretch) {
        GangPlan plan = Objects.requireNonNull(job.gangs);
        GangRun run = idleGang;
        idleGang = null;
        if (run == null) {
            run = new GangRun(job, cache.takeGang(job, plan.size));
            for (Group group : run.gang.groups) {
                job.equip(group);
            }
        }
        long end = Math.min(plan.end(stretch.next), stretch.end);
        run.start(stretch.next, (int) (end - stretch.next));
        stretch.next = end;
        stretch.gang = run;
        return run;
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

    Group take(int shape) {
        for (int i = idle.size() - 1; i >= 0; i--) {
            if (job.fits(idle.get(i), shape)) {
                return idle.remove(i);
            }
        }
        return job.equip(cache.take(job, shape));
    }

    /** Keeps a group and a gang for later launches. */
    void finish() {
        if (!idle.isEmpty()) {
            cache.keep(idle.get(0));
        }
        if (idleGang != null) {
            cache.keep(idleGang.gang);
        }
    }
}
