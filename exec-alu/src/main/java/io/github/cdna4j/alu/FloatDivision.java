package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.FloatBits.DOUBLE_INFINITY;
import static io.github.cdna4j.alu.FloatBits.SINGLE_INFINITY;
import static io.github.cdna4j.alu.FloatBits.exponentField;
import static io.github.cdna4j.alu.FloatBits.magnitude;

import io.github.cdna4j.alu.Defines.View;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Rare;
import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.number.Directed;
import io.github.cdna4j.core.internal.number.Half;

/**
 * The steps around the Newton-Raphson iteration of a correctly rounded division. The guides' pseudocode cannot give
 * correct quotients: its tests for denormals and its factors in {@code v_div_fmas} are wrong. The thresholds here are
 * those that AMD's rocjitsu reports from measurements of RDNA chips.
 */
final class FloatDivision {
    private static final int SINGLE_STEP = 64;
    private static final int DOUBLE_STEP = 128;

    /** Exponents that differ by this much make a quotient near an end of the range. */
    private static final int SINGLE_GAP = 96;

    private static final int DOUBLE_GAP = 768;

    /** From this exponent field up, a reciprocal may be denormal. */
    private static final int SINGLE_HUGE = 253;

    private static final int DOUBLE_HUGE = 2045;

    /** Up to this exponent field, a numerator may leave a denormal remainder. */
    private static final int SINGLE_TINY = 24;

    private static final int DOUBLE_TINY = 53;

    private FloatDivision() {}

    @Defines(value = "v_div_scale_f32", flag = "singleQuotientIsScaled")
    static float scaleSingle(float value, int denominator, int numerator) {
        boolean isDenominator = Float.floatToRawIntBits(value) == denominator;
        int steps = steps(
                isDenominator,
                exponentField(denominator),
                exponentField(numerator),
                SINGLE_GAP,
                SINGLE_HUGE,
                SINGLE_TINY);
        boolean hasZero = denominator << 1 == 0 || numerator << 1 == 0;
        return hasZero ? Float.NaN : value * FloatBits.singlePowerOfTwo(steps * SINGLE_STEP);
    }

    @Defines(value = "v_div_scale_f64", flag = "doubleQuotientIsScaled")
    static double scaleDouble(double value, long denominator, long numerator) {
        boolean isDenominator = Double.doubleToRawLongBits(value) == denominator;
        int steps = steps(
                isDenominator,
                exponentField(denominator),
                exponentField(numerator),
                DOUBLE_GAP,
                DOUBLE_HUGE,
                DOUBLE_TINY);
        boolean hasZero = denominator << 1 == 0 || numerator << 1 == 0;
        return hasZero ? Double.NaN : value * FloatBits.doublePowerOfTwo(steps * DOUBLE_STEP);
    }

    static boolean singleQuotientIsScaled(float value, int denominator, int numerator) {
        return Math.abs(exponentField(numerator) - exponentField(denominator)) >= SINGLE_GAP;
    }

    static boolean doubleQuotientIsScaled(double value, long denominator, long numerator) {
        return Math.abs(exponentField(numerator) - exponentField(denominator)) >= DOUBLE_GAP;
    }

    /** Whether to scale up (1) or down (-1), given the exponent fields. Only an extreme quotient itself is scaled. */
    private static int steps(boolean isDenominator, int denominator, int numerator, int gap, int huge, int tiny) {
        if (numerator - denominator >= gap) {
            return isDenominator ? 1 : 0;
        }
        int ofHuge = denominator >= huge ? -1 : 0;
        if (denominator - numerator >= gap) {
            return isDenominator ? ofHuge : ofHuge + 1;
        }
        return denominator == 0 || numerator <= tiny ? 1 : ofHuge;
    }

    /** The addend is the quotient so far, so its size tells which way it was scaled. */
    @Defines("v_div_fmas_f32")
    static float fmaAndUnscale(float a, float b, float c, boolean scaled, Rounding rounding) {
        if (scaled || rounding != Rounding.NEAREST_EVEN) {
            int step = Math.abs(c) < 2 ? -SINGLE_STEP : SINGLE_STEP;
            return Directed.fma(a, b, c, scaled ? step : 0, rounding);
        }
        return Math.fma(a, b, c);
    }

    @Defines("v_div_fmas_f64")
    static double fmaAndUnscale(double a, double b, double c, boolean scaled, Rounding rounding) {
        if (scaled || rounding != Rounding.NEAREST_EVEN) {
            int step = Math.abs(c) < 2 ? -DOUBLE_STEP : DOUBLE_STEP;
            return Directed.fma(a, b, c, scaled ? step : 0, rounding);
        }
        return Math.fma(a, b, c);
    }

    @Defines(value = "v_div_fixup_f16", as = View.U16)
    static int fixUpHalf(int quotient, int denominator, int numerator, Mode mode) {
        if (areOrdinary(quotient, denominator, numerator, Half.INFINITY)) {
            return magnitude(quotient, Half.INFINITY) | (denominator ^ numerator) & Half.SIGN;
        }
        return specialHalf(denominator, numerator, mode);
    }

    @Rare
    private static int specialHalf(int denominator, int numerator, Mode mode) {
        Rounding rounding = mode.clampsHalfOverflow() ? Rounding.TOWARD_ZERO : mode.doubleAndHalfRounding();
        return (int) special(denominator, numerator, false, Half.INFINITY, rounding);
    }

    @Defines("v_div_fixup_f32")
    static int fixUpSingle(int quotient, int denominator, int numerator, Rounding rounding) {
        boolean underflows = exponentField(numerator) - exponentField(denominator) < -150;
        if (!underflows && areOrdinary(quotient, denominator, numerator, SINGLE_INFINITY)) {
            return quotient & Integer.MAX_VALUE | (denominator ^ numerator) & Integer.MIN_VALUE;
        }
        return (int) special(denominator, numerator, underflows, SINGLE_INFINITY, rounding);
    }

    @Defines("v_div_fixup_f64")
    static long fixUpDouble(long quotient, long denominator, long numerator, Mode mode) {
        boolean underflows = exponentField(numerator) - exponentField(denominator) < -1075;
        long d = denominator & Long.MAX_VALUE;
        long n = numerator & Long.MAX_VALUE;
        long q = quotient & Long.MAX_VALUE;
        if (!underflows && Math.min(d, n) != 0 && Math.max(Math.max(d, n), q) < DOUBLE_INFINITY) {
            return q | (denominator ^ numerator) & Long.MIN_VALUE;
        }
        return special(denominator, numerator, underflows, DOUBLE_INFINITY, mode.doubleAndHalfRounding());
    }

    private static boolean areOrdinary(int quotient, int denominator, int numerator, int infinity) {
        int d = magnitude(denominator, infinity);
        int n = magnitude(numerator, infinity);
        return Math.min(d, n) != 0 && Math.max(Math.max(d, n), magnitude(quotient, infinity)) < infinity;
    }

    /** The quotient where the iteration is no guide: of special operands, or one that underflows or overflows. */
    @Rare
    private static long special(
            long denominator, long numerator, boolean underflows, long infinity, Rounding rounding) {
        long d = magnitude(denominator, infinity);
        long n = magnitude(numerator, infinity);
        if (n > infinity || d > infinity) {
            return (n > infinity ? numerator : denominator) | FloatBits.quietBit(infinity);
        }
        if (n == d && (n == 0 || n == infinity)) {
            return FloatBits.signBit(infinity) | infinity | FloatBits.quietBit(infinity);
        }
        long sign = (denominator ^ numerator) & FloatBits.signBit(infinity);
        if (d == 0 || n == infinity) {
            return sign | infinity;
        }
        if (n == 0 || d == infinity) {
            return sign;
        }
        if (underflows) {
            return Directed.growsMagnitude(rounding, sign != 0) ? sign | 1 : sign;
        }
        return sign | (Directed.overflowsToInfinity(rounding, sign != 0) ? infinity : infinity - 1);
    }
}
