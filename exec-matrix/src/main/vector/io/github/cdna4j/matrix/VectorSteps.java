package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.matrix.Product.RUN;
import static io.github.cdna4j.matrix.VectorMultiplier.INTS;
import static io.github.cdna4j.matrix.VectorMultiplier.INT_CLASS;
import static io.github.cdna4j.matrix.VectorMultiplier.WIDTH;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.FloatVector;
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
    private final int[] dots = new int[Product.MOST_ELEMENTS];
    private final int[] tops = new int[Product.MOST_ELEMENTS];

    VectorSteps(VectorFactor a, VectorFactor b, int[] sums) {
        this.a = a;
        this.b = b;
        this.sums = sums;
    }

    boolean tryMultiply(Product product) {
        int results = product.results();
        for (int term = 0; term < product.depth; term += product.step) {
            sumGroup(product, term, 0);
            if (product.arithmetic == Arithmetic.PAIRED) {
                sumGroup(product, term + product.group, results);
                joinGroups(results);
            }
            if (addDots(results, FusedSum.reach(product.arithmetic)) < 0) {
                return false;
            }
        }
        return true;
    }

    private void sumGroup(Product product, int firstTerm, int offset) {
        for (int line = 0; line < product.lines; line += 4) {
            int ofA = product.start(line) + firstTerm * RUN;
            for (int j = 0; j < product.size; j += WIDTH) {
                int ofB = product.start(product.column(line, j)) + firstTerm * RUN;
                sumFourRows(ofA, ofB, product.group * RUN, offset + product.rowStarts[line] + j);
            }
        }
    }

    /** A product p, with s = p >> 31, is shifted toward zero by (p + s >> shift) - s. */
    private void sumFourRows(int ofA, int ofB, int end, int at) {
        int[] left = a.significands;
        int[] leftExponents = a.exponents;
        IntVector top0 = IntVector.broadcast(INTS, FusedSum.NO_PRODUCT);
        IntVector top1 = top0;
        IntVector top2 = top0;
        IntVector top3 = top0;
        for (int term = 0; term < end; term += RUN) {
            IntVector exponent = IntVector.fromArray(INTS, b.exponents, ofB + term);
            top0 = INT_CLASS.cast(top0).max(exponent.add(leftExponents[ofA + term]));
            top1 = INT_CLASS.cast(top1).max(exponent.add(leftExponents[ofA + term + 1]));
            top2 = INT_CLASS.cast(top2).max(exponent.add(leftExponents[ofA + term + 2]));
            top3 = INT_CLASS.cast(top3).max(exponent.add(leftExponents[ofA + term + 3]));
        }
        IntVector dot0 = IntVector.zero(INTS);
        IntVector dot1 = dot0;
        IntVector dot2 = dot0;
        IntVector dot3 = dot0;
        for (int term = 0; term < end; term += RUN) {
            IntVector significand = IntVector.fromArray(INTS, b.significands, ofB + term);
            IntVector exponent = IntVector.fromArray(INTS, b.exponents, ofB + term);
            IntVector exact = significand.mul(left[ofA + term]);
            IntVector sign = exact.lanewise(ASHR, 31);
            IntVector shift = INT_CLASS.cast(top0).sub(exponent).sub(leftExponents[ofA + term]).min(31);
            dot0 = INT_CLASS.cast(dot0).add(exact.add(sign).lanewise(ASHR, shift).sub(sign));
            exact = significand.mul(left[ofA + term + 1]);
            sign = exact.lanewise(ASHR, 31);
            shift = INT_CLASS.cast(top1).sub(exponent).sub(leftExponents[ofA + term + 1]).min(31);
            dot1 = INT_CLASS.cast(dot1).add(exact.add(sign).lanewise(ASHR, shift).sub(sign));
            exact = significand.mul(left[ofA + term + 2]);
            sign = exact.lanewise(ASHR, 31);
            shift = INT_CLASS.cast(top2).sub(exponent).sub(leftExponents[ofA + term + 2]).min(31);
            dot2 = INT_CLASS.cast(dot2).add(exact.add(sign).lanewise(ASHR, shift).sub(sign));
            exact = significand.mul(left[ofA + term + 3]);
            sign = exact.lanewise(ASHR, 31);
            shift = INT_CLASS.cast(top3).sub(exponent).sub(leftExponents[ofA + term + 3]).min(31);
            dot3 = INT_CLASS.cast(dot3).add(exact.add(sign).lanewise(ASHR, shift).sub(sign));
        }
        INT_CLASS.cast(top0).intoArray(tops, at);
        INT_CLASS.cast(top1).intoArray(tops, at + LANES);
        INT_CLASS.cast(top2).intoArray(tops, at + 2 * LANES);
        INT_CLASS.cast(top3).intoArray(tops, at + 3 * LANES);
        INT_CLASS.cast(dot0).intoArray(dots, at);
        INT_CLASS.cast(dot1).intoArray(dots, at + LANES);
        INT_CLASS.cast(dot2).intoArray(dots, at + 2 * LANES);
        INT_CLASS.cast(dot3).intoArray(dots, at + 3 * LANES);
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

    /**
     * {@link FusedSum#add}, with the total in two parts: down to its 24th fraction bit, and the 8 bits below.
     *
     * @return a negative number if a total is huge or tiny
     */
    private int addDots(int results, int reach) {
        IntVector trouble = IntVector.zero(INTS);
        for (int i = 0; i < results; i += WIDTH) {
            IntVector c = IntVector.fromArray(INTS, sums, i);
            IntVector dot = IntVector.fromArray(INTS, dots, i);
            IntVector dotTop = IntVector.fromArray(INTS, tops, i);
            IntVector sign = c.lanewise(ASHR, 31);
            IntVector doubled = c.add(c);
            IntVector binade = doubled.lanewise(LSHR, 24).max(1).sub(1);
            IntVector exponent = binade.add(Float.MIN_EXPONENT);
            IntVector top = exponent.max(dotTop);
            IntVector lag = top.sub(exponent);
            IntVector lead = top.sub(dotTop);
            IntVector addend = doubled.sub(binade.lanewise(LSHL, 24))
                    .lanewise(XOR, sign)
                    .sub(sign)
                    .lanewise(ASHR, lag.min(31))
                    .and(lag.add(~reach).lanewise(ASHR, 31));
            IntVector high = dot.lanewise(ASHR, lead.min(31)).add(addend);
            IntVector near = lead.min(8);
            IntVector low = dot.lanewise(ASHR, lead.sub(near).min(31))
                    .lanewise(LSHL, near.neg().add(8));
            // The low bits of a total of 35 bits or more are zero already, so at most two need to be dropped.
            IntVector excess = high.lanewise(XOR, high.lanewise(ASHR, 31))
                    .lanewise(LSHR, 24)
                    .min(2);
            IntVector rest = high.and(0xfff)
                    .lanewise(LSHL, 8)
                    .or(low.and(IntVector.broadcast(INTS, 0xff).lanewise(LSHL, excess))
                            .and(0xff));
            FloatVector upper = high.lanewise(ASHR, 12)
                    .add(Float.floatToRawIntBits(UPPER_BASE))
                    .reinterpretAsFloats();
            FloatVector lower = rest.add(Float.floatToRawIntBits(LOWER_BASE)).reinterpretAsFloats();
            FloatVector total = upper.sub(UPPER_BASE + LOWER_BASE).add(lower);
            IntVector room = top.sub(LEAST_EXPONENT);
            INT_CLASS.cast(total.mul(room.max(0).add(1).lanewise(LSHL, 23).reinterpretAsFloats())
                    .reinterpretAsInts()).intoArray(sums, i);
            IntVector nonzero = high.abs().or(rest).neg();
            trouble = INT_CLASS.cast(trouble).or(top.neg().add(GREATEST_EXPONENT)).or(room.and(nonzero));
        }
        return INT_CLASS.cast(trouble).reduceLanes(OR);
    }
}
