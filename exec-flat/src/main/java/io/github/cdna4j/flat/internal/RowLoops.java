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
}
