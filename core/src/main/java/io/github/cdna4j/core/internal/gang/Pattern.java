package io.github.cdna4j.core.internal.gang;

import static io.github.cdna4j.core.Wavefront.LANES;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How the lanes of a gang's row differ from the first. Addresses mostly follow the work-item and workgroup ids, so from
 * gang to gang such a row keeps its pattern, and only its base moves. Immutable; {@link Patterns} makes equal ones the
 * same object.
 */
public final class Pattern {
    /** Serves a gang of any size. */
    public static final Pattern UNIFORM = new Pattern(new int[Gang.MOST_LANES]);

    /** Each lane less the first. Never written. */
    public final int[] deltas;

    public final int least;
    public final int most;

    /** The OR of the deltas, which shows their alignment. */
    public final int bits;

    /** The lanes form runs of this many, a power of two, in which each holds {@link #step} more than the one before. */
    public final int run;

    public final int step;

    /** The OR of the deltas at which runs begin. */
    public final int runBits;

    private final int[] leastOfWave;
    private final int[] mostOfWave;

    /** Racy by design: it is immutable, and either copy will do. */
    private @Nullable Blocks blocks;

    /** The lanes taken so many at a time. */
    public static final class Blocks {
        /** The least delta of each block. Never written. */
        public final int[] least;

        /** The most by which the deltas of one block differ. */
        public final long reach;

        private Blocks(int[] deltas, int lanes) {
            this.least = new int[deltas.length / lanes];
            long widest = 0;
            for (int block = 0; block < least.length; block++) {
                int min = Integer.MAX_VALUE;
                int max = Integer.MIN_VALUE;
                for (int lane = block * lanes; lane < (block + 1) * lanes; lane++) {
                    min = Math.min(min, deltas[lane]);
                    max = Math.max(max, deltas[lane]);
                }
                least[block] = min;
                widest = Math.max(widest, (long) max - min);
            }
            this.reach = widest;
        }
    }

    /** Keeps the array, which holds whole waves and begins with zero. */
    public Pattern(int[] deltas) {
        this.deltas = deltas;
        this.step = deltas[1];
        this.leastOfWave = new int[deltas.length / LANES];
        this.mostOfWave = new int[deltas.length / LANES];
        int or = 0;
        int breaks = deltas.length;
        for (int wave = 0; wave < leastOfWave.length; wave++) {
            or |= survey(wave);
            breaks |= breaks(wave);
        }
        this.least = leastOfWaves(0, leastOfWave.length);
        this.most = mostOfWaves(0, mostOfWave.length);
        this.bits = or;
        this.run = Integer.lowestOneBit(breaks);
        int starts = 0;
        for (int lane = 0; run > 1 && lane < deltas.length; lane += run) {
            starts |= deltas[lane];
        }
        this.runBits = run > 1 ? starts : or;
    }

    /** Notes a wave's extremes, and returns the OR of its deltas. */
    private int survey(int wave) {
        int min = Integer.MAX_VALUE;
        int max = Integer.MIN_VALUE;
        int or = 0;
        for (int lane = wave * LANES; lane < (wave + 1) * LANES; lane++) {
            min = deltas[lane] < min ? deltas[lane] : min;
            max = deltas[lane] > max ? deltas[lane] : max;
            or |= deltas[lane];
        }
        leastOfWave[wave] = min;
        mostOfWave[wave] = max;
        return or;
    }

    /** The OR of the numbers of a wave's lanes that do not hold a step more than the one before. */
    private int breaks(int wave) {
        int lanes = 0;
        for (int lane = Math.max(1, wave * LANES); lane < (wave + 1) * LANES; lane++) {
            lanes |= deltas[lane] - deltas[lane - 1] == step ? 0 : lane;
        }
        return lanes;
    }

    /** The least delta in a range of waves. */
    public int leastOfWaves(int from, int to) {
        int min = leastOfWave[from];
        for (int wave = from + 1; wave < to; wave++) {
            min = Math.min(min, leastOfWave[wave]);
        }
        return min;
    }

    /** The greatest delta in a range of waves. */
    public int mostOfWaves(int from, int to) {
        int max = mostOfWave[from];
        for (int wave = from + 1; wave < to; wave++) {
            max = Math.max(max, mostOfWave[wave]);
        }
        return max;
    }

    /** Blocks of a power of two of lanes, at most a wave. */
    public Blocks blocks(int lanes) {
        Blocks known = blocks;
        if (known == null || known.least.length * lanes != deltas.length) {
            known = new Blocks(deltas, lanes);
            blocks = known;
        }
        return known;
    }

    /** Whether, from this base, the lanes lie in the order of their deltas, whether read as signed or as unsigned. */
    public boolean keepsOrderFrom(int base) {
        long magnitude = base & Integer.MAX_VALUE;
        return magnitude + least >= 0 && magnitude + most <= Integer.MAX_VALUE;
    }

    /** Writes a range of lanes. */
    public void fill(int[] row, int base, int from, int to) {
        if (this == UNIFORM) {
            Arrays.fill(row, from, to, base);
            return;
        }
        int[] source = deltas;
        for (int lane = from; lane < to; lane++) {
            row[lane] = base + source[lane];
        }
    }
}
