package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Region;

/** The fast loops of {@link Store}, one for each width. {@link Transfer} describes their parameters and result. */
final class Scatters {
    private Scatters() {}

    static int dwords(int[] words, int[] offsets, int bias, int[] row, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int index = Words.alignedIndex(offsets[lane] + bias);
            if (index < 0 || index >= words.length) {
                return lane;
            }
            words[index] = row[lane];
        }
        return to;
    }

    static int pairs(int[] words, int[] offsets, int bias, int[] low, int[] high, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int index = Words.alignedIndex(offsets[lane] + bias);
            if (index < 0 || index >= words.length - 1) {
                return lane;
            }
            words[index] = low[lane];
            words[index + 1] = high[lane];
        }
        return to;
    }

    static int triples(int[] words, int[] offsets, int bias, int[][] rows, int row, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int index = Words.alignedIndex(offsets[lane] + bias);
            if (index < 0 || index >= words.length - 2) {
                return lane;
            }
            for (int dword = 0; dword < 3; dword++) {
                words[index + dword] = rows[row + dword][lane];
            }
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
            words[index] = x[lane];
            words[index + 1] = y[lane];
            words[index + 2] = z[lane];
            words[index + 3] = w[lane];
        }
        return to;
    }

    /** Bytes or shorts, taken from bit {@code shift} of the row. */
    static int narrow(int[] words, int[] offsets, int bias, int[] row, int from, int to, int bytes, int shift) {
        int mask = -1 >>> -8 * bytes;
        for (int lane = from; lane < to; lane++) {
            int at = offsets[lane] + bias;
            int index = at >> 2;
            if (index < 0 || index >= words.length || (at & bytes - 1) != 0) {
                return lane;
            }
            words[index] = words[index] & ~(mask << 8 * at) | (row[lane] >>> shift & mask) << 8 * at;
        }
        return to;
    }

    static void contiguousShorts(int[] words, int index, int[] row, int from, int to, int shift) {
        for (int i = 0; i < to - from >> 1; i++) {
            int lane = from + 2 * i;
            words[index + i] = row[lane] >>> shift & 0xffff | row[lane + 1] >>> shift << 16;
        }
    }

    static void contiguousBytes(int[] words, int index, int[] row, int from, int to, int shift) {
        for (int i = 0; i < to - from >> 2; i++) {
            int lane = from + 4 * i;
            words[index + i] = row[lane] >>> shift & 0xff
                    | (row[lane + 1] >>> shift & 0xff) << 8
                    | (row[lane + 2] >>> shift & 0xff) << 16
                    | row[lane + 3] >>> shift << 24;
        }
    }

    static int acrossPages(Region region, long origin, int[] offsets, int bias, int[] row, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            long at = origin + (long) (offsets[lane] + bias);
            if ((at & 3) != 0) {
                return lane;
            }
            region.pageToWrite(at)[Region.wordIndex(at)] = row[lane];
        }
        return to;
    }
}
