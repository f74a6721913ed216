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
    FP8_FNUZ(4, 3, 8, 0x7f, Minifloat.NEGATIVE_ZERO_IS_NAN),
    /** gfx942's E5M2: no infinity, and the code of -0 is the NaN. */
    BF8_FNUZ(5, 2, 16, 0x7f, Minifloat.NEGATIVE_ZERO_IS_NAN),
    /** OCP E4M3: no infinity, and a NaN of each sign. */
    FP8(4, 3, 7, 0x7e, 0),
    /** OCP E5M2, with IEEE's infinities and NaNs. */
    BF8(5, 2, 15, 0x7b, Minifloat.HAS_INFINITY),
    FP6(2, 3, 1, 0x1f, 0),
    BF6(3, 2, 3, 0x1f, 0),
    FP4(2, 1, 1, 0x7, 0);

    private static final int NEGATIVE_ZERO_IS_NAN = 1 << 24;
    private static final int HAS_INFINITY = 1 << 25;
    private static final int FLOAT_FRACTION_BITS = 23;
    private static final int FLOAT_BIAS = 127;
    private static final int FLOAT_INFINITY = 0x7f80_0000;
    private static final int FLOAT_NAN = 0x7fc0_0000;

    private final int layout;

    Minifloat(int exponentBits, int fractionBits, int bias, int largest, int specials) {
        layout = specials | largest << 16 | bias << 8 | exponentBits + fractionBits << 4 | fractionBits;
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
        int rebias = FLOAT_BIAS - bias(layout) << FLOAT_FRACTION_BITS;
        if (shifted >= 1 << FLOAT_FRACTION_BITS) {
            return sign | shifted + rebias;
        }
        // Adds the implicit one that a denormal lacks, and takes it away again in float arithmetic.
        int one = rebias + (1 << FLOAT_FRACTION_BITS);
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
        int lost = FLOAT_FRACTION_BITS - fractionBits(layout);
        int aligned = align(layout, bits);
        boolean sticky = aligned << shortfall(layout, bits) != significand(bits) && shortfall(layout, bits) > 0;
        int increment = (1 << lost - 1) - (sticky ? 0 : ~aligned >>> lost & 1);
        return finish(layout, bits, aligned + increment >>> lost, saturate);
    }

    /** Adds the top bits of {@code random} to the bits that are lost, and rounds toward zero. */
    public static int fromFloatStochastic(int layout, float value, int random, boolean saturate) {
        int bits = Float.floatToRawIntBits(value);
        int lost = FLOAT_FRACTION_BITS - fractionBits(layout);
        return finish(layout, bits, align(layout, bits) + (random >>> 32 - lost) >>> lost, saturate);
    }

    /** The magnitude with the format's exponent, denormal if need be, and still 23 bits of fraction. */
    private static int align(int layout, int bits) {
        int shortfall = shortfall(layout, bits);
        return shortfall > 0
                ? significand(bits) >>> shortfall
                : (bits & Integer.MAX_VALUE) - (FLOAT_BIAS - bias(layout) << FLOAT_FRACTION_BITS);
    }

    /** By how many binades a float lies below the format's normal numbers; at most enough to shift it all out. */
    private static int shortfall(int layout, int bits) {
        return Math.min(FLOAT_BIAS + 1 - bias(layout) - (bits >>> FLOAT_FRACTION_BITS & 0xff), 31);
    }

    private static int significand(int bits) {
        return bits & 0x7f_ffff | 1 << FLOAT_FRACTION_BITS;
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
        int limit = magnitude > FLOAT_INFINITY ? Integer.MAX_VALUE : saturate ? largest : largest + 1;
        return sign | Math.min(Math.min(rounded, limit), magnitudeMask(layout));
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
