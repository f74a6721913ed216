package io.github.cdna4j.core.internal.number;

/** The top half of a float, held in the low half of an int. */
public final class Bf16 {
    private static final int QUIET = 0x40;

    private Bf16() {}

    /** The bits of the same value as a float. */
    public static int toFloatBits(int bf16) {
        return bf16 << 16;
    }

    public static float toFloat(int bf16) {
        return Float.intBitsToFloat(toFloatBits(bf16));
    }

    /** Rounds to nearest even. A NaN comes out quiet, with the top of its payload. */
    public static int fromFloat(float value) {
        int bits = Float.floatToRawIntBits(value);
        return addAndCut(bits, 0x7fff + (bits >>> 16 & 1));
    }

    /** Adds the top 16 bits of {@code random} to the bits that are lost, and rounds toward zero. */
    public static int fromFloatStochastic(float value, int random) {
        return addAndCut(Float.floatToRawIntBits(value), random >>> 16);
    }

    private static int addAndCut(int bits, int increment) {
        return (bits & 0x7fff_ffff) > 0x7f80_0000 ? bits >>> 16 | QUIET : bits + increment >>> 16;
    }
}
