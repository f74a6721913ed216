package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.matrix.VectorMultiplier.INTS;
import static io.github.cdna4j.matrix.VectorMultiplier.WIDTH;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** A or B, unpacked by vector loops in the order of {@link Product}. */
final class VectorFactor {
    /** Fraction bits of a significand, so that a product has those of {@link FusedSum}. */
    private static final int FRACTION_BITS = FusedSum.FRACTION_BITS / 2;

    /** Signed significands; or, at times, packed elements or the bits of floats. */
    final int[] words = new int[Product.MOST_ELEMENTS];

    final int[] exponents = new int[Product.MOST_ELEMENTS];
    final Range range = new Range();
    final Input input;

    VectorFactor(Input input) {
        this.input = input;
    }

    /** Puts each element in the top bits of its word. */
    void gather(Product.Factor factor) {
        for (int item = 0; item < factor.items; item++) {
            int[] low = input.register(factor.lowRegister(item));
            int[] high = input.register(factor.highRegister(item));
            int shift = factor.shift(item);
            for (int lane = 0; lane < LANES; lane += WIDTH) {
                IntVector.fromArray(INTS, high, lane)
                        .lanewise(LSHL, shift)
                        .or(IntVector.fromArray(INTS, low, lane).lanewise(LSHR, -shift))
                        .intoArray(words, factor.place(item, lane));
            }
        }
    }

    /** Splits gathered floats into significands and exponents, and sets the range. */
    void split(Product product, Element element) {
        int unused = Integer.SIZE - element.magnitudeBits;
        int fractionBits = element.fractionBits;
        int bias = element.bias;
        int[] scales = input.scales;
        IntVector union = IntVector.zero(INTS);
        IntVector greatest = union;
        IntVector leastLessOne = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        for (int place = 0; place < product.elements(); place += WIDTH) {
            IntVector word = IntVector.fromArray(INTS, words, place);
            IntVector magnitude = word.add(word).lanewise(LSHR, unused);
            IntVector lessOne = magnitude.sub(1);
            IntVector zero = lessOne.lanewise(ASHR, 31);
            IntVector sign = word.lanewise(ASHR, 31);
            IntVector binade = magnitude.lanewise(LSHR, fractionBits).max(1).sub(1);
            magnitude
                    .sub(binade.lanewise(LSHL, fractionBits))
                    .lanewise(LSHL, FRACTION_BITS - fractionBits)
                    .lanewise(XOR, sign)
                    .sub(sign)
                    .intoArray(words, place);
            binade.add(1 - bias)
                    .add(IntVector.fromArray(INTS, scales, product.scaleLane(place)))
                    .add(zero.and(FusedSum.ZERO_EXPONENT))
                    .intoArray(exponents, place);
            // No magnitude has its top bit set, so that bit of the union tells of a -0.
            union = union.or(magnitude).or(word.and(zero).and(Integer.MIN_VALUE));
            greatest = greatest.max(magnitude);
            leastLessOne = leastLessOne.min(lessOne.and(Integer.MAX_VALUE));
        }
        int all = union.reduceLanes(OR);
        int least = leastLessOne.reduceLanes(MIN) + 1;
        range.set(element, input, all & Integer.MAX_VALUE, least, greatest.reduceLanes(MAX), all < 0);
    }

    /** Joins significands and moderate exponents into floats. */
    void join(int count) {
        for (int place = 0; place < count; place += WIDTH) {
            FloatVector unit = IntVector.fromArray(INTS, exponents, place)
                    .add(Float.MAX_EXPONENT - FRACTION_BITS)
                    .max(1)
                    .lanewise(LSHL, 23)
                    .reinterpretAsFloats();
            unit.mul(IntVector.fromArray(INTS, words, place).convert(I2F, 0).reinterpretAsFloats())
                    .reinterpretAsInts()
                    .intoArray(words, place);
        }
    }

    /** Turns gathered bytes into floats. */
    void convertBytes(int count) {
        for (int place = 0; place < count; place += WIDTH) {
            IntVector.fromArray(INTS, words, place)
                    .lanewise(ASHR, 24)
                    .convert(I2F, 0)
                    .reinterpretAsInts()
                    .intoArray(words, place);
        }
    }
}
