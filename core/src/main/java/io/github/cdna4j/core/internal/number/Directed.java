package io.github.cdna4j.core.internal.number;

import io.github.cdna4j.core.internal.Rare;
import io.github.cdna4j.core.internal.Rounding;

/**
 * Arithmetic that rounds once, in any direction. Java only rounds to nearest, so each method finds the nearest result
 * and the sign of its error. The bits of a NaN result are left to {@link Nans}.
 */
public final class Directed {
    private static final int FRACTION_BITS = 52;
    private static final int GUARD_BITS = 3;

    /** A term so many binades below another can only break a tie. */
    private static final int NEGLIGIBLE = -200;

    /** Scaling by this many binades takes any double out of range. */
    private static final int FARTHEST = 2200;

    private Directed() {}

    /** Whether an inexact result of this sign grows in magnitude. Not so for rounding to nearest. */
    @Rare
    public static boolean growsMagnitude(Rounding rounding, boolean negative) {
        return rounding == (negative ? Rounding.DOWN : Rounding.UP);
    }

    /** Whether a result of this sign that is too large becomes infinite, and not the largest finite value. */
    @Rare
    public static boolean overflowsToInfinity(Rounding rounding, boolean negative) {
        return rounding == Rounding.NEAREST_EVEN || growsMagnitude(rounding, negative);
    }

    @Rare
    public static float toFloat(double value, Rounding rounding) {
        float nearest = (float) value;
        if (rounding == Rounding.NEAREST_EVEN) {
            return nearest;
        }
        if (rounding == Rounding.UP || (rounding == Rounding.TOWARD_ZERO && value < 0)) {
            return nearest < value ? Math.nextUp(nearest) : nearest;
        }
        return nearest > value ? Math.nextDown(nearest) : nearest;
    }

    /** (a * b + c) * 2^scale, for a scale within 500. */
    @Rare
    public static float fma(float a, float b, float c, int scale, Rounding rounding) {
        double product = (double) a * b;
        double sum = product + c;
        if (sum == 0) {
            return (float) zeroSum(product, c, rounding);
        }
        // Rounding to odd keeps the error as a sticky bit, so the second rounding does no harm.
        double error = errorOfSum(product, c, sum);
        long bits = Double.doubleToRawLongBits(sum);
        if (error > 0 || error < 0) {
            bits = (error < 0 == sum < 0 ? bits : bits - 1) | 1;
        }
        return toFloat(Math.scalb(Double.longBitsToDouble(bits), scale), rounding);
    }

    /** (a * b + c) * 2^scale, for a scale within 500. */
    @Rare
    public static double fma(double a, double b, double c, int scale, Rounding rounding) {
        if (!Double.isFinite(a) || !Double.isFinite(b) || !Double.isFinite(c)) {
            return Math.fma(a, b, c);
        }
        if (a == 0 || b == 0) {
            return c == 0 ? zeroSum(a * b, c, rounding) : ldexp(c, scale, rounding);
        }
        // Brings the larger term near one, where nothing below overflows or underflows.
        int ofProduct = exponent(a) + exponent(b);
        int ofAddend = c == 0 ? ofProduct : exponent(c);
        int common = Math.max(ofProduct, ofAddend);
        double x = withExponent(a, Math.max(ofProduct - common, NEGLIGIBLE));
        double y = withExponent(b, 0);
        double z = withExponent(c, Math.max(ofAddend - common, NEGLIGIBLE));
        double nearest = Math.fma(x, y, z);
        return nearest == 0
                ? zeroSum(x * y, z, rounding)
                : round(nearest, errorOfFma(x, y, z, nearest), common + scale, rounding);
    }

    /** value * 2^scale. */
    @Rare
    public static double ldexp(double value, int scale, Rounding rounding) {
        if (value == 0 || !Double.isFinite(value)) {
            return value;
        }
        return round(value, 0, Math.max(-FARTHEST, Math.min(scale, FARTHEST)), rounding);
    }

    /** The sign that IEEE 754 gives to a sum that is exactly zero. */
    private static double zeroSum(double a, double b, Rounding rounding) {
        return rounding == Rounding.DOWN ? -(-a - b) : a + b;
    }

    /** Knuth's two-sum. */
    private static double errorOfSum(double a, double b, double sum) {
        double partOfB = sum - a;
        return (a - (sum - partOfB)) + (b - partOfB);
    }

    /** After Boldo and Muller, "Exact and approximated error of the FMA" (2011). */
    private static double errorOfFma(double a, double b, double c, double nearest) {
        double high = a * b;
        double low = Math.fma(a, b, -high);
        double inner = c + low;
        double outer = high + inner;
        return ((outer - nearest) + errorOfSum(high, inner, outer)) + errorOfSum(c, low, inner);
    }

    private static int exponent(double value) {
        int exponent = Math.getExponent(value);
        return exponent < Double.MIN_EXPONENT ? Math.getExponent(value * 0x1p64) - 64 : exponent;
    }

    private static double withExponent(double value, int exponent) {
        return Math.scalb(value, exponent - exponent(value));
    }

    /** Rounds (nearest + error) * 2^scale, where the error is too small to change {@code nearest}. */
    private static double round(double nearest, double error, int scale, Rounding rounding) {
        boolean negative = nearest < 0;
        int exponent = exponent(nearest) + scale;
        long significand = (long) withExponent(Math.abs(nearest), FRACTION_BITS + GUARD_BITS)
                + (long) Math.signum(negative ? -error : error);
        if (significand < 1L << FRACTION_BITS + GUARD_BITS) {
            significand = significand << 1 | 1;
            exponent--;
        }
        if (exponent > Double.MAX_EXPONENT) {
            double largest = overflowsToInfinity(rounding, negative) ? Double.POSITIVE_INFINITY : Double.MAX_VALUE;
            return Math.copySign(largest, nearest);
        }
        int lost = GUARD_BITS + Math.max(0, Math.min(Double.MIN_EXPONENT - exponent, FRACTION_BITS + 2));
        long increment = growsMagnitude(rounding, negative) ? (1L << lost) - 1 : 0;
        if (rounding == Rounding.NEAREST_EVEN) {
            increment = (1L << lost - 1) - 1 + (significand >> lost & 1);
        }
        // The leading one of a normal significand, and any carry, run on into the exponent field.
        long field = Math.max(exponent - Double.MIN_EXPONENT, 0);
        long bits = (field << FRACTION_BITS) + (significand + increment >> lost);
        return Math.copySign(Double.longBitsToDouble(bits), nearest);
    }
}
