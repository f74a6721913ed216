package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.matrix.Lanes.INTS;
import static io.github.cdna4j.matrix.Lanes.WIDTH;
import static io.github.cdna4j.matrix.Product.RUN;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.IntVector;

/** Takes the steps of {@link FusedSum} in 32-bit lanes, for sums that are neither huge nor tiny. */
final class VectorSteps {
    /** Up to this exponent a step cannot overflow. */
    private static final int GREATEST_EXPONENT = 120;

    /** From this exponent, the last of a total's 32 fraction bits is worth a normal float. */
    private static final int LEAST_EXPONENT = Float.MIN_EXPONENT + 32;

    /** Adding a number to the bits of these floats adds that many times 2^20, and that many times 1, to them. */
    private static final float UPPER_BASE = 0x1.8p43f;

    private static final float LOWER_BASE = 0x1p23f;

    private final VectorFactor a;
    private final VectorFactor b;

    private final int[] sums;

    /** The sums of products. */
    private final int[] dots = new int[Product.MOST_ELEMENTS];

    /** The exponents of the sums of products. */
    private final int[] tops = new int[Product.MOST_ELEMENTS];

    private final Loop findTops = this::findTops;
    private final Loop sumGroup = this::sumGroup;
    private final Loop joinGroups = (product, _) -> joinGroups(product.results());
    private final Loop addToC = (product, _) -> addToC(product.results(), product.reach);

    /** Negative if a total is huge, or tiny and not zero. */
    private int trouble;

    VectorSteps(VectorFactor a, VectorFactor b, int[] sums) {
        this.a = a;
        this.b = b;
        this.sums = sums;
    }

    boolean tryMultiply(Product product) {
        for (int term = 0; term < product.depth; term += product.step) {
            Loop.apart(findTops, product, term);
            Loop.apart(sumGroup, product, term);
            if (product.arithmetic == Arithmetic.PAIRED) {
                Loop.apart(findTops, product, term + product.group);
                Loop.apart(sumGroup, product, term + product.group);
                Loop.apart(joinGroups, product);
            }
            Loop.apart(addToC, product);
            if (trouble < 0) {
                return false;
            }
        }
        return true;
    }

    /** Where a group's results go: those of a step's second group follow those of its first. */
    private static int offset(Product product, int firstTerm) {
        return Integer.signum(firstTerm & product.step - 1) * product.results();
    }

    private void findTops(Product product, int firstTerm) {
        int[] left = a.exponents;
        int[] right = b.exponents;
        int end = product.group * RUN;
        IntVector none = IntVector.broadcast(INTS, FusedSum.NO_PRODUCT);
        for (int line = 0; line < product.lines; line += 4) {
            for (int j = 0; j < product.size; j += WIDTH) {
                int at = offset(product, firstTerm) + product.rowStarts[line] + j;
                int ofA = product.start(line) + firstTerm * RUN;
                int ofB = product.start(product.column(line, j)) + firstTerm * RUN;
                IntVector top0 = none;
                IntVector top1 = none;
                IntVector top2 = none;
                IntVector top3 = none;
                for (int term = 0; term < end; term += RUN) {
                    IntVector exponent = IntVector.fromArray(INTS, right, ofB + term);
                    top0 = top0.max(exponent.add(left[ofA + term]));
                    top1 = top1.max(exponent.add(left[ofA + term + 1]));
                    top2 = top2.max(exponent.add(left[ofA + term + 2]));
                    top3 = top3.max(exponent.add(left[ofA + term + 3]));
                }
                top0.intoArray(tops, at);
                top1.intoArray(tops, at + LANES);
                top2.intoArray(tops, at + 2 * LANES);
                top3.intoArray(tops, at + 3 * LANES);
            }
        }
    }

    /** A product p, with s = p >> 31, is shifted toward zero by (p + s >> shift) - s. */
    private void sumGroup(Product product, int firstTerm) {
        int[] left = a.significands;
        int[] leftExponents = a.exponents;
        int end = product.group * RUN;
        IntVector all = IntVector.broadcast(INTS, 31);
        for (int line = 0; line < product.lines; line += 2) {
            for (int j = 0; j < product.size; j += WIDTH) {
                int at = offset(product, firstTerm) + product.rowStarts[line] + j;
                int ofA = product.start(line) + firstTerm * RUN;
                int ofB = product.start(product.column(line, j)) + firstTerm * RUN;
                IntVector top0 = IntVector.fromArray(INTS, tops, at);
                IntVector top1 = IntVector.fromArray(INTS, tops, at + LANES);
                IntVector dot0 = IntVector.zero(INTS);
                IntVector dot1 = dot0;
                for (int term = 0; term < end; term += RUN) {
                    IntVector significand = IntVector.fromArray(INTS, b.significands, ofB + term);
                    IntVector exponent = IntVector.fromArray(INTS, b.exponents, ofB + term);
                    IntVector exact = significand.mul(left[ofA + term]);
                    IntVector sign = exact.lanewise(ASHR, 31);
                    IntVector shift =
                            top0.sub(exponent).sub(leftExponents[ofA + term]).min(all);
                    dot0 = dot0.add(exact.add(sign).lanewise(ASHR, shift).sub(sign));
                    exact = significand.mul(left[ofA + term + 1]);
                    sign = exact.lanewise(ASHR, 31);
                    shift = top1.sub(exponent)
                            .sub(leftExponents[ofA + term + 1])
                            .min(all);
                    dot1 = dot1.add(exact.add(sign).lanewise(ASHR, shift).sub(sign));
                }
                dot0.intoArray(dots, at);
                dot1.intoArray(dots, at + LANES);
            }
        }
    }

    private void joinGroups(int results) {
        for (int i = 0; i < results; i += WIDTH) {
            IntVector evenTop = IntVector.fromArray(INTS, tops, i);
            IntVector oddTop = IntVector.fromArray(INTS, tops, results + i);
            IntVector top = evenTop.max(oddTop);
            IntVector even = IntVector.fromArray(INTS, dots, i)
                    .lanewise(ASHR, top.sub(evenTop).min(31));
            IntVector odd = IntVector.fromArray(INTS, dots, results + i)
                    .lanewise(ASHR, top.sub(oddTop).min(31));
            even.add(odd).intoArray(dots, i);
            top.intoArray(tops, i);
        }
    }

    private void addToC(int results, int reach) {
        IntVector troubles = IntVector.zero(INTS);
        for (int i = 0; i < results; i += WIDTH) {
            IntVector c = IntVector.fromArray(INTS, sums, i);
            IntVector sign = c.lanewise(ASHR, 31);
            IntVector doubled = c.add(c);
            IntVector binade = doubled.lanewise(LSHR, 24).max(1).sub(1);
            IntVector ofC = binade.add(Float.MIN_EXPONENT);
            IntVector ofDot = IntVector.fromArray(INTS, tops, i);
            IntVector top = ofC.max(ofDot);
            IntVector lag = top.sub(ofC);
            IntVector aligned = doubled.sub(binade.lanewise(LSHL, 24))
                    .lanewise(XOR, sign)
                    .sub(sign)
                    .lanewise(ASHR, lag.min(31))
                    .and(lag.add(~reach).lanewise(ASHR, 31));

            // The total down to its 24th fraction bit, and its next 8 bits.
            IntVector dot = IntVector.fromArray(INTS, dots, i);
            IntVector lead = top.sub(ofDot);
            IntVector near = lead.min(8);
            IntVector high = dot.lanewise(ASHR, lead.min(31)).add(aligned);
            IntVector low = dot.lanewise(ASHR, lead.sub(near).min(31))
                    .lanewise(LSHL, IntVector.broadcast(INTS, 8).sub(near));
            // Bits beyond a total's first 32 are dropped. Where there are more than two, all are zero already.
            IntVector excess = high.lanewise(XOR, high.lanewise(ASHR, 31))
                    .lanewise(LSHR, 24)
                    .min(2);
            low = low.and(IntVector.broadcast(INTS, 0xff).lanewise(LSHL, excess));

            IntVector bits = high.or(low);
            troubles = troubles.or(top.sub(LEAST_EXPONENT).and(bits.or(bits.neg())))
                    .or(IntVector.broadcast(INTS, GREATEST_EXPONENT).sub(top));

            // The total's upper and lower 20 bits each make a float, so that adding them is the one rounding.
            IntVector rest = high.and(0xfff).lanewise(LSHL, 8).or(low.and(0xff));
            high.lanewise(ASHR, 12)
                    .add(Float.floatToRawIntBits(UPPER_BASE))
                    .reinterpretAsFloats()
                    .sub(UPPER_BASE + LOWER_BASE)
                    .add(rest.add(Float.floatToRawIntBits(LOWER_BASE)).reinterpretAsFloats())
                    .mul(top.add(1 - LEAST_EXPONENT).max(1).lanewise(LSHL, 23).reinterpretAsFloats())
                    .reinterpretAsInts()
                    .intoArray(sums, i);
        }
        trouble = troubles.reduceLanes(OR);
    }
}
