package io.github.cdna4j.alu;

import io.github.cdna4j.alu.Defines.View;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Rare;
import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.number.Bf16;
import io.github.cdna4j.core.internal.number.Directed;
import io.github.cdna4j.core.internal.number.Half;

/**
 * Sums and products. A float has more than twice the precision of a half, so a sum or product of halves that is rounded
 * to a float and then to a half, both in one direction, is the same as if it were rounded once.
 */
final class FloatArithmetic {
    private static final float SMALLEST_NORMAL_HALF = 0x1p-14f;

    private FloatArithmetic() {}

    @Defines("v_add_f32")
    @Defines(value = "v_add_f16", as = View.F16)
    static float add(float a, float b, Rounding rounding) {
        return rounding == Rounding.NEAREST_EVEN ? a + b : Directed.fma(a, 1f, b, 0, rounding);
    }

    @Defines("v_add_f64")
    static double add(double a, double b, Rounding rounding) {
        return rounding == Rounding.NEAREST_EVEN ? a + b : Directed.fma(a, 1d, b, 0, rounding);
    }

    @Defines("v_sub_f32")
    @Defines(value = "v_sub_f16", as = View.F16)
    static float subtract(float a, float b, Rounding rounding) {
        return rounding == Rounding.NEAREST_EVEN ? a - b : Directed.fma(b, -1f, a, 0, rounding);
    }

    @Defines("v_subrev_f32")
    @Defines(value = "v_subrev_f16", as = View.F16)
    static float subtractReversed(float a, float b, Rounding rounding) {
        return subtract(b, a, rounding);
    }

    @Defines("v_mul_f32")
    @Defines(value = "v_mul_f16", as = View.F16)
    static float multiply(float a, float b, Rounding rounding) {
        return rounding == Rounding.NEAREST_EVEN ? a * b : multiplyDirected(a, b, rounding);
    }

    @Defines("v_mul_f64")
    static double multiply(double a, double b, Rounding rounding) {
        return rounding == Rounding.NEAREST_EVEN ? a * b : multiplyDirected(a, b, rounding);
    }

    @Rare
    private static float multiplyDirected(float a, float b, Rounding rounding) {
        return Directed.toFloat((double) a * b, rounding);
    }

    @Rare
    private static double multiplyDirected(double a, double b, Rounding rounding) {
        return Directed.fma(a, b, Math.copySign(0, a * b), 0, rounding);
    }

    /** Zero times anything, even a NaN, is +0. */
    @Defines("v_mul_legacy_f32")
    static float multiplyLegacy(float a, float b, Rounding rounding) {
        return a == 0 || b == 0 ? 0f : multiply(a, b, rounding);
    }

    @Defines("v_fma_f32")
    static float fma(float a, float b, float c, Rounding rounding) {
        return rounding == Rounding.NEAREST_EVEN ? Math.fma(a, b, c) : Directed.fma(a, b, c, 0, rounding);
    }

    @Defines("v_fma_f64")
    static double fma(double a, double b, double c, Rounding rounding) {
        return rounding == Rounding.NEAREST_EVEN ? Math.fma(a, b, c) : Directed.fma(a, b, c, 0, rounding);
    }

    /** The product is exact. The sum is rounded to odd, which keeps its error as a sticky bit for the last rounding. */
    @Defines(value = "v_fma_f16", as = View.F16)
    static float fmaOfHalves(float a, float b, float c, Rounding rounding) {
        if (rounding != Rounding.NEAREST_EVEN) {
            return Directed.fma(a, b, c, 0, rounding);
        }
        float product = a * b;
        float sum = product + c;
        float partOfC = sum - product;
        float error = (product - (sum - partOfC)) + (c - partOfC);
        int bits = Float.floatToRawIntBits(sum);
        int truncated = bits + ((bits ^ Float.floatToRawIntBits(error)) >> 31);
        return Math.abs(error) > 0 ? Float.intBitsToFloat(truncated | 1) : sum;
    }

    /** Rounds the product too, and flushes denormals at every step, whatever MODE says. */
    @Defines(value = "v_mad_f16", as = View.F16)
    static float multiplyAddOfHalves(float a, float b, float c, Rounding rounding, Mode mode) {
        float product = Half.toFloat(Half.fromFloat(flushHalf(a) * flushHalf(b), rounding, mode.clampsHalfOverflow()));
        return flushHalf(add(flushHalf(product), flushHalf(c), rounding));
    }

    private static float flushHalf(float value) {
        return Math.abs(value) < SMALLEST_NORMAL_HALF ? FloatBits.withSignOf(0f, value) : value;
    }

    @Defines("v_dot2_f32_f16")
    static float dotOfHalves(int a, int b, float c) {
        return dot(Half.toFloat(a), Half.toFloat(b), Half.toFloat(a >>> 16), Half.toFloat(b >>> 16), c);
    }

    @Defines("v_dot2_f32_bf16")
    static float dotOfBf16s(int a, int b, float c) {
        return dot(Bf16.toFloat(a), Bf16.toFloat(b), Bf16.toFloat(a >>> 16), Bf16.toFloat(b >>> 16), c);
    }

    /** Ignores MODE: it rounds to nearest, and flushes the accumulator and the result (section 6.4). */
    private static float dot(float a0, float b0, float a1, float b1, float c) {
        return FloatFlushed.flush(Math.fma(a1, b1, Math.fma(a0, b0, FloatFlushed.flush(c))));
    }
}
