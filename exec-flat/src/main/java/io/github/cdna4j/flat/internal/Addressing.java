package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Pattern;
import io.github.cdna4j.core.internal.RowSet;
import io.github.cdna4j.core.internal.Wave;
import org.jspecify.annotations.Nullable;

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

    /** The VGPRs that addresses come from, if this has a form {@link #onPatterns}. */
    protected @Nullable RowSet rows() {
        return null;
    }

    /** Makes the transfer for all lanes from the patterns of the {@link #rows}, if no lane can fault; or does nothing. */
    protected boolean onPatterns(Wave wave, GlobalSpace global, Transfer transfer) {
        return false;
    }

    /** {@link #onPatterns} for lanes at a base plus a pattern in LDS. */
    protected static boolean inLds(Wave wave, int base, Pattern pattern, Transfer transfer) {
        return LdsSpace.tryPattern(wave, base, pattern, transfer);
    }

    /** The mode of most DS instructions: a row plus an offset, wrapping at 32 bits. */
    public static Addressing inLds(int row, int offset) {
        return new Addressing() {
            @Override
            protected void resolve(Wave wave, long lanes, Plan plan) {
                plan.addLds(lanes, row, offset);
            }

            @Override
            protected RowSet rows() {
                return RowSet.of(row);
            }

            @Override
            protected boolean onPatterns(Wave wave, GlobalSpace global, Transfer transfer) {
                return inLds(wave, wave.known.base(row) + offset, wave.known.pattern(row), transfer);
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
