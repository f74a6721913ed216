package io.github.cdna4j.matrix;

import io.github.cdna4j.core.internal.number.Nans;

/**
 * How CDNA3 adds a step's products to C, as MMA-Sim models it (Xie et al., arXiv:2511.10909); see docs/matrix.md.
 *
 * <p>The sum of a group of products is held as an int with 24 fraction bits, and the greatest of their exponents.
 */
final class FusedSum {
    static final int FRACTION_BITS = 24;

    /** The exponent of a sum whose products are all zero: below that of any other, even after block scales. */
    static final int NO_PRODUCT = -640;

    /** Every NaN result. */
    static final int NAN = Nans.toFloatBits(Nans.DEFAULT);

    static final int INFINITY = 0x7f80_0000;

    /** Fraction bits that the products' sum keeps when it is aligned to C. */
    private static final int WIDE_FRACTION_BITS = 32;

    /** The bits of a double beyond the 31 fraction bits that the total keeps before it is rounded. */
    private static final long EXCESS = (1 << 52 - 31) - 1;

    private FusedSum() {}

    /** By how many binades C may lie below the products and still count. */
    static int reach(Arithmetic arithmetic) {
        return arithmetic == Arithmetic.PAIRED ? 25 : Integer.MAX_VALUE;
    }

    static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((long) (exponent + Double.MAX_EXPONENT) << 52);
    }

    /** Aligns a sum to an exponent that is no less than its own, rounding down. */
    static int align(int sum, int exponent, int greater) {
        return sum >> Math.min(greater - exponent, 31);
    }

    /** Adds a sum of products to a finite float, given and returned as bits. */
    static int add(int c, int sum, int exponent, int reach) {
        int exponentOfC = Math.max(c >>> 23 & 0xff, 1) - Float.MAX_EXPONENT;
        int top = Math.max(exponentOfC, exponent);
        double addend =
                top - exponentOfC > reach ? 0 : Math.floor(Float.intBitsToFloat(c) * powerOfTwo(FRACTION_BITS - top));
        double products = Math.floor(sum * powerOfTwo(exponent - top + WIDE_FRACTION_BITS - FRACTION_BITS));
        double total = addend * (1 << WIDE_FRACTION_BITS - FRACTION_BITS) + products;
        if (top == Float.MIN_EXPONENT) {
            // A denormal total is not normalised, so it too keeps only 31 fraction bits.
            total = 2 * Math.floor(total / 2);
        }
        long bits = Double.doubleToRawLongBits(total);
        double roundedDown = Double.longBitsToDouble(bits + (bits >> 63 & EXCESS) & ~EXCESS);
        return Float.floatToRawIntBits((float) (roundedDown * powerOfTwo(top - WIDE_FRACTION_BITS)));
    }

    static boolean isFinite(int bits) {
        return (bits & INFINITY) != INFINITY;
    }

    /** The bits of a result of finite operands, which has overflowed if it is infinite. */
    static int limit(int bits, boolean saturates) {
        return saturates && !isFinite(bits) ? bits - 1 : bits;
    }

    /** The bits of a float, with the one NaN that matrix instructions return. */
    static int bitsOf(float value) {
        return Float.isNaN(value) ? NAN : Float.floatToRawIntBits(value);
    }
}
