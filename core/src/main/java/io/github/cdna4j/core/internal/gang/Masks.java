package io.github.cdna4j.core.internal.gang;

import io.github.cdna4j.isa.Operand.Register;

/** Makes a gang's lane masks. Each kind is one object, which holds until that kind is asked for again. */
public final class Masks {
    private final Schedule schedule;
    private final ScalarFile scalars;
    private final LaneMask exec;
    private final LaneMask wholeWaves;
    private final LaneMask other;
    private long versions = LaneMask.WHOLE;

    // The active and the live waves when EXEC was last read.
    private long execWaves;
    private long execLive;

    Masks(int waves, Schedule schedule, ScalarFile scalars) {
        this.schedule = schedule;
        this.scalars = scalars;
        this.exec = new LaneMask(waves);
        this.wholeWaves = new LaneMask(waves);
        this.other = new LaneMask(waves);
    }

    /** The active lanes of the active waves. */
    public LaneMask exec() {
        if (scalars.execChanged || execWaves != schedule.active || execLive != schedule.live) {
            scalars.execChanged = false;
            execWaves = schedule.active;
            execLive = schedule.live;
            read(exec, Register.EXEC);
        }
        return exec;
    }

    /** The lanes of the active waves that a pair of scalar slots names. */
    public LaneMask inSlots(int slot) {
        return slot == Register.EXEC ? exec() : read(other, slot);
    }

    /** Every lane of some waves. */
    public LaneMask allLanesOf(long waves) {
        if (exec().full == waves && exec.any == waves) {
            return exec;
        }
        return fill(wholeWaves, waves, -1L);
    }

    /** The lanes of a mask that belong to some waves. */
    public LaneMask within(LaneMask mask, long waves) {
        if ((mask.any & ~waves) == 0) {
            return mask;
        }
        for (int wave = 0; wave < other.lanes.length; wave++) {
            other.lanes[wave] = mask.lanes[wave] & -(waves >>> wave & 1);
        }
        return stamp(other, mask.any & waves, mask.full & waves, true);
    }

    private LaneMask read(LaneMask mask, int slot) {
        long active = schedule.active;
        if (scalars.isUniform(slot) && scalars.isUniform(slot + 1)) {
            return fill(mask, active, scalars.uniformPair(slot));
        }
        int[] low = scalars.byWave(slot);
        int[] high = scalars.byWave(slot + 1);
        long any = 0;
        long full = 0;
        long changes = 0;
        for (int wave = 0; wave < mask.lanes.length; wave++) {
            long lanes = (low[wave] & 0xffff_ffffL | (long) high[wave] << 32) & -(active >>> wave & 1);
            changes |= lanes ^ mask.lanes[wave];
            mask.lanes[wave] = lanes;
            any |= (lanes | -lanes) >>> 63 << wave;
            full |= (lanes & ~(lanes + 1)) >>> 63 << wave;
        }
        return stamp(mask, any, full, changes != 0);
    }

    private LaneMask fill(LaneMask mask, long waves, long lanes) {
        long any = lanes == 0 ? 0 : waves;
        long full = lanes == -1L ? waves : 0;
        boolean changes = any != mask.any || full != mask.full || any != full;
        for (int wave = 0; changes && wave < mask.lanes.length; wave++) {
            mask.lanes[wave] = lanes & -(waves >>> wave & 1);
        }
        return stamp(mask, any, full, changes);
    }

    private LaneMask stamp(LaneMask mask, long any, long full, boolean changed) {
        mask.any = any;
        mask.full = full;
        if (full == schedule.live) {
            mask.version = LaneMask.WHOLE;
        } else if (changed || mask.version <= LaneMask.WHOLE) {
            mask.version = ++versions;
        }
        return mask;
    }
}
