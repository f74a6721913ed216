package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.Pattern;
import java.util.Queue;

/**
 * A {@link Gang} on its way through some workgroups. Its instructions count against the launch only when it ends, or once
 * it has been disbanded, as each workgroup gets its turn.
 */
final class GangRun {
    /** The most instructions in one pass of a waiting loop that is recognised. */
    private static final int LONGEST_LAP = 4096;

    final Gang gang;
    private final Job job;
    private long first;
    private int count;
    private long nextProbe;

    /** The work-item ids of all waves. */
    private final Pattern workItemIds;

    private final int[][] ownValues;

    GangRun(Job job, Gang gang) {
        this.job = job;
        this.gang = gang;
        this.workItemIds = job.entry.workItemIdsIn(gang);
        this.ownValues = job.entry.ownValuesIn(gang);
    }

    void start(long firstWorkgroup, int workgroups) {
        first = firstWorkgroup;
        count = workgroups;
        nextProbe = Resident.PATIENCE;
        job.entry.enter(gang, workItemIds, ownValues, job.grid, first, count);
    }

    int count() {
        return count;
    }

    /**
     * Runs a slice, and returns whether the gang can go on. It spends at most half of the budget, so that a limit is met
     * by workgroups that run in order.
     */
    boolean runSlice(long budget) {
        int steps = Math.max(Runner.SLICE / gang.waves.length, LONGEST_LAP);
        if (gang.executed() + 2L * steps * gang.waves.length > budget / 2) {
            return false;
        }
        gang.run(steps);
        return gang.hasEnded() || !gang.isStalled() && !mayBeWaiting();
    }

    /** A workgroup that waits for another must go on alone, where it can give way. */
    private boolean mayBeWaiting() {
        long each = gang.executed() / count;
        if (each < nextProbe) {
            return false;
        }
        nextProbe = 2 * each;
        long registers = SpinProbe.registersOf(gang.firstActiveWave());
        return each >= Resident.OVERDUE * Resident.PATIENCE
                || gang.runOneLap(LONGEST_LAP) && registers == SpinProbe.registersOf(gang.firstActiveWave());
    }

    /** Hands the workgroups over in order, and gives the gang other groups in their place. */
    void disband(Queue<Resident> successors, Runner runner) {
        gang.disband();
        for (int i = 0; i < count; i++) {
            Group group = gang.groups[i];
            group.x = job.grid.x(first + i);
            group.y = job.grid.y(first + i);
            group.z = job.grid.z(first + i);
            successors.add(Resident.fromGang(job, group));
            gang.replace(i, runner.take(0));
        }
    }
}
