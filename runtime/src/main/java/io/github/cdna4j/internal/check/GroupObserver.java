package io.github.cdna4j.internal.check;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.core.internal.Auditor;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.RowAccess;
import io.github.cdna4j.core.internal.Step;
import io.github.cdna4j.core.internal.Wave;
import org.jspecify.annotations.Nullable;

/** Passes the events of one {@link Group} to each checker. */
final class GroupObserver implements Auditor {
    private final Histories histories;
    private final Tally tally;

    private @Nullable Group group;
    private WaitStateChecker[] waitStates = new WaitStateChecker[0];
    private Scoreboard[] scoreboards = new Scoreboard[0];
    private @Nullable LdsChecker lds;

    /** The other targets have other counters. */
    private boolean checksWaits;

    /** The instruction being executed, if it is a memory instruction. */
    private @Nullable Usage accessing;

    private long ldsLanes;

    GroupObserver(Histories histories, Tally tally) {
        this.histories = histories;
        this.tally = tally;
    }

    @Override
    public void workgroupStarted(Workgroup workgroup) {
        LdsChecker checker = workgroup == group && lds != null ? lds : attach((Group) workgroup);
        for (int i = 0; i < scoreboards.length; i++) {
            waitStates[i].reset();
            scoreboards[i].waitFor(0, 0);
        }
        checker.start();
    }

    private LdsChecker attach(Group started) {
        int waves = started.waves.length;
        WaitCounter[] vmcnt = new WaitCounter[waves];
        group = started;
        checksWaits = started.target().isCdna();
        waitStates = new WaitStateChecker[waves];
        scoreboards = new Scoreboard[waves];
        for (int i = 0; i < waves; i++) {
            waitStates[i] = new WaitStateChecker(histories, tally);
            scoreboards[i] = new Scoreboard(tally);
            vmcnt[i] = scoreboards[i].vmcnt;
        }
        lds = new LdsChecker(tally, started.lds, vmcnt);
        return lds;
    }

    @Override
    public void hostWroteLds(Workgroup workgroup, int offset, int length) {
        if (lds != null) {
            lds.hostWrote(offset, length);
        }
    }

    @Override
    public int pass(Wave wave, Step[] steps, int from) {
        if (wave.group != group) {
            return 0;
        }
        WaitStateChecker checker = waitStates[wave.index()];
        Leap leap = checker.leapOver(steps, from);
        if (scoreboards[wave.index()].mayObject(wave, leap.touched())) {
            return 0;
        }
        checker.take(wave, leap);
        return leap.count();
    }

    @Override
    public void beforeInstruction(Wavefront wavefront, Site site) {
        Wave wave = (Wave) wavefront;
        if (wave.group != group) {
            throw new IllegalStateException("each workgroup needs a checking observer of its own");
        }
        tally.instruction++;
        Usage usage = waitStates[wave.index()].advance(wave, site);
        boolean skipped = (wave.mode & Mode.SKIP_VECTORS) != 0 && usage.unit.isVector();
        if (!skipped) {
            scoreboards[wave.index()].check(wave, usage);
        }
        accessing = usage.counted && !skipped ? usage : null;
        ldsLanes = 0;
    }

    @Override
    public void memoryAccess(Wavefront wave, Site site, MemoryAccess access) {
        if (access.space() == MemoryAccess.Space.LDS && accessing != null && lds != null) {
            ldsLanes |= access.lanes();
            lds.check((Wave) wave, accessing, (RowAccess) access);
        }
    }

    @Override
    public void waitForCounters(Wavefront wave, Site site, int vmcnt, int lgkmcnt) {
        scoreboards[wave.index()].waitFor(vmcnt, lgkmcnt);
    }

    @Override
    public void afterInstruction(Wavefront wavefront, Site site) {
        Wave wave = (Wave) wavefront;
        Usage usage = accessing;
        if (usage != null) {
            if (checksWaits) {
                scoreboards[wave.index()].issue(wave, usage, ldsLanes);
            }
            if (ldsLanes != 0 && lds != null) {
                lds.finishInstruction(wave);
            }
        }
    }

    @Override
    public void barrierReleased(Workgroup workgroup) {
        if (workgroup == group && lds != null) {
            for (Wave wave : group.waves) {
                if (wave.status == WaveStatus.ENDED) {
                    scoreboards[wave.index()].waitFor(0, 0);
                }
            }
            lds.barrier();
        }
    }
}
