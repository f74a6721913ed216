package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Pattern;
import java.util.Arrays;

/** Tests and copies over rows of lanes. A range of lanes is {@code from} up to, but without, {@code to}. */
public final class Rows {
    /** As long as any row. Never written. */
    static final int[] ZEROS = Pattern.UNIFORM.deltas;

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
    public static int end(long lanes) {
        return LANES - Long.numberOfLeadingZeros(lanes);
    }

    /** Whether the lanes of a mask are neighbours. */
    static boolean isRange(long lanes) {
        return (lanes + Long.lowestOneBit(lanes) & lanes) == 0;
    }

    /** See {@link RowLoops#steps}. */
    static boolean steps(Wave wave, int[] row, int from, int to, int step) {
        return to - from == 1 || Loop.STEPS.in(wave, to - from).steps(row, from, to, step);
    }

    /** See {@link RowLoops#survey}. */
    static int survey(Wave wave, int[] row, int from, int to, int bias, int most) {
        return Loop.SURVEY.in(wave, to - from).survey(row, from, to, bias, most);
    }

    /** Those of the lanes in which {@code row[lane] + bias}, unsigned, is at most {@code most}, which is below 2^32. */
    public static long atMost(Wave wave, int[] row, long lanes, int bias, long most) {
        return most < 0 ? 0 : lanes & ~Loop.ABOVE.in(wave, LANES).above(row, bias, (int) most);
    }

    /** Those of the lanes that hold a value. */
    static long holding(Wave wave, int[] row, long lanes, int value) {
        return atMost(wave, row, lanes, -value, 0);
    }

    public static void fill(int[] row, long lanes, int value) {
        if (lanes != 0 && isRange(lanes)) {
            Arrays.fill(row, first(lanes), end(lanes), value);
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
