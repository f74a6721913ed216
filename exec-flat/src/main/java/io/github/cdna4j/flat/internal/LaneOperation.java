package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.WaveByWave;
import io.github.cdna4j.isa.Instruction;

/** A vector memory operation, which another can also run for lanes of its own choice. */
public abstract class LaneOperation extends Operation {
    /** The active lanes. A wave of 32 has none in the high half, whatever EXEC holds. */
    static long active(Wave wave) {
        return wave.exec() & -1L >>> -wave.group.lanes;
    }

    @Override
    public void execute(Wave wave) {
        long lanes = active(wave);
        if (lanes != 0) {
            execute(wave, lanes);
        }
    }

    /** Runs the operation for some lanes, at least one. */
    public abstract void execute(Wave wave, long lanes);

    @Override
    public final void announce(Wave wave, Site site, Observer observer) {
        long lanes = active(wave);
        if (lanes != 0) {
            announce(wave, lanes, site, observer);
        }
    }

    /** Announces the accesses of some lanes, at least one. */
    public abstract void announce(Wave wave, long lanes, Site site, Observer observer);

    @Override
    public GangOperation inGang(Gang gang, Instruction instruction) {
        return new WaveByWave(this, instruction);
    }
}
