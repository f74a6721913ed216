package io.github.cdna4j.core.internal.number;

/** The scale of a block of small floats: a power of two from 2^-127 to 2^127, or NaN, in the low byte of an int. */
public final class E8m0 {
    public static final int BIAS = 127;
    public static final int NAN = 0xff;

    private E8m0() {}

    /** The scale that a float stands for. Only its exponent field counts. */
    public static int fromFloatBits(int bits) {
        return bits >>> 23 & 0xff;
    }

    public static float toFloat(int scale) {
        int code = scale & 0xff;
        // The top bit of the fraction makes both ends right: the denormal 2^-127, and a quiet NaN.
        return Float.intBitsToFloat(code << 23 | (code == 0 || code == NAN ? 0x40_0000 : 0));
    }

    /** One over the scale, which is exact. */
    public static float reciprocal(int scale) {
        return toFloat(2 * BIAS - scale);
    }
}
