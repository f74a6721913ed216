package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

/** A or B, unpacked by plain loops in the order of {@link Product}. A double holds every product exactly. */
final class PlainFactor {
    final double[] values = new double[Product.MOST_ELEMENTS];

    /**
     * 16 to the power of each element's exponent, scale apart; or zero for a zero. A group has at most 8 products, so
     * the sum of their weights shows the greatest exponent.
     */
    final double[] weights = new double[Product.MOST_ELEMENTS];

    final Range range = new Range();
    final Input input;

    private final int[] words = new int[Product.MOST_ELEMENTS];

    PlainFactor(Input input) {
        this.input = input;
    }

    /** Puts each element in the top bits of its word. */
    private void gather(Product.Factor factor) {
        for (int item = 0; item < factor.items; item++) {
            int[] low = input.register(factor.lowRegister(item));
            int[] high = input.register(factor.highRegister(item));
            int shift = factor.shift(item);
            for (int run = 0; run < LANES; run += Product.RUN) {
                int place = factor.place(item, run);
                for (int i = 0; i < Product.RUN; i++) {
                    words[place + i] = high[run + i] << shift | low[run + i] >>> -shift;
                }
            }
        }
    }

    void unpackBytes(Product product, Product.Factor factor) {
        gather(factor);
        for (int place = 0; place < product.elements(); place++) {
            values[place] = words[place] >> 24;
        }
    }

    /** Sets the values, scales included, and the range. */
    void unpackNarrowFloats(Product product, Product.Factor factor) {
        gather(factor);
        findRange(product.elements(), factor.element);
        if (range.finite) {
            convertFinite(product.elements(), factor.element);
        } else {
            for (int place = 0; place < product.elements(); place++) {
                values[place] = factor.element.value(words[place]);
            }
        }
        if (input.isScaled()) {
            for (int place = 0; place < product.elements(); place++) {
                int scale = input.scales[product.scaleLane(product.line(place), product.term(place))];
                values[place] *= scale == Input.NAN_SCALE ? Double.NaN : FusedSum.powerOfTwo(scale);
            }
        }
    }

    /** With its fields in those of a double, a finite element of any format is wrong only by its bias. */
    private void convertFinite(int count, Element element) {
        int below = Integer.SIZE - 1 - element.magnitudeBits;
        int magnitudeMask = Integer.MAX_VALUE & -1 << below;
        int widening = 52 - element.fractionBits - below;
        long fields = Long.MIN_VALUE | (long) magnitudeMask << widening;
        double rebias = FusedSum.powerOfTwo(Double.MAX_EXPONENT - element.bias);
        for (int place = 0; place < count; place++) {
            values[place] = Double.longBitsToDouble((long) words[place] << widening & fields) * rebias;
        }
    }

    private void findRange(int count, Element element) {
        int below = Integer.SIZE - 1 - element.magnitudeBits;
        int magnitudeMask = Integer.MAX_VALUE & -1 << below;
        int union = 0;
        int leastLessOne = Integer.MAX_VALUE;
        int greatest = 0;
        for (int place = 0; place < count; place++) {
            int magnitude = words[place] & magnitudeMask;
            union |= magnitude | words[place] & magnitude - 1 & Integer.MIN_VALUE;
            leastLessOne = Math.min(leastLessOne, magnitude - 1 & Integer.MAX_VALUE);
            greatest = Math.max(greatest, magnitude);
        }
        range.set(element, input, union >> below, leastLessOne + 1 >>> below, greatest >>> below);
    }

    /** Sets the values of doubles, which fill two registers. */
    void unpackDoubles(Product.Factor factor) {
        int[] low = input.register(0);
        int[] high = input.register(1);
        for (int lane = 0; lane < LANES; lane++) {
            values[factor.place(0, lane)] = join(low[lane], high[lane]);
        }
    }

    static double join(int low, int high) {
        return Double.longBitsToDouble((long) high << 32 | low & 0xffff_ffffL);
    }

    void findWeights(int count, Element element) {
        int unused = Integer.SIZE - element.magnitudeBits;
        for (int place = 0; place < count; place++) {
            int magnitude = words[place] << 1 >>> unused;
            long weight = Double.doubleToRawLongBits(FusedSum.powerOfTwo(4 * element.exponent(magnitude)));
            weights[place] = Double.longBitsToDouble(weight & -magnitude >> 31);
        }
    }
}
