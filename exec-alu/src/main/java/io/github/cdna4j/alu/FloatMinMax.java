package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.FloatBits.DOUBLE_INFINITY;
import static io.github.cdna4j.alu.FloatBits.SINGLE_INFINITY;
import static io.github.cdna4j.alu.FloatBits.isNan;

import io.github.cdna4j.alu.Defines.View;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Rare;
import io.github.cdna4j.core.internal.number.Half;

/**
 * Minimum, maximum and median, on bits: -0 is below +0, and the NaN rules are their own. Floats order as signed integers
 * do, unless both are negative. A half is sign-extended, so that it orders in the same way.
 */
final class FloatMinMax {
    private FloatMinMax() {}

    @Defines("v_min_f32")
    static int minOfSingles(int a, int b, Mode mode) {
        return min(a, b, SINGLE_INFINITY, mode);
    }

    @Defines(value = "v_min_f16", as = View.I16)
    static int minOfHalves(int a, int b, Mode mode) {
        return min(a, b, Half.INFINITY, mode);
    }

    @Defines("v_max_f32")
    static int maxOfSingles(int a, int b, Mode mode) {
        return max(a, b, SINGLE_INFINITY, mode);
    }

    @Defines(value = "v_max_f16", as = View.I16)
    static int maxOfHalves(int a, int b, Mode mode) {
        return max(a, b, Half.INFINITY, mode);
    }

    @Defines("v_min3_f32")
    static int min3OfSingles(int a, int b, int c, Mode mode) {
        return min(min(a, b, SINGLE_INFINITY, mode), c, SINGLE_INFINITY, mode);
    }

    @Defines(value = "v_min3_f16", as = View.I16)
    static int min3OfHalves(int a, int b, int c, Mode mode) {
        return min(min(a, b, Half.INFINITY, mode), c, Half.INFINITY, mode);
    }

    @Defines("v_max3_f32")
    static int max3OfSingles(int a, int b, int c, Mode mode) {
        return max(max(a, b, SINGLE_INFINITY, mode), c, SINGLE_INFINITY, mode);
    }

    @Defines(value = "v_max3_f16", as = View.I16)
    static int max3OfHalves(int a, int b, int c, Mode mode) {
        return max(max(a, b, Half.INFINITY, mode), c, Half.INFINITY, mode);
    }

    @Defines("v_med3_f32")
    static int medianOfSingles(int a, int b, int c, Mode mode) {
        return median(a, b, c, SINGLE_INFINITY, mode);
    }

    @Defines(value = "v_med3_f16", as = View.I16)
    static int medianOfHalves(int a, int b, int c, Mode mode) {
        return median(a, b, c, Half.INFINITY, mode);
    }

    @Defines("v_minimum3_f32")
    static int minimum3OfSingles(int a, int b, int c) {
        return propagateNan(a, b, c, lower(lower(a, b), c), SINGLE_INFINITY);
    }

    @Defines(value = "v_minimum3_f16", as = View.I16)
    static int minimum3OfHalves(int a, int b, int c) {
        return propagateNan(a, b, c, lower(lower(a, b), c), Half.INFINITY);
    }

    @Defines("v_maximum3_f32")
    static int maximum3OfSingles(int a, int b, int c) {
        return propagateNan(a, b, c, higher(higher(a, b), c), SINGLE_INFINITY);
    }

    @Defines(value = "v_maximum3_f16", as = View.I16)
    static int maximum3OfHalves(int a, int b, int c) {
        return propagateNan(a, b, c, higher(higher(a, b), c), Half.INFINITY);
    }

    @Defines("v_min_f64")
    static long minOfDoubles(long a, long b, Mode mode) {
        if (isNan(a, DOUBLE_INFINITY) || isNan(b, DOUBLE_INFINITY)) {
            return avoidNan(a, b, DOUBLE_INFINITY, mode);
        }
        return (a & b) < 0 ? Math.max(a, b) : Math.min(a, b);
    }

    @Defines("v_max_f64")
    static long maxOfDoubles(long a, long b, Mode mode) {
        if (isNan(a, DOUBLE_INFINITY) || isNan(b, DOUBLE_INFINITY)) {
            return avoidNan(a, b, DOUBLE_INFINITY, mode);
        }
        return (a & b) < 0 ? Math.min(a, b) : Math.max(a, b);
    }

    private static int lower(int a, int b) {
        return (a & b) < 0 ? Math.max(a, b) : Math.min(a, b);
    }

    private static int higher(int a, int b) {
        return (a & b) < 0 ? Math.min(a, b) : Math.max(a, b);
    }

    private static boolean eitherIsNan(int a, int b, int infinity) {
        return Math.max(FloatBits.magnitude(a, infinity), FloatBits.magnitude(b, infinity)) > infinity;
    }

    private static int min(int a, int b, int infinity, Mode mode) {
        return eitherIsNan(a, b, infinity) ? (int) avoidNan(a, b, infinity, mode) : lower(a, b);
    }

    private static int max(int a, int b, int infinity, Mode mode) {
        return eitherIsNan(a, b, infinity) ? (int) avoidNan(a, b, infinity, mode) : higher(a, b);
    }

    /** Leaves out the first operand that equals the highest. Here alone, the two zeros are equal. */
    private static int median(int a, int b, int c, int infinity, Mode mode) {
        if (eitherIsNan(a, b, infinity) || isNan(c, infinity)) {
            return medianWithNan(a, b, c, infinity, mode);
        }
        int highest = higher(higher(a, b), c);
        if (equal(a, highest, infinity)) {
            return higher(b, c);
        }
        return higher(a, equal(b, highest, infinity) ? c : b);
    }

    private static boolean equal(int a, int b, int infinity) {
        return a == b || FloatBits.magnitude(a | b, infinity) == 0;
    }

    @Rare
    private static int medianWithNan(int a, int b, int c, int infinity, Mode mode) {
        return min(min(a, b, infinity, mode), c, infinity, mode);
    }

    /** The other operand, unless IEEE mode is on and a NaN is signalling. */
    @Rare
    private static long avoidNan(long a, long b, long infinity, Mode mode) {
        if (mode.ieee() && FloatBits.isSignalling(a, infinity)) {
            return a | FloatBits.quietBit(infinity);
        }
        if (mode.ieee() && FloatBits.isSignalling(b, infinity)) {
            return b | FloatBits.quietBit(infinity);
        }
        return isNan(a, infinity) ? b : a;
    }

    private static int propagateNan(int a, int b, int c, int otherwise, int infinity) {
        return eitherIsNan(a, b, infinity) || isNan(c, infinity) ? firstNan(a, b, c, infinity) : otherwise;
    }

    @Rare
    private static int firstNan(int a, int b, int c, int infinity) {
        int nan = isNan(a, infinity) ? a : isNan(b, infinity) ? b : c;
        return nan | (int) FloatBits.quietBit(infinity);
    }
}
