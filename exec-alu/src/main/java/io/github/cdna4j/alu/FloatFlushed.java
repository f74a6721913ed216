package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Rounding;

/** The commonest opcodes on floats, for a MODE that flushes sources and results, in one pass over the lanes. */
final class FloatFlushed {
    private FloatFlushed() {}

    @Defines("v_add_f32 flush")
    static float add(float a, float b, Rounding rounding) {
        return flush(FloatArithmetic.add(flush(a), flush(b), rounding));
    }

    @Defines("v_sub_f32 flush")
    static float subtract(float a, float b, Rounding rounding) {
        return flush(FloatArithmetic.subtract(flush(a), flush(b), rounding));
    }

    @Defines("v_subrev_f32 flush")
    static float subtractReversed(float a, float b, Rounding rounding) {
        return subtract(b, a, rounding);
    }

    @Defines("v_mul_f32 flush")
    static float multiply(float a, float b, Rounding rounding) {
        return flush(FloatArithmetic.multiply(flush(a), flush(b), rounding));
    }

    @Defines("v_fma_f32 flush")
    static float fma(float a, float b, float c, Rounding rounding) {
        return flush(FloatArithmetic.fma(flush(a), flush(b), flush(c), rounding));
    }

    /** Flushing keeps the order, so only the result needs it. */
    @Defines("v_max_f32 flush")
    static int max(int a, int b, Mode mode) {
        return Modifiers.flushSingle(FloatMinMax.maxOfSingles(a, b, mode));
    }

    @Defines("v_max3_f32 flush")
    static int max3(int a, int b, int c, Mode mode) {
        return Modifiers.flushSingle(FloatMinMax.max3OfSingles(a, b, c, mode));
    }

    static float flush(float x) {
        return Float.intBitsToFloat(Modifiers.flushSingle(Float.floatToRawIntBits(x)));
    }
}
