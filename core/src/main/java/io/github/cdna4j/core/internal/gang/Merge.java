package io.github.cdna4j.core.internal.gang;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.VectorTier;
import io.github.cdna4j.core.internal.Wave;

/** Copies some lanes of a wave from one array of a gang to another. A Vector API twin overrides the loop. */
class Merge {
    static final VectorTier TIER = new Tier();

    /** Up to so many lanes are quickest one by one. */
    private static final int FEW = 6;

    private static final int HOT_AFTER = 20_000;
    private static final Merge PLAIN = new Merge();

    static void copy(Wave anyWave, int[] from, int[] to, int first, long lanes) {
        int count = Long.bitCount(lanes);
        if (count > FEW && WaveSet.firstRun(lanes) == lanes) {
            int start = first + Long.numberOfTrailingZeros(lanes);
            System.arraycopy(from, start, to, start, count);
        } else {
            form(count > FEW && TIER.isReady(anyWave)).blend(from, to, first, lanes);
        }
    }

    static Merge form(boolean vector) {
        return vector ? Twin.MERGE : PLAIN;
    }

    void blend(int[] from, int[] to, int first, long lanes) {
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = first + Long.numberOfTrailingZeros(rest);
            to[lane] = from[lane];
        }
    }

    private static final class Twin {
        static final Merge MERGE = VectorTier.twinOf(Merge.class);
    }

    private static final class Tier extends VectorTier {
        private final int[][] rows = new int[2][LANES];

        Tier() {
            super(HOT_AFTER);
        }

        @Override
        protected void rehearse(boolean vector, int round) {
            form(vector).blend(rows[0], rows[1], 0, 0x5555_5555_5555_5555L);
        }
    }
}
