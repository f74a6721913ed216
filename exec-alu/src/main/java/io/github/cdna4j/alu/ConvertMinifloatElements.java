package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.number.E8m0;
import io.github.cdna4j.core.internal.number.Minifloat;
import io.github.cdna4j.core.internal.number.Minifloat.Layouts;

/** The stages that convert one small float. A definition for each format lets its layout fold into constants. */
final class ConvertMinifloatElements {
    private ConvertMinifloatElements() {}

    /** Only the exponent of a scale counts. */
    @Defines("scale")
    static float scale(int bits) {
        return E8m0.toFloat(E8m0.fromFloatBits(bits));
    }

    @Defines("scale inverse")
    static float inverseScale(int bits) {
        return E8m0.reciprocal(E8m0.fromFloatBits(bits));
    }

    @Defines("decode FP8_FNUZ")
    static float fromFp8Fnuz(int codes, int offset, float factor) {
        return decode(Layouts.FP8_FNUZ, codes >>> offset, factor);
    }

    @Defines("encode FP8_FNUZ")
    static int toFp8Fnuz(float value, float factor, Mode mode) {
        return encode(Layouts.FP8_FNUZ, value, factor, mode);
    }

    @Defines("decode BF8_FNUZ")
    static float fromBf8Fnuz(int codes, int offset, float factor) {
        return decode(Layouts.BF8_FNUZ, codes >>> offset, factor);
    }

    @Defines("encode BF8_FNUZ")
    static int toBf8Fnuz(float value, float factor, Mode mode) {
        return encode(Layouts.BF8_FNUZ, value, factor, mode);
    }

    @Defines("decode FP8")
    static float fromFp8(int codes, int offset, float factor) {
        return decode(Layouts.FP8, codes >>> offset, factor);
    }

    @Defines("encode FP8")
    static int toFp8(float value, float factor, Mode mode) {
        return encode(Layouts.FP8, value, factor, mode);
    }

    @Defines("decode BF8")
    static float fromBf8(int codes, int offset, float factor) {
        return decode(Layouts.BF8, codes >>> offset, factor);
    }

    @Defines("encode BF8")
    static int toBf8(float value, float factor, Mode mode) {
        return encode(Layouts.BF8, value, factor, mode);
    }

    @Defines("decode FP6")
    static float fromFp6(int codes, int offset, float factor) {
        return decode(Layouts.FP6, codes >>> offset, factor);
    }

    @Defines("encode FP6")
    static int toFp6(float value, float factor, Mode mode) {
        return encode(Layouts.FP6, value, factor, mode);
    }

    @Defines("decode BF6")
    static float fromBf6(int codes, int offset, float factor) {
        return decode(Layouts.BF6, codes >>> offset, factor);
    }

    @Defines("encode BF6")
    static int toBf6(float value, float factor, Mode mode) {
        return encode(Layouts.BF6, value, factor, mode);
    }

    @Defines("decode FP4")
    static float fromFp4(int codes, int offset, float factor) {
        return decode(Layouts.FP4, codes >>> offset, factor);
    }

    @Defines("encode FP4")
    static int toFp4(float value, float factor, Mode mode) {
        return encode(Layouts.FP4, value, factor, mode);
    }

    @Defines("encode stochastic")
    static int encodeStochastic(float value, float factor, int random, int layout, Mode mode) {
        return Minifloat.fromFloatStochastic(layout, scaled(value, factor), random, mode.clampsHalfOverflow());
    }

    private static float decode(int layout, int code, float factor) {
        return Float.intBitsToFloat(Minifloat.toFloatBits(layout, code)) * factor;
    }

    private static int encode(int layout, float value, float factor, Mode mode) {
        return Minifloat.fromFloat(layout, scaled(value, factor), mode.clampsHalfOverflow());
    }

    /** The sign is set apart, because Java leaves that of a NaN open, even after Math.abs. */
    private static float scaled(float value, float factor) {
        int magnitude = Float.floatToRawIntBits(value * factor) & Integer.MAX_VALUE;
        return FloatBits.withSignOf(Float.intBitsToFloat(magnitude), value);
    }
}
