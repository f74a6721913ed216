package io.github.cdna4j.core.internal.number;

import io.github.cdna4j.isa.Target;

/**
 * The floats of 8, 6 and 4 bits, each held in the low bits of an int. All have denormals.
 *
 * <p>The static methods take a format as its {@link #layout()}, so that they are straight-line code over primitives,
 * from which vector loops can be derived.
 */
public enum Minifloat {
    /** gfx942's E4M3: no infinity, and the code of -0 is the NaN. */
    FP8_FNUZ(Layouts.FP8_FNUZ),
    /** gfx942's E5M2: no infinity, and the code of -0 is the NaN. */
    BF8_FNUZ(Layouts.BF8_FNUZ),
    /** OCP E4M3: no infinity, and a NaN of each sign. */
    FP8(Layouts.FP8),
    /** OCP E5M2, with IEEE's infinities and NaNs. */
    BF8(Layouts.BF8),
    /** OCP E2M3. */
    FP6(Layouts.FP6),
    /** OCP E3M2. */
    BF6(Layouts.BF6),
    /** OCP E2M1. */
    FP4(Layouts.FP4);

    private static final int NEGATIVE_ZERO_IS_NAN = 1 << 24;
    private static final int HAS_INFINITY = 1 << 25;
    private static final int FLOAT_FRACTION_BITS = 23;
    private static final int FLOAT_BIAS = 127;
    private static final int FLOAT_INFINITY = 0x7f80_0000;
    private static final int FLOAT_NAN = 0x7fc0_0000;

    /** As constants that compilers fold: the largest finite code, the bias, the sign's place and the fraction's bits. */
    public static final class Layouts {
        public static final int FP8_FNUZ = 0x7f_08_7_3 | NEGATIVE_ZERO_IS_NAN;
        public static final int BF8_FNUZ = 0x7f_10_7_2 | NEGATIVE_ZERO_IS_NAN;
        public static final int FP8 = 0x7e_07_7_3;
        public static final int BF8 = 0x7b_0f_7_2 | HAS_INFINITY;
        public static final int FP6 = 0x1f_01_5_3;
        public static final int BF6 = 0x1f_03_5_2;
        public static final int FP4 = 0x07_01_3_1;

        private Layouts() {}
    }

    private final int layout;

    Minifloat(int layout) {
        this.layout = layout;
    }

    /** What "fp8" means on a target. */
    public static Minifloat fp8(Target target) {
        return target == Target.GFX942 ? FP8_FNUZ : FP8;
    }

    /** What "bf8" means on a target. */
    public static Minifloat bf8(Target target) {
        return target == Target.GFX942 ? BF8_FNUZ : BF8;
    }

    /** The whole description in one int. */
    public int layout() {
        return layout;
    }

    /** The width of a code. */
    public int bits() {
        return signPosition(layout) + 1;
    }

    public int fractionBits() {
        return fractionBits(layout);
    }

    public int bias() {
        return bias(layout);
    }

    /** The exact value. Bits above the code are ignored. */
    public float toFloat(int code) {
        return Float.intBitsToFloat(toFloatBits(layout, code));
    }

    /** The bits of the exact value as a float; a NaN is quiet, and has no payload. Bits above the code are ignored. */
    public static int toFloatBits(int layout, int code) {
        int sign = code >>> signPosition(layout) << 31;
        int magnitude = code & magnitudeMask(layout);
        if (magnitude > largest(layout)) {
            boolean infinite = (layout & HAS_INFINITY) != 0 && magnitude == largest(layout) + 1;
            return sign | (infinite ? FLOAT_INFINITY : FLOAT_NAN);
        }
        if (magnitude == 0 && (layout & NEGATIVE_ZERO_IS_NAN) != 0) {
            return sign == 0 ? 0 : sign | FLOAT_NAN;
        }
        int shifted = magnitude << FLOAT_FRACTION_BITS - fractionBits(layout);
        if (shifted >= 1 << FLOAT_FRACTION_BITS) {
            return sign | shifted + rebias(layout);
        }
        // Adds the implicit one that a denormal lacks, and takes it away again in float arithmetic.
        int one = smallestNormal(layout);
        return sign | Float.floatToRawIntBits(Float.intBitsToFloat(shifted + one) - Float.intBitsToFloat(one));
    }

    /**
     * Rounds to nearest even.
     *
     * @param saturate whether a value too large for the format gives the largest finite one, and not infinity or NaN.
     *     The formats of 6 and 4 bits have neither, so they always saturate, and a NaN gives their largest value too.
     */
    public static int fromFloat(int layout, float value, boolean saturate) {
        int bits = Float.floatToRawIntBits(value);
        int magnitude = bits & Integer.MAX_VALUE;
        int lost = FLOAT_FRACTION_BITS - fractionBits(layout);
        int rounded = magnitude - rebias(layout) + (1 << lost - 1) - 1 + (magnitude >> lost & 1) >> lost;
        if (magnitude < smallestNormal(layout)) {
            // The last place of this float is that of the format's denormals, so the addition does the rounding.
            int rounder = smallestNormal(layout) + (lost << FLOAT_FRACTION_BITS);
            rounded = Float.floatToRawIntBits(Math.abs(value) + Float.intBitsToFloat(rounder)) - rounder;
        }
        return finish(layout, bits, rounded, saturate);
    }

    /** Adds the top bits of {@code random} to the bits that are lost, and rounds toward zero. */
    public static int fromFloatStochastic(int layout, float value, int random, boolean saturate) {
        int bits = Float.floatToRawIntBits(value);
        int magnitude = bits & Integer.MAX_VALUE;
        int lost = FLOAT_FRACTION_BITS - fractionBits(layout);
        int aligned = magnitude - rebias(layout);
        if (magnitude < smallestNormal(layout)) {
            int binadesBelow = (smallestNormal(layout) >> FLOAT_FRACTION_BITS) - (magnitude >> FLOAT_FRACTION_BITS);
            aligned = (magnitude & 0x7f_ffff | 1 << FLOAT_FRACTION_BITS) >> Math.min(binadesBelow, 31);
        }
        return finish(layout, bits, aligned + (random >>> 32 - lost) >> lost, saturate);
    }

    private static int finish(int layout, int bits, int rounded, boolean saturate) {
        int sign = bits >>> 31 << signPosition(layout);
        int magnitude = bits & Integer.MAX_VALUE;
        int largest = largest(layout);
        if ((layout & NEGATIVE_ZERO_IS_NAN) != 0) {
            if (magnitude > FLOAT_INFINITY || (rounded > largest && !saturate)) {
                return largest + 1;
            }
            return rounded == 0 ? 0 : sign | Math.min(rounded, largest);
        }
        int code = magnitude > FLOAT_INFINITY ? magnitudeMask(layout) : Math.min(rounded, largest + (saturate ? 0 : 1));
        return sign | Math.min(code, magnitudeMask(layout));
    }

    /** What turns the format's exponent field into a float's. */
    private static int rebias(int layout) {
        return FLOAT_BIAS - bias(layout) << FLOAT_FRACTION_BITS;
    }

    /** As the bits of a float. */
    private static int smallestNormal(int layout) {
        return rebias(layout) + (1 << FLOAT_FRACTION_BITS);
    }

    private static int fractionBits(int layout) {
        return layout & 0xf;
    }

    private static int signPosition(int layout) {
        return layout >> 4 & 0xf;
    }

    private static int magnitudeMask(int layout) {
        return (1 << signPosition(layout)) - 1;
    }

    private static int bias(int layout) {
        return layout >> 8 & 0xff;
    }

    private static int largest(int layout) {
        return layout >> 16 & 0xff;
    }
}
