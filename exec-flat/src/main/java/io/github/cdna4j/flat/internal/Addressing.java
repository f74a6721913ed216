package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Wave;

/** How an instruction forms its addresses. */
public abstract class Addressing {
    /** Adds the accesses of some lanes, at least one, to a plan. Changes nothing but temporary rows. */
    protected abstract void resolve(Wave wave, long lanes, Plan plan);

    /**
     * Makes the transfer for a range of lanes without a plan, if that is simple. It never faults.
     *
     * @return the first lane that is left to do, or the range's end
     */
    int shortcut(Wave wave, GlobalSpace global, Transfer transfer, int from, int to) {
        return from;
    }

    /** The mode of most DS instructions: a row plus an offset, wrapping at 32 bits. */
    public static Addressing inLds(int row, int offset) {
        return new Addressing() {
            @Override
            protected void resolve(Wave wave, long lanes, Plan plan) {
                plan.addLds(lanes, row, offset);
            }

            @Override
            int shortcut(Wave wave, GlobalSpace global, Transfer transfer, int from, int to) {
                int[] offsets = wave.rows[row];
                return LdsSpace.mayFault(wave, offsets, offset, transfer, from, to)
                        ? from
                        : transfer.aligned(wave, wave.group.lds.words, offsets, offset, wave.rows, from, to);
            }
        };
    }
}
