package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import java.util.Arrays;

/** Tests and copies over rows of lanes. A range of lanes is {@code from} up to, but without, {@code to}. */
public final class Rows {
    /** Never written. */
    static final int[] ZEROS = new int[LANES];

    /** Each lane's number. Never written. */
    static final int[] LANE_NUMBERS = ramp(1);

    private Rows() {}

    /** A new row that holds each lane's number times a step. */
    public static int[] ramp(int step) {
        int[] row = new int[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            row[lane] = lane * step;
        }
        return row;
    }

    /** The lowest lane of a mask that is not empty. */
    public static int first(long lanes) {
        return Long.numberOfTrailingZeros(lanes);
    }

    /** The lane after the highest of a mask. */
    static int end(long lanes) {
        return LANES - Long.numberOfLeadingZeros(lanes);
    }

    /** Whether the lanes of a mask are neighbours. */
    static boolean isRange(long lanes) {
        return (lanes + Long.lowestOneBit(lanes) & lanes) == 0;
    }

    /** Whether each lane of a range holds {@code step} more than the one before. */
    static boolean steps(int[] row, int from, int to, int step) {
        if (step == 0) {
            return Arrays.equals(row, from, to - 1, row, from + 1, to);
        }
        int differences = 0;
        int expected = row[from];
        for (int lane = from; lane < to; lane++) {
            differences |= row[lane] ^ expected;
            expected += step;
        }
        return differences == 0;
    }

    /**
     * The OR of {@code row[lane] + bias} over a range, which bounds the values and shows their alignment. Negative if
     * any lies outside 0 to {@code most}, which must not be negative.
     */
    static int survey(int[] row, int from, int to, int bias, int most) {
        int bits = 0;
        int margins = 0;
        for (int lane = from; lane < to; lane++) {
            int value = row[lane] + bias;
            bits |= value;
            margins |= most - value;
        }
        return bits | margins & Integer.MIN_VALUE;
    }

    /** Those of the lanes in which {@code row[lane] + bias}, unsigned, is at most {@code most}. */
    public static long atMost(int[] row, long lanes, int bias, long most) {
        long beyond = 0;
        for (int lane = 0; lane < LANES; lane++) {
            beyond |= (most - Integer.toUnsignedLong(row[lane] + bias) >>> 63) << lane;
        }
        return lanes & ~beyond;
    }

    /** Those of the lanes that hold a value. */
    static long holding(int[] row, long lanes, int value) {
        return atMost(row, lanes, -value, 0);
    }

    public static void fill(int[] row, long lanes, int value) {
        if (lanes == -1L) {
            Arrays.fill(row, value);
            return;
        }
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            row[first(rest)] = value;
        }
    }

    public static void copy(int[] source, int[] destination, long lanes) {
        if (lanes == -1L) {
            System.arraycopy(source, 0, destination, 0, LANES);
            return;
        }
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            destination[first(rest)] = source[first(rest)];
        }
    }

    /** Moves some lanes' values to the start of another row, in order. */
    static void pack(int[] row, long lanes, int[] packed) {
        int count = Long.bitCount(lanes);
        long rest = lanes;
        for (int i = 0; i < count; i++, rest &= rest - 1) {
            packed[i] = row[first(rest)];
        }
    }

    /** Undoes {@link #pack}. */
    static void unpack(int[] packed, long lanes, int[] row) {
        int count = Long.bitCount(lanes);
        long rest = lanes;
        for (int i = 0; i < count; i++, rest &= rest - 1) {
            row[first(rest)] = packed[i];
        }
    }
}
