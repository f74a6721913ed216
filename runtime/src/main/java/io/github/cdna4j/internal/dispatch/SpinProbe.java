package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.internal.loader.CodeScan;
import java.util.HashSet;
import java.util.Set;

/**
 * Watches a workgroup for two short rounds, to tell waiting from working. It waits if the second round touches global
 * memory only where the first did, and either reads it as kernels do when they poll, or has a wave that comes back to
 * a read with every register as it was. A wrong answer costs time or memory, never a result.
 */
final class SpinProbe implements Observer {
    private static final long MIX = 0x9e37_79b9_7f4a_7c15L;
    private static final int MOST_ACCESSES = 1 << 16;

    private final Group group;
    private final Set<Long> accesses = new HashSet<>();

    // By wave: the first read that it repeated, and its registers at that time.
    private final long[] repeatedRead;
    private final long[] registers;
    private final boolean[] compared;

    private boolean sawRead;
    private boolean sawPoll;
    private boolean sawStandstill;
    private boolean sawNewAccess;

    SpinProbe(Group group) {
        this.group = group;
        this.repeatedRead = new long[group.waves.length];
        this.registers = new long[group.waves.length];
        this.compared = new boolean[group.waves.length];
    }

    /** Runs each wave for a window of instructions, twice. Returns how many were executed. */
    long run(int window, long budget) {
        Observer others = group.observer;
        group.observer = Job.together(others, this);
        long executed = round(window, budget);
        sawNewAccess = false;
        sawPoll = false;
        if (sawRead) {
            executed += round(window, budget - executed);
        }
        group.observer = others;
        return executed;
    }

    private long round(int window, long budget) {
        long executed = 0;
        for (Wave wave : group.waves) {
            if (wave.status == WaveStatus.RUNNING) {
                executed += group.run(Math.min(window, budget - executed));
            }
        }
        return executed;
    }

    boolean sawRead() {
        return sawRead;
    }

    boolean sawPoll() {
        return sawPoll;
    }

    boolean sawWaiting() {
        return !sawNewAccess && (sawPoll || sawStandstill);
    }

    @Override
    public void memoryAccess(Wavefront wave, Site site, MemoryAccess access) {
        if (access.space() != MemoryAccess.Space.GLOBAL || access.lanes() == 0) {
            return;
        }
        long hash = site.pc() * MIX + wave.index();
        for (long lanes = access.lanes(); lanes != 0; lanes &= lanes - 1) {
            hash = hash * MIX + access.address(Long.numberOfTrailingZeros(lanes));
        }
        boolean isNew = accesses.size() < MOST_ACCESSES ? accesses.add(hash) : !accesses.contains(hash);
        boolean polls = CodeScan.readsCoherently(site.instruction());
        sawNewAccess |= isNew;
        sawPoll |= polls;
        if (polls || access.kind() == MemoryAccess.Kind.LOAD) {
            sawRead = true;
            if (!isNew) {
                compareRegisters(wave.index(), hash);
            }
        }
    }

    private void compareRegisters(int wave, long read) {
        if (repeatedRead[wave] == 0) {
            repeatedRead[wave] = read;
            registers[wave] = registersOf(group.waves[wave]);
        } else if (repeatedRead[wave] == read && !compared[wave]) {
            compared[wave] = true;
            sawStandstill |= registers[wave] == registersOf(group.waves[wave]);
        }
    }

    static long registersOf(Wave wave) {
        long hash = hashOf(0, wave.scalars);
        for (int row = 0; row < Wave.FIRST_TEMPORARY; row++) {
            if (wave.isProvided(row)) {
                hash = hashOf(hash, wave.providedRow(row));
            }
        }
        return hash;
    }

    private static long hashOf(long seed, int[] values) {
        long hash = seed;
        for (int value : values) {
            hash = hash * MIX + value;
        }
        return hash;
    }
}
