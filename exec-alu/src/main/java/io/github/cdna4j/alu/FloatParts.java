package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.FloatBits.singlePowerOfTwo;
import static io.github.cdna4j.alu.FloatBits.withSignOf;

import io.github.cdna4j.alu.Defines.View;
import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.number.Directed;

/** Takes floats apart and puts them together: whole and fractional parts, significands and exponents. */
final class FloatParts {
    /** Scaling by this many binades takes any half out of range, and leaves it a normal float. */
    private static final int FARTHEST_HALF = 60;

    private FloatParts() {}

    /** From 2^23 up a float has no fraction, so the addition does the rounding. */
    @Defines("v_rndne_f32")
    @Defines(value = "v_rndne_f16", as = View.F16)
    static float nearestWhole(float x) {
        float magnitude = Math.abs(x);
        return magnitude < 0x1p23f ? withSignOf(magnitude + 0x1p23f - 0x1p23f, x) : x;
    }

    @Defines("v_rndne_f64")
    static double nearestWhole(double x) {
        double magnitude = Math.abs(x);
        return magnitude < 0x1p52 ? withSignOf(magnitude + 0x1p52 - 0x1p52, x) : x;
    }

    @Defines("v_floor_f32")
    @Defines(value = "v_floor_f16", as = View.F16)
    static float floor(float x) {
        float nearest = nearestWhole(x);
        return nearest > x ? nearest - 1 : nearest;
    }

    @Defines("v_floor_f64")
    static double floor(double x) {
        double nearest = nearestWhole(x);
        return nearest > x ? nearest - 1 : nearest;
    }

    @Defines("v_ceil_f32")
    @Defines(value = "v_ceil_f16", as = View.F16)
    static float ceiling(float x) {
        return -floor(-x);
    }

    @Defines("v_ceil_f64")
    static double ceiling(double x) {
        return -floor(-x);
    }

    @Defines("v_trunc_f32")
    @Defines(value = "v_trunc_f16", as = View.F16)
    static float truncate(float x) {
        return withSignOf(floor(Math.abs(x)), x);
    }

    @Defines("v_trunc_f64")
    static double truncate(double x) {
        return withSignOf(floor(Math.abs(x)), x);
    }

    @Defines(value = "v_fract_f16", as = View.F16)
    static float fractionOfHalf(float x, Rounding rounding) {
        return fraction(x, 0x1.ffcp-1f, rounding);
    }

    @Defines("v_fract_f32")
    static float fraction(float x, Rounding rounding) {
        return fraction(x, 0x1.fffffep-1f, rounding);
    }

    private static float fraction(float x, float lastBelowOne, Rounding rounding) {
        float fraction = FloatArithmetic.subtract(x, floor(x), rounding);
        return fraction > lastBelowOne ? lastBelowOne : fraction;
    }

    @Defines("v_fract_f64")
    static double fraction(double x, Rounding rounding) {
        double fraction = FloatArithmetic.add(x, -floor(x), rounding);
        return fraction >= 1 ? 0x1.fffffffffffffp-1 : fraction;
    }

    @Defines("v_frexp_mant_f32")
    @Defines(value = "v_frexp_mant_f16", as = View.F16)
    static float significand(float x) {
        int bits = normalised(x) & ~FloatBits.SINGLE_INFINITY | 126 << 23;
        return hasExponent(x) ? Float.intBitsToFloat(bits) : x;
    }

    @Defines("v_frexp_mant_f64")
    static double significand(double x) {
        long bits = normalised(x) & ~FloatBits.DOUBLE_INFINITY | 1022L << 52;
        return hasExponent(x) ? Double.longBitsToDouble(bits) : x;
    }

    @Defines(value = "v_frexp_exp_i16_f16", as = View.F16)
    static int exponentOfHalf(float x) {
        return exponent(x) & 0xffff;
    }

    @Defines("v_frexp_exp_i32_f32")
    static int exponent(float x) {
        int bias = Math.abs(x) < Float.MIN_NORMAL ? 126 + 64 : 126;
        return hasExponent(x) ? FloatBits.exponentField(normalised(x)) - bias : 0;
    }

    @Defines("v_frexp_exp_i32_f64")
    static int exponent(double x) {
        int bias = Math.abs(x) < Double.MIN_NORMAL ? 1022 + 64 : 1022;
        return hasExponent(x) ? FloatBits.exponentField(normalised(x)) - bias : 0;
    }

    private static boolean hasExponent(float x) {
        return x != 0 && Math.abs(x) <= Float.MAX_VALUE;
    }

    private static boolean hasExponent(double x) {
        return x != 0 && Math.abs(x) <= Double.MAX_VALUE;
    }

    private static int normalised(float x) {
        return Float.floatToRawIntBits(Math.abs(x) < Float.MIN_NORMAL ? x * 0x1p64f : x);
    }

    private static long normalised(double x) {
        return Double.doubleToRawLongBits(Math.abs(x) < Double.MIN_NORMAL ? x * 0x1p64 : x);
    }

    @Defines(value = "v_ldexp_f16", as = View.F16)
    static float scaleHalf(float x, int exponent) {
        return x * singlePowerOfTwo(FloatBits.clamp(exponent << 16 >> 16, -FARTHEST_HALF, FARTHEST_HALF));
    }

    @Defines("v_ldexp_f32")
    static float scale(float x, int exponent, Rounding rounding) {
        if (rounding != Rounding.NEAREST_EVEN) {
            return Directed.toFloat(Directed.ldexp(x, exponent, rounding), rounding);
        }
        int first = stepToward(exponent);
        int second = stepToward(exponent - first);
        int last = FloatBits.clamp(exponent - first - second, Float.MIN_EXPONENT, Float.MAX_EXPONENT);
        return x * singlePowerOfTwo(first) * singlePowerOfTwo(second) * singlePowerOfTwo(last);
    }

    /** A step down leaves over 24 binades to go, so that a value which it rounds ends as zero in any case. */
    private static int stepToward(int exponent) {
        if (exponent < Float.MIN_EXPONENT) {
            return Float.MIN_EXPONENT + 24;
        }
        return exponent > Float.MAX_EXPONENT ? Float.MAX_EXPONENT : 0;
    }

    @Defines("v_ldexp_f64")
    static double scale(double x, int exponent, Rounding rounding) {
        if (rounding != Rounding.NEAREST_EVEN || exponent < Double.MIN_EXPONENT || exponent > Double.MAX_EXPONENT) {
            return Directed.ldexp(x, exponent, rounding);
        }
        return x * FloatBits.doublePowerOfTwo(exponent);
    }
}
