package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.matrix.Product.RUN;

import java.util.Arrays;

/** Takes the steps of {@link FusedSum} over unpacked operands, without the Vector API. */
final class PlainSteps {
    /** From here up, a product counts as infinite. */
    private static final int OVERFLOW_EXPONENT = 128;

    private final PlainFactor a;
    private final PlainFactor b;
    private final int[] sums;
    private final double[] weights = new double[Product.MOST_ELEMENTS];
    private final int[] dots = new int[Product.MOST_ELEMENTS];
    private final int[] tops = new int[Product.MOST_ELEMENTS];

    PlainSteps(PlainFactor a, PlainFactor b, int[] sums) {
        this.a = a;
        this.b = b;
        this.sums = sums;
    }

    void multiply(Product product) {
        a.findWeights(product.elements(), product.a.element);
        b.findWeights(product.elements(), product.b.element);
        boolean ordinary = a.range.finite && b.range.finite && a.range.top + b.range.top <= OVERFLOW_EXPONENT;
        int results = product.results();
        for (int term = 0; term < product.depth; term += product.step) {
            if (!ordinary) {
                addUnboundedProducts(product, term);
            }
            sumGroup(product, term, 0);
            if (product.arithmetic == Arithmetic.PAIRED) {
                sumGroup(product, term + product.group, results);
                joinGroups(results);
            }
            addDots(product);
        }
    }

    private void sumGroup(Product product, int firstTerm, int offset) {
        findTops(product, firstTerm, offset);
        for (int line = 0; line < product.lines; line++) {
            int ofA = product.start(line) + firstTerm * RUN;
            int row = offset + product.rowStarts[line];
            for (int j = 0; j < product.size; j += 4) {
                sumFour(ofA, product.start(product.column(line, j)) + firstTerm * RUN, product.group, row + j);
            }
        }
    }

    private void findTops(Product product, int firstTerm, int offset) {
        Arrays.fill(weights, 0, product.results(), 0);
        DoubleChain.add(product, a.weights, b.weights, firstTerm, product.group, weights);
        for (int i = 0; i < product.results(); i++) {
            tops[offset + i] = weights[i] == 0 ? FusedSum.NO_PRODUCT : Math.getExponent(weights[i]) >> 2;
        }
        if (a.input.isScaled() || b.input.isScaled()) {
            for (int line = 0; line < product.lines; line++) {
                int scale = a.input.scales[product.scaleLane(line, firstTerm)];
                for (int j = 0; j < product.size; j++) {
                    tops[offset + product.rowStarts[line] + j] +=
                            scale + b.input.scales[product.scaleLane(j, firstTerm)];
                }
            }
        }
    }

    /** Sums the products of a line of A with four lines of B. */
    private void sumFour(int ofA, int ofB, int terms, int result) {
        double scale0 = FusedSum.powerOfTwo(FusedSum.FRACTION_BITS - tops[result]);
        double scale1 = FusedSum.powerOfTwo(FusedSum.FRACTION_BITS - tops[result + 1]);
        double scale2 = FusedSum.powerOfTwo(FusedSum.FRACTION_BITS - tops[result + 2]);
        double scale3 = FusedSum.powerOfTwo(FusedSum.FRACTION_BITS - tops[result + 3]);
        double[] left = a.values;
        double[] right = b.values;
        int dot0 = 0;
        int dot1 = 0;
        int dot2 = 0;
        int dot3 = 0;
        for (int term = 0; term < terms * RUN; term += RUN) {
            // A cast truncates, and makes zero of the NaN that a sparse A's zeros may give.
            double x = left[ofA + term];
            dot0 += (int) (x * right[ofB + term] * scale0);
            dot1 += (int) (x * right[ofB + term + 1] * scale1);
            dot2 += (int) (x * right[ofB + term + 2] * scale2);
            dot3 += (int) (x * right[ofB + term + 3] * scale3);
        }
        dots[result] = dot0;
        dots[result + 1] = dot1;
        dots[result + 2] = dot2;
        dots[result + 3] = dot3;
    }

    private void joinGroups(int results) {
        for (int even = 0; even < results; even++) {
            int odd = even + results;
            int top = Math.max(tops[even], tops[odd]);
            dots[even] = FusedSum.align(dots[even], tops[even], top) + FusedSum.align(dots[odd], tops[odd], top);
            tops[even] = top;
        }
    }

    private void addDots(Product product) {
        for (int i = 0; i < product.results(); i++) {
            int c = sums[i];
            sums[i] = FusedSum.isFinite(c)
                    ? FusedSum.limit(FusedSum.add(c, dots[i], tops[i], product.reach), product.saturates)
                    : FusedSum.bitsOf(Float.intBitsToFloat(c));
        }
    }

    /** Makes each sum infinite or a NaN if a product of the step is. The step's other products then change nothing. */
    private void addUnboundedProducts(Product product, int firstTerm) {
        for (int item = 0; item < product.a.items; item++) {
            for (int lane = 0; lane < LANES; lane++) {
                int term = product.term(product.a.place(item, lane));
                boolean kept = !a.input.sparse || (a.input.kept[lane] >>> item & 1) != 0;
                if (kept && term >= firstTerm && term < firstTerm + product.step) {
                    addUnboundedProducts(product, term, lane % product.lines);
                }
            }
        }
    }

    private void addUnboundedProducts(Product product, int term, int line) {
        double x = a.values[product.start(line) + term * RUN];
        double bound = product.saturates ? Double.POSITIVE_INFINITY : FusedSum.powerOfTwo(OVERFLOW_EXPONENT);
        for (int j = 0; j < product.size; j++) {
            double exact = x * b.values[product.start(product.column(line, j)) + term * RUN];
            if (Double.isNaN(exact) || Math.abs(exact) >= bound) {
                int result = product.rowStarts[line] + j;
                sums[result] = FusedSum.bitsOf(Float.intBitsToFloat(sums[result]) + (float) exact);
            }
        }
    }
}
