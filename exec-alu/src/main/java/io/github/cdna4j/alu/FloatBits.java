package io.github.cdna4j.alu;

/**
 * Tests and small operations on the bits of floats. Where a method takes {@code infinity}, those bits say which format
 * is meant, and bits above the format's sign are ignored.
 */
final class FloatBits {
    static final int SINGLE_INFINITY = 0x7f80_0000;
    static final long DOUBLE_INFINITY = 0x7ff0_0000_0000_0000L;

    private FloatBits() {}

    static int magnitude(int bits, int infinity) {
        return bits & (infinity | infinity - 1);
    }

    static long magnitude(long bits, long infinity) {
        return bits & (infinity | infinity - 1);
    }

    static boolean isNan(int bits, int infinity) {
        return magnitude(bits, infinity) > infinity;
    }

    static boolean isNan(long bits, long infinity) {
        return magnitude(bits, infinity) > infinity;
    }

    static boolean isSignalling(long bits, long infinity) {
        return isNan(bits, infinity) && (bits & quietBit(infinity)) == 0;
    }

    static long quietBit(long infinity) {
        return (infinity & -infinity) >> 1;
    }

    static long signBit(long infinity) {
        return infinity + (infinity & -infinity);
    }

    /** Quiets a float's bits if they are a NaN. */
    static int quieted(int bits) {
        return isNan(bits, SINGLE_INFINITY) ? bits | 0x40_0000 : bits;
    }

    static int exponentField(int bits) {
        return bits >>> 23 & 0xff;
    }

    static int exponentField(long bits) {
        return (int) (bits >>> 52) & 0x7ff;
    }

    /** 2^n, for the n of a normal float. */
    static float singlePowerOfTwo(int n) {
        return Float.intBitsToFloat(n + 127 << 23);
    }

    /** 2^n, for the n of a normal double. */
    static double doublePowerOfTwo(int n) {
        return Double.longBitsToDouble(n + 1023L << 52);
    }

    /** Gives a value that is not negative the sign of another. */
    static float withSignOf(float magnitude, float sign) {
        return Float.intBitsToFloat(
                Float.floatToRawIntBits(magnitude) | Float.floatToRawIntBits(sign) & Integer.MIN_VALUE);
    }

    static double withSignOf(double magnitude, double sign) {
        return Double.longBitsToDouble(
                Double.doubleToRawLongBits(magnitude) | Double.doubleToRawLongBits(sign) & Long.MIN_VALUE);
    }

    static int clamp(int value, int lowest, int highest) {
        return Math.max(lowest, Math.min(value, highest));
    }
}
