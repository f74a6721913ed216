package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Wave;

/**
 * A workgroup that has outlasted its first slice. At ever longer intervals it is probed, to see whether it waits for
 * another. Slices and probes depend only on its own instruction count, so that its waves interleave in the same way on
 * any number of threads.
 */
final class Resident {
    /** The instructions before the first probe, where the code has the loads or atomics with which kernels wait. */
    private static final long PATIENCE_IF_ORDERED = Runner.SLICE;

    static final long PATIENCE = 1 << 19;

    /** After it has waited once, it is likely to wait again soon. */
    private static final long PATIENCE_AFTER_WAITING = 2048;

    /** At this multiple of its patience, one that reads memory gives way even if the probe sees no waiting. */
    static final int OVERDUE = 256;

    // A window must hold a whole pass of the waiting loop, which may read a flag of every workgroup.
    static final int LEAST_WINDOW = 256;
    private static final int MOST_WINDOW = 4096;
    private static final int MOST_WINDOW_IF_ORDERED = 1 << 16;

    final Group group;

    private final Job job;
    private long executedInTurn;
    private long nextProbe;
    private int window;
    private boolean hasWaited;
    private boolean givesWay;
    private boolean onlyWaited;

    /** What it executed in a gang, until that is counted. */
    private long credit;

    Resident(Job job, Group group, long executed) {
        this.job = job;
        this.group = group;
        this.executedInTurn = executed;
        this.window = job.firstWindow;
        this.nextProbe = job.grid.workgroupCount == 1 ? Long.MAX_VALUE : PATIENCE_IF_ORDERED;
    }

    /** One that has run in a gang so far. */
    static Resident fromGang(Job job, Group group) {
        Resident resident = new Resident(job, group, 0);
        for (Wave wave : group.waves) {
            resident.credit += wave.retired;
        }
        resident.executedInTurn = resident.credit;
        return resident;
    }

    long takeCredit() {
        long taken = credit;
        credit = 0;
        return taken;
    }

    boolean givesWay() {
        return givesWay;
    }

    /** Whether it did nothing but wait since it was resumed. */
    boolean onlyWaited() {
        return onlyWaited;
    }

    /** Begins a new turn, with a probe: most likely it still waits. */
    void resume() {
        executedInTurn = 0;
        nextProbe = 0;
        hasWaited = true;
        givesWay = false;
        onlyWaited = false;
    }

    /** Returns how many instructions were executed. */
    long runSlice(long budget) {
        if (executedInTurn >= nextProbe && !hasWaited) {
            // Asked this late because the answer takes a scan of the code.
            nextProbe = Math.max(nextProbe, patience());
        }
        long executed = executedInTurn < nextProbe
                ? group.run(Math.min(Math.min(Runner.SLICE, nextProbe - executedInTurn), budget))
                : probe(budget);
        executedInTurn += executed;
        return executed;
    }

    private long patience() {
        return job.showsOrder() ? PATIENCE_IF_ORDERED : PATIENCE;
    }

    private long probe(long budget) {
        SpinProbe probe = new SpinProbe(group);
        long executed = probe.run(window, budget);
        boolean justResumed = nextProbe == 0;
        if (probe.sawWaiting()) {
            givesWay = true;
            onlyWaited = justResumed;
            if (job.showsOrder()) {
                job.firstWindow = window;
            }
        } else {
            givesWay = probe.sawRead() && executedInTurn >= OVERDUE * patience();
            nextProbe = justResumed ? executed + PATIENCE_AFTER_WAITING : 4 * nextProbe;
            int most = job.showsOrder() ? MOST_WINDOW_IF_ORDERED : MOST_WINDOW;
            window = justResumed ? job.firstWindow : Math.min((probe.sawPoll() ? 4 : 2) * window, most);
        }
        return executed;
    }
}
