package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.FloatFlushed.flush;

import io.github.cdna4j.alu.Defines.View;

/**
 * The functions that the hardware approximates. They use only IEEE operations, so they give the same bits on every JVM.
 * They ignore MODE's rounding of floats and doubles. Of floats, all but the sine and cosine always flush denormals; a
 * half is never a denormal float.
 */
final class FloatTranscendentals {
    /** Adding this rounds a small float to a whole number, and leaves that number in the low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    private static final int SQUARE_ROOT_OF_A_HALF = 0x3f35_04f3;
    private static final float LOG2_E = 0x1.715476p+0f;
    private static final float REST_OF_LOG2_E = 0x1.4ae0cp-26f;

    private FloatTranscendentals() {}

    @Defines({"v_rcp_f32", "v_rcp_iflag_f32"})
    @Defines(value = "v_rcp_f16", as = View.F16)
    static float reciprocal(float x) {
        return flush(1 / flush(x));
    }

    @Defines("v_rcp_f64")
    static double reciprocal(double x) {
        return 1 / x;
    }

    @Defines("v_sqrt_f32")
    @Defines(value = "v_sqrt_f16", as = View.F16)
    static float squareRoot(float x) {
        return (float) Math.sqrt(flush(x));
    }

    @Defines("v_sqrt_f64")
    static double squareRoot(double x) {
        return Math.sqrt(x);
    }

    /** Two roundings could leave an error above 1 ulp, so a step of Newton's method follows. */
    @Defines("v_rsq_f32")
    @Defines(value = "v_rsq_f16", as = View.F16)
    static float reciprocalSquareRoot(float x) {
        float guess = 1 / squareRoot(x);
        float root = x * guess;
        float residual = Math.fma(Math.fma(x, guess, -root), -guess, Math.fma(root, -guess, 1f));
        return x >= Float.MIN_NORMAL && x <= Float.MAX_VALUE ? Math.fma(0.5f * guess, residual, guess) : guess;
    }

    @Defines("v_rsq_f64")
    static double reciprocalSquareRoot(double x) {
        return 1 / Math.sqrt(x);
    }

    /** A minimax polynomial for 2^f on [-0.5, 0.5], and the whole part added to its exponent. */
    @Defines({"v_exp_f32", "v_exp_legacy_f32"})
    static float exp2(float x) {
        float shifted = x + ROUNDER;
        float f = x - (shifted - ROUNDER);
        float p = Math.fma(f, 0x1.416b5p-13f, 0x1.5f082ep-10f);
        p = Math.fma(f, p, 0x1.3b2dep-7f);
        p = Math.fma(f, p, 0x1.c6af7cp-5f);
        p = Math.fma(f, p, 0x1.ebfbdcp-3f);
        p = Math.fma(f, p, 0x1.62e43p-1f);
        p = Math.fma(f, p, 1f);
        float power = Float.intBitsToFloat(Float.floatToRawIntBits(p) + (Float.floatToRawIntBits(shifted) << 23));
        if (x < 128) {
            return x < -126 ? 0f : power;
        }
        return x + Float.POSITIVE_INFINITY;
    }

    /** Keeps the power of a finite number finite, so that FP16_OVFL can tell it from a true infinity. */
    @Defines(value = "v_exp_f16", as = View.F16)
    static float exp2OfHalf(float x) {
        return exp2(x > 64 && x <= Float.MAX_VALUE ? 64f : x);
    }

    /**
     * Splits x into 2^e and a 1 + f between the roots of a half and of two. With s = f / (2 + f), ln(1 + f) is
     * f - f^2/2 + s (f^2/2 + 2s^2/3 + 2s^4/5 + ...). What each large term loses to rounding is gathered in a tail.
     */
    @Defines({"v_log_f32", "v_log_legacy_f32"})
    @Defines(value = "v_log_f16", as = View.F16)
    static float log2(float x) {
        int bits = Float.floatToRawIntBits(x);
        int e = bits - SQUARE_ROOT_OF_A_HALF >> 23;
        float f = Float.intBitsToFloat(bits - (e << 23)) - 1;
        float s = f / (2 + f);
        float t = s * s;
        float series = t * Math.fma(t, Math.fma(t, Math.fma(t, 2f / 9, 2f / 7), 2f / 5), 2f / 3);
        float natural = Math.fma(-0.5f * f, f, f);
        float naturalTail = Math.fma(s, Math.fma(0.5f * f, f, series), Math.fma(-0.5f * f, f, f - natural));
        float whole = (float) e;
        float head = Math.fma(natural, LOG2_E, whole);
        float tail = Math.fma(natural, REST_OF_LOG2_E, Math.fma(natural, LOG2_E, whole - head));
        float logarithm = head + Math.fma(naturalTail, LOG2_E, tail);
        if (x >= Float.MIN_NORMAL) {
            return x <= Float.MAX_VALUE ? logarithm : x;
        }
        return x > -Float.MIN_NORMAL ? Float.NEGATIVE_INFINITY : Float.NaN;
    }

    /** The angle is in turns, so its reduction is exact. */
    @Defines("v_sin_f32")
    @Defines(value = "v_sin_f16", as = View.F16)
    static float sine(float turns) {
        float reduced = turns - FloatParts.nearestWhole(turns);
        float folded = Math.abs(reduced) > 0.25f ? FloatBits.withSignOf(0.5f, reduced) - reduced : reduced;
        return turns == 0 ? turns : sineWithinQuarterTurn(folded);
    }

    @Defines("v_cos_f32")
    @Defines(value = "v_cos_f16", as = View.F16)
    static float cosine(float turns) {
        return sineWithinQuarterTurn(0.25 - Math.abs(turns - FloatParts.nearestWhole(turns)));
    }

    /** Taylor's series. */
    private static float sineWithinQuarterTurn(double turns) {
        double x = turns * (2 * Math.PI);
        double t = x * x;
        double tail = 1d / 362_880 - t * (1d / 39_916_800 - t * (1d / 6_227_020_800L - t * (1d / 1_307_674_368_000L)));
        return (float) (x * (1 - t * (1d / 6 - t * (1d / 120 - t * (1d / 5040 - t * tail)))));
    }
}
