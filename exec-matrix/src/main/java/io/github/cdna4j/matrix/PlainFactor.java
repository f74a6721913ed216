package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

/** A or B, unpacked by plain loops in the order of {@link Product}. A double holds every product exactly. */
final class PlainFactor {
    final double[] values = new double[Product.MOST_ELEMENTS];
    final int[] exponents = new int[Product.MOST_ELEMENTS];
    final Range range = new Range();
    final Input input;

    PlainFactor(Input input) {
        this.input = input;
    }

    /** Sets the values, scales included, and the range. */
    void unpack(Product product, Product.Factor factor) {
        Element element = factor.element;
        int unused = Integer.SIZE - element.magnitudeBits;
        int union = 0;
        int leastLessOne = Integer.MAX_VALUE;
        int greatest = 0;
        int negativeZero = 0;
        for (int item = 0; item < factor.items; item++) {
            int[] low = input.register(factor.lowRegister(item));
            int[] high = input.register(factor.highRegister(item));
            int shift = factor.shift(item);
            for (int lane = 0; lane < LANES; lane++) {
                int word = high[lane] << shift | low[lane] >>> -shift;
                int magnitude = word << 1 >>> unused;
                values[factor.place(item, lane)] = element.value(word);
                union |= magnitude;
                leastLessOne = Math.min(leastLessOne, magnitude - 1 & Integer.MAX_VALUE);
                greatest = Math.max(greatest, magnitude);
                negativeZero |= word & magnitude - 1;
            }
        }
        range.set(element, input, union, leastLessOne + 1, greatest, negativeZero < 0);
        if (input.isScaled()) {
            for (int place = 0; place < product.elements(); place++) {
                int scale = input.scales[product.scaleLane(place)];
                values[place] *= scale == Input.NAN_SCALE ? Double.NaN : FusedSum.powerOfTwo(scale);
            }
        }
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

    /** Sets the exponents of the values. */
    void findExponents(Product product, Element element) {
        int least = element.exponent(0);
        for (int place = 0; place < product.elements(); place++) {
            int exponent = Math.getExponent(values[place]);
            int denormal = least + input.scales[product.scaleLane(place)];
            exponents[place] = exponent < Double.MIN_EXPONENT ? FusedSum.ZERO_EXPONENT : Math.max(exponent, denormal);
        }
    }
}
