package io.github.cdna4j.generator;

/**
 * Bytecodes and JDK methods that have no vector operator over lanes of one size, restated in those that do. The lifter inlines
 * these like any other method. An input that one does not cover throws, which hands the lane to the plain loop.
 */
final class Lowerings {
    private static final int SIGN = Integer.MIN_VALUE;

    private Lowerings() {}

    // To the lifter, these three only move registers.

    static int low(long value) {
        return (int) value;
    }

    static int high(long value) {
        return (int) (value >>> 32);
    }

    static long pair(int low, int high) {
        return low & 0xffff_ffffL | (long) high << 32;
    }

    static long ladd(long a, long b) {
        int sum = low(a) + low(b);
        int carry = (low(a) & low(b) | (low(a) | low(b)) & ~sum) >>> 31;
        return pair(sum, high(a) + high(b) + carry);
    }

    static long lsub(long a, long b) {
        int difference = low(a) - low(b);
        int borrow = (~low(a) & low(b) | (~low(a) | low(b)) & difference) >> 31;
        return pair(difference, high(a) - high(b) + borrow);
    }

    static long lneg(long a) {
        return lsub(0, a);
    }

    static long land(long a, long b) {
        return pair(low(a) & low(b), high(a) & high(b));
    }

    static long lor(long a, long b) {
        return pair(low(a) | low(b), high(a) | high(b));
    }

    static long lxor(long a, long b) {
        return pair(low(a) ^ low(b), high(a) ^ high(b));
    }

    static long lshl(long a, int count) {
        int shifted = low(a) << count;
        return (count & 32) != 0 ? pair(0, shifted) : pair(shifted, high(a) << count | low(a) >>> 1 >>> ~count);
    }

    static long lushr(long a, int count) {
        int shifted = high(a) >>> count;
        return (count & 32) != 0 ? pair(shifted, 0) : pair(low(a) >>> count | high(a) << 1 << ~count, shifted);
    }

    static long lshr(long a, int count) {
        int shifted = high(a) >> count;
        return (count & 32) != 0
                ? pair(shifted, high(a) >> 31)
                : pair(low(a) >>> count | high(a) << 1 << ~count, shifted);
    }

    static long i2l(int a) {
        return pair(a, a >> 31);
    }

    static int l2i(long a) {
        return low(a);
    }

    static int i2b(int a) {
        return a << 24 >> 24;
    }

    static int i2s(int a) {
        return a << 16 >> 16;
    }

    static int i2c(int a) {
        return a & 0xffff;
    }

    static int ineg(int a) {
        return ~a + 1;
    }

    static float fneg(float a) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(a) ^ SIGN);
    }

    static double dneg(double a) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(a) ^ Long.MIN_VALUE);
    }

    static int f2i(float a) {
        int bits = Float.floatToRawIntBits(a);
        int magnitude = truncate(bits);
        require((bits & ~SIGN) < 0x4f00_0000);
        return (magnitude ^ bits >> 31) - (bits >> 31);
    }

    static long f2l(float a) {
        int bits = Float.floatToRawIntBits(a);
        require(bits >>> 23 < 159);
        return pair(truncate(bits), 0);
    }

    /** The whole part of a float's magnitude, if that is below 2^32. */
    private static int truncate(int bits) {
        return (bits << 8 | SIGN) >>> 1 >>> Math.min(157 - (bits >>> 23 & 0xff), 31) & notTop(bits)
                | (bits << 8 | SIGN) & ~notTop(bits);
    }

    private static int notTop(int bits) {
        return (bits >>> 23 & 0xff) - 158 >> 31;
    }

    static float l2f(long a) {
        require(high(a) == 0);
        return (float) (low(a) >>> 16) * 65536f + (float) (low(a) & 0xffff);
    }

    static double i2d(int a) {
        return Double.longBitsToDouble(pair(a ^ SIGN, 0x4330_0000)) - (0x1p52 + 0x1p31);
    }

    static double l2d(long a) {
        return i2d(high(a)) * 0x1p32 + (Double.longBitsToDouble(pair(low(a), 0x4330_0000)) - 0x1p52);
    }

    static int d2i(double a) {
        require(abs(a) < 0x1p31);
        int sign = high(Double.doubleToRawLongBits(a)) >> 31;
        return (low(Double.doubleToRawLongBits(floor(abs(a)) + 0x1p52)) ^ sign) - sign;
    }

    static double f2d(float a) {
        int bits = Float.floatToRawIntBits(a);
        int magnitude = bits & ~SIGN;
        require(magnitude == 0 || magnitude + 0x80_0000 >= 0x100_0000);
        int high = magnitude == 0 ? 0 : (magnitude >>> 3) + (896 << 20);
        return Double.longBitsToDouble(pair(bits << 29, high | bits & SIGN));
    }

    static float d2f(double a) {
        long bits = Double.doubleToRawLongBits(a);
        int magnitude = high(bits) & ~SIGN;
        boolean zero = (magnitude | low(bits)) == 0;
        require(zero || magnitude >= 897 << 20 && magnitude < 1151 << 20);
        int truncated = magnitude - (896 << 20) << 3 | low(bits) >>> 29;
        int roundsUp = (low(bits) & 0x1fff_ffff) + 0x0fff_ffff + (truncated & 1) >>> 29;
        return Float.intBitsToFloat((zero ? 0 : truncated + roundsUp) | high(bits) & SIGN);
    }

    static float abs(float a) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(a) & ~SIGN);
    }

    static double abs(double a) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(a) & Long.MAX_VALUE);
    }

    static double rint(double a) {
        require(abs(a) < 0x1p52);
        return Math.copySign(abs(a) + 0x1p52 - 0x1p52, a);
    }

    static double floor(double a) {
        double nearest = rint(a);
        return nearest > a ? nearest - 1 : nearest;
    }

    static double ceil(double a) {
        return -floor(-a);
    }

    private static void require(boolean covered) {
        if (!covered) {
            throw new ArithmeticException("left to the plain loop");
        }
    }
}
