package io.github.cdna4j.alu;

import io.github.cdna4j.alu.Defines.View;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.number.Bf16;
import io.github.cdna4j.core.internal.number.Directed;
import io.github.cdna4j.core.internal.number.Half;

/** Conversions among floats of 16 bits and more. */
final class ConvertFloats {
    private ConvertFloats() {}

    @Defines("v_cvt_f64_f32")
    static double widen(float x) {
        return x;
    }

    @Defines("v_cvt_f32_f64")
    static float narrow(double x, Rounding rounding) {
        return rounding == Rounding.NEAREST_EVEN ? (float) x : Directed.toFloat(x, rounding);
    }

    @Defines("v_cvt_f32_f16")
    static int fromHalf(int half) {
        return FloatBits.quieted(Half.toFloatBits(half));
    }

    @Defines("v_cvt_f32_bf16")
    static int fromBf16(int bf16) {
        return Bf16.toFloatBits(bf16);
    }

    /** The view is there to select the rounding of halves. */
    @Defines(value = "v_cvt_f16_f32", as = View.F16)
    static int toHalf(int bits, Rounding rounding, Mode mode) {
        return Half.fromFloat(Float.intBitsToFloat(bits), rounding, mode.clampsHalfOverflow());
    }

    @Defines("v_cvt_pk_f16_f32")
    static int toHalves(float low, float high, Mode mode) {
        return toHalves(low, high, Rounding.NEAREST_EVEN, mode.clampsHalfOverflow());
    }

    @Defines("v_cvt_pkrtz_f16_f32")
    static int toHalvesTowardZero(float low, float high) {
        return toHalves(low, high, Rounding.TOWARD_ZERO, false);
    }

    private static int toHalves(float low, float high, Rounding rounding, boolean saturate) {
        return Half.fromFloat(low, rounding, saturate) | Half.fromFloat(high, rounding, saturate) << 16;
    }

    @Defines("v_cvt_pk_bf16_f32")
    static int toBf16s(float low, float high) {
        return Bf16.fromFloat(low) | Bf16.fromFloat(high) << 16;
    }

    @Defines("v_cvt_sr_f16_f32")
    static int toHalfStochastic(float x, int random, Mode mode) {
        return Half.fromFloatStochastic(x, random, mode.clampsHalfOverflow());
    }

    @Defines("v_cvt_sr_bf16_f32")
    static int toBf16Stochastic(float x, int random) {
        return Bf16.fromFloatStochastic(x, random);
    }

    @Defines("v_pack_b32_f16")
    static int pack(int low, int high) {
        return Modifiers.pack(low, high);
    }
}
