package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.matrix.VectorMultiplier.INTS;
import static io.github.cdna4j.matrix.VectorMultiplier.INT_CLASS;
import static io.github.cdna4j.matrix.VectorMultiplier.WHOLE_BASE;
import static io.github.cdna4j.matrix.VectorMultiplier.WHOLE_BASE_BITS;
import static io.github.cdna4j.matrix.VectorMultiplier.WIDTH;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.IntVector;

/** A or B, unpacked by vector loops in the order of {@link Product}. */
final class VectorFactor {
    /** Fraction bits of a significand, so that a product has those of {@link FusedSum}. */
    private static final int FRACTION_BITS = FusedSum.FRACTION_BITS / 2;

    /** Added to the exponent of a zero, to keep its products below {@link FusedSum#NO_PRODUCT}. */
    private static final int ZERO_EXPONENT = -4096;

    /** The bits of floats. Those of a narrow format mean something only if its range is moderate. */
    final int[] values = new int[Product.MOST_ELEMENTS];

    /** Signed. */
    final int[] significands = new int[Product.MOST_ELEMENTS];

    final int[] exponents = new int[Product.MOST_ELEMENTS];
    final Range range = new Range();
    final Input input;

    private int unionOfMagnitudes;
    private int leastMagnitude;
    private int greatestMagnitude;

    VectorFactor(Input input) {
        this.input = input;
    }

    void unpackSingles(Product.Factor factor) {
        int[] register = input.register(0);
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            INT_CLASS.cast(IntVector.fromArray(INTS, register, lane)).intoArray(values, factor.place(0, lane));
        }
    }

    void unpackBytes(Product.Factor factor) {
        for (int item = 0; item < factor.items; item++) {
            int[] register = input.register(factor.lowRegister(item));
            int shift = factor.shift(item);
            for (int lane = 0; lane < LANES; lane += WIDTH) {
                INT_CLASS.cast(IntVector.fromArray(INTS, register, lane)
                        .lanewise(LSHL, shift)
                        .lanewise(ASHR, 24)
                        .add(WHOLE_BASE_BITS)
                        .reinterpretAsFloats()
                        .sub(WHOLE_BASE)
                        .reinterpretAsInts()).intoArray(values, factor.place(item, lane));
            }
        }
    }

    /** Sets the significands, the exponents with their scales, the values and the range. */
    void unpackNarrowFloats(Product product, Product.Factor factor) {
        split(product, factor);
        range.set(factor.element, input, unionOfMagnitudes, leastMagnitude, greatestMagnitude);
    }

    private void split(Product product, Product.Factor factor) {
        Element element = factor.element;
        int unused = Integer.SIZE - element.magnitudeBits;
        int fractionBits = element.fractionBits;
        int leastExponent = 1 - element.bias;
        int[] scales = input.scales;
        IntVector union = IntVector.zero(INTS);
        IntVector negativeZero = union;
        IntVector greatest = union;
        IntVector leastLessOne = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        for (int item = 0; item < factor.items; item++) {
            int[] low = input.register(factor.lowRegister(item));
            int[] high = input.register(factor.highRegister(item));
            int shift = factor.shift(item);
            for (int lane = 0; lane < LANES; lane += WIDTH) {
                int place = factor.place(item, lane);
                IntVector word = IntVector.fromArray(INTS, high, lane)
                        .lanewise(LSHL, shift)
                        .or(IntVector.fromArray(INTS, low, lane).lanewise(LSHR, -shift));
                IntVector magnitude = word.add(word).lanewise(LSHR, unused);
                IntVector lessOne = magnitude.sub(1);
                IntVector sign = word.lanewise(ASHR, 31);
                IntVector binade = magnitude.lanewise(LSHR, fractionBits).max(1).sub(1);
                IntVector significand = magnitude
                        .sub(binade.lanewise(LSHL, fractionBits))
                        .lanewise(LSHL, FRACTION_BITS - fractionBits)
                        .lanewise(XOR, sign)
                        .sub(sign);
                IntVector exponent = IntVector.fromArray(INTS, scales, product.scaleLane(lane, product.term(place)))
                        .add(leastExponent)
                        .add(binade);
                IntVector zero = lessOne.lanewise(ASHR, 31);
                IntVector whole = significand
                        .add(WHOLE_BASE_BITS)
                        .reinterpretAsFloats()
                        .sub(WHOLE_BASE)
                        .reinterpretAsInts();
                significand.intoArray(significands, place);
                exponent.add(zero.and(ZERO_EXPONENT)).intoArray(exponents, place);
                whole.add(exponent.sub(FRACTION_BITS).lanewise(LSHL, 23))
                        .and(zero.not())
                        .intoArray(values, place);
                union = INT_CLASS.cast(union).or(magnitude);
                negativeZero = INT_CLASS.cast(negativeZero).or(word.and(lessOne));
                greatest = INT_CLASS.cast(greatest).max(magnitude);
                leastLessOne = INT_CLASS.cast(leastLessOne).min(lessOne.and(Integer.MAX_VALUE));
            }
        }
        unionOfMagnitudes = INT_CLASS.cast(union).or(INT_CLASS.cast(negativeZero).and(Integer.MIN_VALUE)).reduceLanes(OR);
        leastMagnitude = INT_CLASS.cast(leastLessOne).reduceLanes(MIN) + 1;
        greatestMagnitude = INT_CLASS.cast(greatest).reduceLanes(MAX);
    }
}
