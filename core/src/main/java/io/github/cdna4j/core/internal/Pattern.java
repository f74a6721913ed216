package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Wavefront;

/**
 * How the lanes of a row differ from lane 0. Addresses mostly follow the work-item id, so from wave to wave such a row
 * keeps its pattern, and only its base moves. Immutable; {@link Patterns} makes equal ones the same object.
 */
public final class Pattern {
    public static final Pattern UNIFORM = new Pattern(new int[Wavefront.LANES]);

    /** Each lane less lane 0. Never written. */
    public final int[] deltas;

    public final int least;
    public final int most;

    /** The OR of the deltas, which shows their alignment. */
    public final int bits;

    /** The lanes form runs of this many, a power of two, in which each holds {@link #step} more than the one before. */
    public final int run;

    public final int step;

    /** Keeps the array, whose lane 0 is zero. */
    public Pattern(int[] deltas) {
        int min = 0;
        int max = 0;
        int or = 0;
        int breaks = Wavefront.LANES;
        for (int lane = 1; lane < Wavefront.LANES; lane++) {
            min = Math.min(min, deltas[lane]);
            max = Math.max(max, deltas[lane]);
            or |= deltas[lane];
            breaks |= deltas[lane] - deltas[lane - 1] == deltas[1] ? 0 : lane;
        }
        this.deltas = deltas;
        this.least = min;
        this.most = max;
        this.bits = or;
        this.run = Integer.lowestOneBit(breaks);
        this.step = deltas[1];
    }

    /** Whether, from this base, the lanes lie in the order of their deltas, whether read as signed or as unsigned. */
    public boolean keepsOrderFrom(int base) {
        long magnitude = base & Integer.MAX_VALUE;
        return magnitude + least >= 0 && magnitude + most <= Integer.MAX_VALUE;
    }

    void fill(int[] row, int base) {
        if (base == 0) {
            System.arraycopy(deltas, 0, row, 0, Wavefront.LANES);
            return;
        }
        for (int lane = 0; lane < Wavefront.LANES; lane++) {
            row[lane] = base + deltas[lane];
        }
    }
}
