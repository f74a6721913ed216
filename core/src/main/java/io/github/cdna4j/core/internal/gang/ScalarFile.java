package io.github.cdna4j.core.internal.gang;

import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Operand.Register;
import java.util.Arrays;

/**
 * A gang's scalar slots, numbered as {@link Wave#scalars} is. A slot has a value for each wave, but some waves share one
 * value, which is copied out to them only when needed. Methods that name no waves speak of the active ones.
 */
public final class ScalarFile {
    /** SCC, with a bit for each wave. */
    public long scc;

    boolean execChanged;

    private final Schedule schedule;
    private final int[][] byWave;
    private final int[] shared = new int[Wave.SCALAR_SLOTS];
    private final long[] sharing = new long[Wave.SCALAR_SLOTS];

    /** Those of the sharing waves whose own entries are out of date. */
    private final long[] stale = new long[Wave.SCALAR_SLOTS];

    ScalarFile(int waves, Schedule schedule) {
        this.schedule = schedule;
        this.byWave = new int[Wave.SCALAR_SLOTS][waves];
    }

    /** Gives every wave the same values. */
    void reset(int[] values) {
        System.arraycopy(values, 0, shared, 0, Wave.SCALAR_SLOTS);
        Arrays.fill(sharing, -1L);
        Arrays.fill(stale, -1L);
        scc = 0;
        execChanged = true;
    }

    /** Whether the waves all hold the same value, which then is {@link #uniform}. */
    public boolean isUniform(int slot) {
        return (schedule.active & ~sharing[slot]) == 0 || unite(slot);
    }

    private boolean unite(int slot) {
        long active = schedule.active;
        if (alike(slot, active) != active) {
            return false;
        }
        shared[slot] = byWave[slot][WaveSet.first(active)];
        sharing[slot] = active;
        return true;
    }

    /** The lowest of some waves, and the next ones up to the first that holds another value. */
    public long alike(int slot, long waves) {
        if ((waves & ~sharing[slot]) == 0) {
            return waves;
        }
        int[] values = byWave(slot);
        int value = values[WaveSet.first(waves)];
        long rest = waves;
        while (rest != 0 && values[WaveSet.first(rest)] == value) {
            rest &= rest - 1;
        }
        return waves & ~rest;
    }

    public int uniform(int slot) {
        return shared[slot];
    }

    public long uniformPair(int slot) {
        return shared[slot] & 0xffff_ffffL | (long) shared[slot + 1] << 32;
    }

    public int get(int slot, int wave) {
        return (sharing[slot] >>> wave & 1) != 0 ? shared[slot] : byWave[slot][wave];
    }

    public int get(ScalarSource source, int wave) {
        return get(source.index(), wave) | (int) source.constant();
    }

    /** The value of every wave that has not ended. The caller must not change them. */
    public int[] byWave(int slot) {
        if (stale[slot] != 0) {
            copyOut(slot, stale[slot]);
            stale[slot] = 0;
        }
        return byWave[slot];
    }

    private void copyOut(int slot, long waves) {
        int[] values = byWave[slot];
        for (long rest = waves & schedule.live; rest != 0; ) {
            long run = WaveSet.firstRun(rest);
            Arrays.fill(values, WaveSet.first(run), WaveSet.end(run), shared[slot]);
            rest ^= run;
        }
    }

    /** The array in which the caller will write the value of each active wave. Fetch any sources first. */
    public int[] toWrite(int slot) {
        sharing[slot] &= ~schedule.active;
        stale[slot] &= ~schedule.active;
        execChanged |= (slot & -2) == Register.EXEC;
        return byWave[slot];
    }

    public void set(int slot, int value) {
        set(slot, value, schedule.active);
    }

    public void set(int slot, int value, long waves) {
        if ((stale[slot] & ~waves & schedule.live) != 0) {
            copyOut(slot, stale[slot] & ~waves);
        }
        shared[slot] = value;
        sharing[slot] = waves;
        stale[slot] = waves;
        execChanged |= (slot & -2) == Register.EXEC;
    }

    public void setPair(int slot, long value) {
        set(slot, (int) value);
        set(slot + 1, (int) (value >>> 32));
    }

    /** Gives each wave its own value. */
    public void set(int slot, int[] values) {
        int[] own = toWrite(slot);
        for (long rest = schedule.active; rest != 0; rest &= rest - 1) {
            own[WaveSet.first(rest)] = values[WaveSet.first(rest)];
        }
    }

    /** Writes each wave's flags, with zero for the lanes outside a mask. */
    public void setFlags(int slot, long[] flags, LaneMask mask) {
        int[] low = toWrite(slot);
        int[] high = toWrite(slot + 1);
        for (long rest = schedule.active; rest != 0; rest &= rest - 1) {
            int wave = WaveSet.first(rest);
            long lanes = flags[wave] & mask.lanes[wave];
            low[wave] = (int) lanes;
            high[wave] = (int) (lanes >>> 32);
        }
    }

    /** Copies each wave's value of a pair of slots. */
    public void getPairs(int slot, long[] pairs) {
        int[] low = byWave(slot);
        int[] high = byWave(slot + 1);
        for (int wave = 0; wave < low.length; wave++) {
            pairs[wave] = low[wave] & 0xffff_ffffL | (long) high[wave] << 32;
        }
    }

    /** The active waves in which a pair of slots, or SCC, is zero. */
    public long zeroIn(int slot) {
        long active = schedule.active;
        if (slot == Wave.SCC) {
            return active & ~scc;
        }
        if ((active & ~(sharing[slot] & sharing[slot + 1])) == 0) {
            return uniformPair(slot) == 0 ? active : 0;
        }
        int[] low = byWave(slot);
        int[] high = byWave(slot + 1);
        long nonZero = 0;
        for (int wave = 0; wave < low.length; wave++) {
            int bits = low[wave] | high[wave];
            nonZero |= (long) ((bits | -bits) >>> 31) << wave;
        }
        return active & ~nonZero;
    }

    /** Writes all slots of one wave. */
    void export(int wave, int[] slots) {
        for (int slot = 0; slot < Wave.SCALAR_SLOTS; slot++) {
            slots[slot] = get(slot, wave);
        }
        slots[Wave.SCC] = (int) (scc >>> wave & 1);
    }
}
