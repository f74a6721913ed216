package io.github.cdna4j.matrix;

/** Bounds on the elements of an unpacked A or B, which can prove that a multiplication rounds nothing. */
final class Range {
    /** What {@link #exactLimit} returns when it has no proof. */
    static final float INEXACT = 0;

    /** Within so many binades of 1, no product or sum of products leaves the normal floats. */
    private static final int MODERATE = 48;

    private static final int FLOAT_FRACTION_BITS = 23;

    /** Whether no element is infinite or a NaN. The bounds mean nothing otherwise. */
    boolean finite;

    /** Every element is less than 2 to this power. */
    int top;

    /** Every element is a multiple of 2 to this power. */
    private int quantum;

    /**
     * Takes note of an input's magnitudes.
     *
     * @param union all of them, ORed; and in the sign bit, whether any element has the code of -0
     * @param least the least that is not zero
     */
    void set(Element element, Input input, int union, int least, int greatest) {
        finite = greatest <= element.largest
                && !(union < 0 && element.negativeZeroIsNan())
                && input.greatestScale != Input.NAN_SCALE;
        int usedFraction = Math.max(element.fractionBits - Integer.numberOfTrailingZeros(union), 0);
        top = greatest == 0 ? 0 : element.exponent(greatest) + 1 + input.greatestScale;
        quantum = greatest == 0 ? 0 : element.exponent(least) - usedFraction + input.leastScale;
    }

    /**
     * A power of two, L, such that all products are multiples of L / 2^23, and their magnitudes sum to less than L;
     * or {@link #INEXACT}. If C too holds only such multiples, none above L, then every partial sum is a float and no
     * alignment loses a bit, so any order of addition gives the result.
     */
    static float exactLimit(Range a, Range b, int depth) {
        int limit = a.quantum + b.quantum + FLOAT_FRACTION_BITS;
        boolean exact =
                a.isModerate() && b.isModerate() && a.top + b.top + Integer.numberOfTrailingZeros(depth) <= limit;
        return exact ? Float.intBitsToFloat(limit + Float.MAX_EXPONENT << FLOAT_FRACTION_BITS) : INEXACT;
    }

    private boolean isModerate() {
        return finite && top <= MODERATE && quantum >= -MODERATE;
    }
}
