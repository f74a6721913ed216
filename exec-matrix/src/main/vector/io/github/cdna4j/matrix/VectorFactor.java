package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.matrix.Lanes.INTS;
import static io.github.cdna4j.matrix.Lanes.WHOLE_BASE;
import static io.github.cdna4j.matrix.Lanes.WHOLE_BASE_BITS;
import static io.github.cdna4j.matrix.Lanes.WIDTH;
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

    /** The bits of floats; or, until they are converted, packed elements in the top bits of their words. */
    final int[] values = new int[Product.MOST_ELEMENTS];

    /** Signed. */
    final int[] significands = new int[Product.MOST_ELEMENTS];

    final int[] exponents = new int[Product.MOST_ELEMENTS];
    final Range range = new Range();

    final Loop unpackSingles = (product, _) -> unpackSingles(factor(product));
    final Loop unpackBytes = (product, _) -> unpackBytes(factor(product));
    final Loop join = (product, _) -> join(product.elements());

    private final Loop gather = (product, _) -> gather(factor(product));
    private final Loop split = (product, _) -> split(product, factor(product).element);
    private final Input input;
    private final boolean isA;
    private int unionOfMagnitudes;
    private int leastMagnitude;
    private int greatestMagnitude;

    VectorFactor(Input input, boolean isA) {
        this.input = input;
        this.isA = isA;
    }

    private Product.Factor factor(Product product) {
        return isA ? product.a : product.b;
    }

    private void unpackSingles(Product.Factor factor) {
        int[] register = input.register(0);
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            IntVector.fromArray(INTS, register, lane).intoArray(values, factor.place(0, lane));
        }
    }

    private void unpackBytes(Product.Factor factor) {
        for (int item = 0; item < factor.items; item++) {
            int[] register = input.register(factor.lowRegister(item));
            int shift = factor.shift(item);
            for (int lane = 0; lane < LANES; lane += WIDTH) {
                IntVector.fromArray(INTS, register, lane)
                        .lanewise(LSHL, shift)
                        .lanewise(ASHR, 24)
                        .add(WHOLE_BASE_BITS)
                        .reinterpretAsFloats()
                        .sub(WHOLE_BASE)
                        .reinterpretAsInts()
                        .intoArray(values, factor.place(item, lane));
            }
        }
    }

    /** Sets the significands, the exponents with their scales, and the range. */
    void unpackNarrowFloats(Product product) {
        Loop.apart(gather, product);
        Loop.apart(split, product);
        range.set(factor(product).element, input, unionOfMagnitudes, leastMagnitude, greatestMagnitude);
    }

    private void gather(Product.Factor factor) {
        int unused = Integer.SIZE - factor.element.magnitudeBits;
        IntVector positive = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        IntVector union = IntVector.zero(INTS);
        IntVector negativeZero = union;
        IntVector greatest = union;
        IntVector leastLessOne = positive;
        for (int item = 0; item < factor.items; item++) {
            int[] low = input.register(factor.lowRegister(item));
            int[] high = input.register(factor.highRegister(item));
            int shift = factor.shift(item);
            for (int lane = 0; lane < LANES; lane += WIDTH) {
                IntVector word = IntVector.fromArray(INTS, high, lane)
                        .lanewise(LSHL, shift)
                        .or(IntVector.fromArray(INTS, low, lane).lanewise(LSHR, -shift));
                IntVector magnitude = word.add(word).lanewise(LSHR, unused);
                IntVector lessOne = magnitude.sub(1);
                word.intoArray(values, factor.place(item, lane));
                union = union.or(magnitude);
                negativeZero = negativeZero.or(word.and(lessOne));
                greatest = greatest.max(magnitude);
                leastLessOne = leastLessOne.min(lessOne.and(positive));
            }
        }
        unionOfMagnitudes = union.or(negativeZero.and(Integer.MIN_VALUE)).reduceLanes(OR);
        leastMagnitude = leastLessOne.reduceLanes(MIN) + 1;
        greatestMagnitude = greatest.reduceLanes(MAX);
    }

    private void split(Product product, Element element) {
        int unused = Integer.SIZE - element.magnitudeBits;
        int fractionBits = element.fractionBits;
        IntVector one = IntVector.broadcast(INTS, 1);
        for (int place = 0; place < product.elements(); place += WIDTH) {
            IntVector word = IntVector.fromArray(INTS, values, place);
            IntVector magnitude = word.add(word).lanewise(LSHR, unused);
            IntVector sign = word.lanewise(ASHR, 31);
            IntVector binade = magnitude.lanewise(LSHR, fractionBits).max(one).sub(one);
            magnitude
                    .sub(binade.lanewise(LSHL, fractionBits))
                    .lanewise(LSHL, FRACTION_BITS - fractionBits)
                    .lanewise(XOR, sign)
                    .sub(sign)
                    .intoArray(significands, place);
            binade.add(1 - element.bias)
                    .add(IntVector.fromArray(
                            INTS, input.scales, product.scaleLane(product.line(place), product.term(place))))
                    .add(magnitude.sub(one).lanewise(ASHR, 31).and(ZERO_EXPONENT))
                    .intoArray(exponents, place);
        }
    }

    /** Sets the values from significands and moderate exponents. */
    private void join(int count) {
        for (int place = 0; place < count; place += WIDTH) {
            // A float whose last place is worth the significand's, with room for the sign.
            IntVector base = IntVector.fromArray(INTS, exponents, place)
                    .max(Float.MIN_EXPONENT / 2)
                    .lanewise(LSHL, 23)
                    .add(WHOLE_BASE_BITS - (FRACTION_BITS << 23));
            base.add(IntVector.fromArray(INTS, significands, place))
                    .reinterpretAsFloats()
                    .sub(base.reinterpretAsFloats())
                    .reinterpretAsInts()
                    .intoArray(values, place);
        }
    }
}
