package io.github.cdna4j.matrix;

import static io.github.cdna4j.matrix.Product.RUN;

/** Adds products to their totals one after another, with double FMAs. */
final class DoubleChain {
    private DoubleChain() {}

    /** Adds so many terms of unpacked operands to totals that are laid out as D is. */
    static void add(Product product, double[] left, double[] right, int firstTerm, int terms, double[] totals) {
        for (int line = 0; line < product.lines; line += 2) {
            int ofA = product.start(line) + firstTerm * RUN;
            int upper = product.rowStarts[line];
            int lower = product.rowStarts[line + 1];
            for (int j = 0; j < product.size; j += 4) {
                int ofB = product.start(product.column(line, j)) + firstTerm * RUN;
                addTile(left, ofA, right, ofB, terms, totals, upper + j, lower + j);
            }
        }
    }

    /** Two rows by four columns: as many totals as stay in sixteen registers, with their operands. */
    private static void addTile(
            double[] left, int ofA, double[] right, int ofB, int terms, double[] totals, int upper, int lower) {
        double upper0 = totals[upper];
        double upper1 = totals[upper + 1];
        double upper2 = totals[upper + 2];
        double upper3 = totals[upper + 3];
        double lower0 = totals[lower];
        double lower1 = totals[lower + 1];
        double lower2 = totals[lower + 2];
        double lower3 = totals[lower + 3];
        for (int term = 0; term < terms * RUN; term += RUN) {
            double x = left[ofA + term];
            double y = left[ofA + term + 1];
            upper0 = Math.fma(x, right[ofB + term], upper0);
            upper1 = Math.fma(x, right[ofB + term + 1], upper1);
            upper2 = Math.fma(x, right[ofB + term + 2], upper2);
            upper3 = Math.fma(x, right[ofB + term + 3], upper3);
            lower0 = Math.fma(y, right[ofB + term], lower0);
            lower1 = Math.fma(y, right[ofB + term + 1], lower1);
            lower2 = Math.fma(y, right[ofB + term + 2], lower2);
            lower3 = Math.fma(y, right[ofB + term + 3], lower3);
        }
        totals[upper] = upper0;
        totals[upper + 1] = upper1;
        totals[upper + 2] = upper2;
        totals[upper + 3] = upper3;
        totals[lower] = lower0;
        totals[lower + 1] = lower1;
        totals[lower + 2] = lower2;
        totals[lower + 3] = lower3;
    }
}
