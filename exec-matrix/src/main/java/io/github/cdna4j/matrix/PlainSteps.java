package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

/** Takes the steps of {@link FusedSum} over unpacked operands, without the Vector API. */
final class PlainSteps {
    /** From here up, a product counts as infinite. */
    private static final int OVERFLOW_EXPONENT = 128;

    private final PlainFactor a;
    private final PlainFactor b;
    private final int[] sums;
    private final int[] dots = new int[Product.MOST_ELEMENTS];
    private final int[] tops = new int[Product.MOST_ELEMENTS];

    PlainSteps(PlainFactor a, PlainFactor b, int[] sums) {
        this.a = a;
        this.b = b;
        this.sums = sums;
    }

    void multiply(Product product) {
        a.findExponents(product, product.a.element);
        b.findExponents(product, product.b.element);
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
        int from = firstTerm * product.lines;
        int to = from + product.group * product.lines;
        for (int line = 0; line < product.lines; line++) {
            int row = offset + product.rowStarts[line];
            int column = product.firstColumn(line) - line;
            for (int j = 0; j < product.size; j += 4) {
                sumFour(from + line, to, product.lines, column + j, row + j);
            }
        }
    }

    /** Sums the products of a line of A with four lines of B, the first of which lies so far beyond it. */
    private void sumFour(int from, int to, int stride, int distance, int result) {
        int[] leftExponents = a.exponents;
        int[] rightExponents = b.exponents;
        int top0 = FusedSum.NO_PRODUCT;
        int top1 = top0;
        int top2 = top0;
        int top3 = top0;
        for (int at = from; at < to; at += stride) {
            int exponent = leftExponents[at];
            top0 = Math.max(top0, exponent + rightExponents[at + distance]);
            top1 = Math.max(top1, exponent + rightExponents[at + distance + 1]);
            top2 = Math.max(top2, exponent + rightExponents[at + distance + 2]);
            top3 = Math.max(top3, exponent + rightExponents[at + distance + 3]);
        }
        tops[result] = top0;
        tops[result + 1] = top1;
        tops[result + 2] = top2;
        tops[result + 3] = top3;
        double scale0 = FusedSum.powerOfTwo(FusedSum.FRACTION_BITS - top0);
        double scale1 = FusedSum.powerOfTwo(FusedSum.FRACTION_BITS - top1);
        double scale2 = FusedSum.powerOfTwo(FusedSum.FRACTION_BITS - top2);
        double scale3 = FusedSum.powerOfTwo(FusedSum.FRACTION_BITS - top3);
        double[] left = a.values;
        double[] right = b.values;
        int dot0 = 0;
        int dot1 = 0;
        int dot2 = 0;
        int dot3 = 0;
        for (int at = from; at < to; at += stride) {
            // A cast truncates, and makes zero of the NaN that a sparse A's zeros may give.
            double x = left[at];
            dot0 += (int) (x * right[at + distance] * scale0);
            dot1 += (int) (x * right[at + distance + 1] * scale1);
            dot2 += (int) (x * right[at + distance + 2] * scale2);
            dot3 += (int) (x * right[at + distance + 3] * scale3);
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
        int reach = FusedSum.reach(product.arithmetic);
        for (int i = 0; i < product.results(); i++) {
            int c = sums[i];
            sums[i] = FusedSum.isFinite(c)
                    ? FusedSum.limit(FusedSum.add(c, dots[i], tops[i], reach), product.saturates)
                    : FusedSum.bitsOf(Float.intBitsToFloat(c));
        }
    }

    /** Makes each sum infinite or a NaN if a product of the step is. The step's other products then change nothing. */
    private void addUnboundedProducts(Product product, int firstTerm) {
        for (int item = 0; item < product.a.items; item++) {
            for (int lane = 0; lane < LANES; lane++) {
                int place = product.a.place(item, lane);
                int term = place / product.lines;
                boolean kept = !a.input.sparse || (a.input.kept[lane] >>> item & 1) != 0;
                if (kept && term >= firstTerm && term < firstTerm + product.step) {
                    addUnboundedProducts(product, term, place % product.lines);
                }
            }
        }
    }

    private void addUnboundedProducts(Product product, int term, int line) {
        int start = term * product.lines;
        double bound = product.saturates ? Double.POSITIVE_INFINITY : FusedSum.powerOfTwo(OVERFLOW_EXPONENT);
        for (int j = 0; j < product.size; j++) {
            double exact = a.values[start + line] * b.values[start + product.firstColumn(line) + j];
            if (Double.isNaN(exact) || Math.abs(exact) >= bound) {
                int result = product.rowStarts[line] + j;
                sums[result] = FusedSum.bitsOf(Float.intBitsToFloat(sums[result]) + (float) exact);
            }
        }
    }
}
