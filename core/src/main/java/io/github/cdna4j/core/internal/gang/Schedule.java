package io.github.cdna4j.core.internal.gang;

import java.util.Arrays;

/**
 * Where each wave of a gang is. The active waves are all at one instruction. When a branch parts them, those at the
 * lowest address go first, which in compiled code brings them together again where their ways meet.
 */
public final class Schedule {
    /** The waves that execute the current instruction. */
    public long active;

    /** The waves that have not ended. */
    long live;

    /** The current instruction, and while one runs, the next. */
    long pc;

    long current;

    /** Whether some wave has met an instruction that it must run by itself. */
    boolean isStalled;

    /** By wave, for those that are not active. */
    final long[] pcs;

    final long[] retired;
    long atBarrier;

    /** The instructions of all waves together, but for {@link #uncounted}. */
    private long executed;

    /** How many instructions the active waves have run since they were last counted. */
    private int uncounted;

    /** Those that could run, but are not active. */
    private long waiting;

    /** Those that have been active in this slice. */
    private long served;

    /** Those that go first in this slice, having been left out of the last. */
    private long favoured;

    /** The address from which a waiting wave goes before the active ones, or with them. */
    private long meeting;

    Schedule(int waves) {
        this.pcs = new long[waves];
        this.retired = new long[waves];
    }

    void start(long waves, long entry) {
        active = waves;
        live = waves;
        served = waves;
        pc = entry;
        meeting = Long.MAX_VALUE;
        isStalled = false;
        atBarrier = 0;
        waiting = 0;
        favoured = 0;
        executed = 0;
        uncounted = 0;
        Arrays.fill(retired, 0);
    }

    long executed() {
        return executed + (long) uncounted * Long.bitCount(active);
    }

    /** Called before an instruction runs. */
    void begin(long nextPc) {
        current = pc;
        pc = nextPc;
        uncounted++;
    }

    /** Called after it. */
    void finish() {
        if (pc >= meeting || active == 0) {
            choose();
        }
    }

    /** The address after the current instruction. */
    public long nextPc() {
        return pc;
    }

    /** Sends some of the active waves to an address, in place of the next instruction. */
    public void jump(long waves, long target) {
        if (waves == active) {
            pc = target;
        } else if (waves != 0) {
            park(waves, target);
            waiting |= waves;
            meeting = Math.min(meeting, target);
        }
    }

    /** Ends the active waves. */
    public void end() {
        live &= ~active;
        park(active, pc);
    }

    /** Makes the active waves wait at a barrier. All barriers of a gang open together, which keeps it in step. */
    public void awaitBarrier() {
        if (active != live) {
            atBarrier |= active;
            park(active, pc);
        }
    }

    /** Leaves some of the active waves before the current instruction, and stops the gang after it. */
    public void stall(long waves) {
        park(waves, current);
        for (long rest = waves; rest != 0; rest &= rest - 1) {
            retired[WaveSet.first(rest)]--;
        }
        executed -= Long.bitCount(waves);
        waiting |= waves;
        isStalled = true;
    }

    private void park(long waves, long address) {
        count();
        for (long rest = waves; rest != 0; rest &= rest - 1) {
            pcs[WaveSet.first(rest)] = address;
        }
        active &= ~waves;
    }

    private void count() {
        for (long rest = uncounted == 0 ? 0 : active; rest != 0; rest &= rest - 1) {
            retired[WaveSet.first(rest)] += uncounted;
        }
        executed += (long) uncounted * Long.bitCount(active);
        uncounted = 0;
    }

    /** Makes {@link #pcs} and {@link #retired} true of every wave. */
    void parkAll() {
        waiting |= active;
        park(active, pc);
    }

    /** Gives waves that have waited for a whole slice the next one, so that a wave which spins lets the others run. */
    void beginSlice() {
        count();
        favoured = waiting & ~served;
        served = 0;
        choose();
    }

    private void choose() {
        parkAll();
        if (waiting == 0) {
            waiting = atBarrier;
            atBarrier = 0;
        }
        long candidates = (waiting & favoured) != 0 ? waiting & favoured : waiting;
        long lowest = Long.MAX_VALUE;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            lowest = Math.min(lowest, pcs[WaveSet.first(rest)]);
        }
        long next = Long.MAX_VALUE;
        for (long rest = waiting; rest != 0; rest &= rest - 1) {
            long address = pcs[WaveSet.first(rest)];
            active |= address == lowest ? Long.lowestOneBit(rest) : 0;
            next = address > lowest && address < next ? address : next;
        }
        waiting &= ~active;
        served |= active;
        pc = lowest;
        meeting = next;
    }
}
