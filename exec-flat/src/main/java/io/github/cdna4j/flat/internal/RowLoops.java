package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import java.util.Arrays;

/**
 * The lane loops that have a Vector API twin, which overrides them. {@link Loop} chooses between the two. The loads and
 * stores have the parameters and the result that {@link Transfer} describes.
 */
class RowLoops {
    /** Whether each lane of a range holds {@code step} more than the one before. */
    boolean steps(int[] row, int from, int to, int step) {
        if (step == 0) {
            return Arrays.equals(row, from, to - 1, row, from + 1, to);
        }
        for (int lane = from + 1; lane < to; lane++) {
            if (row[lane] - row[lane - 1] != step) {
                return false;
            }
        }
        return true;
    }

    /**
     * The OR of {@code row[lane] + bias} over a range, which bounds the values and shows their alignment. Negative if
     * any lies outside 0 to {@code most}, which must not be negative.
     */
    int survey(int[] row, int from, int to, int bias, int most) {
        int bits = 0;
        int margins = 0;
        for (int lane = from; lane < to; lane++) {
            int value = row[lane] + bias;
            bits |= value;
            margins |= most - value;
        }
        return bits | margins & Integer.MIN_VALUE;
    }

    /** The lanes in which {@code row[lane] + bias} is above {@code most}, both unsigned. */
    long above(int[] row, int bias, int most) {
        long limit = Integer.toUnsignedLong(most);
        long lanes = 0;
        for (int lane = LANES - 1; lane >= 0; lane--) {
            lanes = lanes << 1 | limit - Integer.toUnsignedLong(row[lane] + bias) >>> 63;
        }
        return lanes;
    }

    /** Bytes or shorts, sign-extended and then cut by a mask. */
    int loadNarrow(int[] words, int[] offsets, int bias, int[] row, int from, int to, int bytes, int mask) {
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

    int loadDwords(int[] words, int[] offsets, int bias, int[] row, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int index = Words.alignedIndex(offsets[lane] + bias);
            if (index < 0 || index >= words.length) {
                return lane;
            }
            row[lane] = words[index];
        }
        return to;
    }

    int loadPairs(int[] words, int[] offsets, int bias, int[] low, int[] high, int from, int to) {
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

    int loadQuads(int[] words, int[] offsets, int bias, int[][] rows, int row, int from, int to) {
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

    int storeDwords(int[] words, int[] offsets, int bias, int[] row, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int index = Words.alignedIndex(offsets[lane] + bias);
            if (index < 0 || index >= words.length) {
                return lane;
            }
            words[index] = row[lane];
        }
        return to;
    }

    int storePairs(int[] words, int[] offsets, int bias, int[] low, int[] high, int from, int to) {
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

    int storeQuads(int[] words, int[] offsets, int bias, int[][] rows, int row, int from, int to) {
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

    // The loops of Runs.

    void loadRuns(int[] words, int[] deltas, int base, int[] row, int run, int from, int to) {
        for (int lane = from, next; lane < to; lane = next) {
            next = Math.min(to, (lane | run - 1) + 1);
            System.arraycopy(words, base + deltas[lane] >> 2, row, lane, next - lane);
        }
    }

    void spreadRuns(int[] words, int[] deltas, int base, int[] row, int from, int to) {
        for (int lane = from; lane < to; lane += 4) {
            int word = words[base + deltas[lane] >> 2];
            row[lane] = word;
            row[lane + 1] = word;
            row[lane + 2] = word;
            row[lane + 3] = word;
        }
    }

    void storeRuns(int[] words, int[] deltas, int base, int[] row, int run, int from, int to) {
        for (int lane = from, next; lane < to; lane = next) {
            next = Math.min(to, (lane | run - 1) + 1);
            System.arraycopy(row, lane, words, base + deltas[lane] >> 2, next - lane);
        }
    }
}
