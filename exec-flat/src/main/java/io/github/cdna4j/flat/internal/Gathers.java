package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Region;

/** The fast loops of {@link Load}, one for each width. {@link Transfer} describes their parameters and result. */
final class Gathers {
    private Gathers() {}

    static int dwords(int[] words, int[] offsets, int bias, int[] row, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int index = Words.alignedIndex(offsets[lane] + bias);
            if (index < 0 || index >= words.length) {
                return lane;
            }
            row[lane] = words[index];
        }
        return to;
    }

    static int pairs(int[] words, int[] offsets, int bias, int[] low, int[] high, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int index = Words.alignedIndex(offsets[lane] + bias);
            if (index < 0 || index >= words.length - 1) {
                return lane;
            }
            low[lane] = words[index];
            high[lane] = words[index + 1];
        }
        return to;
    }

    static int quads(int[] words, int[] offsets, int bias, int[][] rows, int row, int from, int to) {
        int[] x = rows[row];
        int[] y = rows[row + 1];
        int[] z = rows[row + 2];
        int[] w = rows[row + 3];
        for (int lane = from; lane < to; lane++) {
            int index = Words.alignedIndex(offsets[lane] + bias);
            if (index < 0 || index >= words.length - 3) {
                return lane;
            }
            x[lane] = words[index];
            y[lane] = words[index + 1];
            z[lane] = words[index + 2];
            w[lane] = words[index + 3];
        }
        return to;
    }

    /** Bytes or shorts, sign-extended and then cut by a mask. */
    static int narrow(int[] words, int[] offsets, int bias, int[] row, int from, int to, int bytes, int mask) {
        int unused = Integer.SIZE - 8 * bytes;
        for (int lane = from; lane < to; lane++) {
            int at = offsets[lane] + bias;
            int index = at >> 2;
            if (index < 0 || index >= words.length || (at & bytes - 1) != 0) {
                return lane;
            }
            row[lane] = words[index] << unused - 8 * at >> unused & mask;
        }
        return to;
    }

    static int acrossPages(Region region, long origin, int[] offsets, int bias, int[] row, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            long at = origin + (long) (offsets[lane] + bias);
            if ((at & 3) != 0) {
                return lane;
            }
            row[lane] = region.pageToRead(at)[Region.wordIndex(at)];
        }
        return to;
    }
}
