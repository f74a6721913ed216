package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.matrix.Lanes.INTS;
import static io.github.cdna4j.matrix.Lanes.WIDTH;
import static io.github.cdna4j.matrix.Product.RUN;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Multiplies doubles, whose halves lie in two registers. A vector of low halves and one of high halves make, by shifts
 * alone, a vector of the even columns and one of the odd columns. B and C are both kept in that order.
 */
final class VectorDoubles {
    private static final VectorSpecies<Double> DOUBLES = INTS.withLanes(double.class);
    private static final int MOST_RESULTS = 256;
    private static final long LOW = 0xffff_ffffL;
    private static final int HIGH_HALF_OF_INFINITY = 0x7ff0_0000;

    private final Input a;
    private final Input b;
    private final int[] sums;

    /** C, and then B. */
    private final double[] joined = new double[MOST_RESULTS + LANES];

    private final Loop join = (product, _) -> join(product.results() + LANES);
    private final Loop chain = (product, _) -> chain(product);
    private final Loop split = (product, _) -> split(product.results());
    private int greatestHighHalf;

    VectorDoubles(Stage stage) {
        this.a = stage.a;
        this.b = stage.b;
        this.sums = stage.sums;
    }

    /** Gives up if a result is infinite or a NaN. */
    boolean tryMultiply(Product product) {
        // B's registers follow C's, so that one loop joins both.
        System.arraycopy(b.register(0), 0, sums, 2 * product.results(), LANES);
        System.arraycopy(b.register(1), 0, sums, 2 * product.results() + LANES, LANES);
        Loop.apart(join, product);
        Loop.apart(chain, product);
        Loop.apart(split, product);
        return greatestHighHalf < HIGH_HALF_OF_INFINITY;
    }

    private void join(int count) {
        for (int i = 0; i < count; i += WIDTH) {
            int at = i + (i & -LANES);
            LongVector low = IntVector.fromArray(INTS, sums, at).reinterpretAsLongs();
            LongVector high = IntVector.fromArray(INTS, sums, at + LANES).reinterpretAsLongs();
            low.and(LOW).or(high.lanewise(LSHL, 32)).reinterpretAsDoubles().intoArray(joined, i);
            low.lanewise(LSHR, 32).or(high.and(~LOW)).reinterpretAsDoubles().intoArray(joined, i + WIDTH / 2);
        }
    }

    private void chain(Product product) {
        int[] low = a.register(0);
        int[] high = a.register(1);
        for (int line = 0; line < product.lines; line++) {
            for (int j = 0; j < product.size; j += WIDTH) {
                int at = product.rowStarts[line] + j;
                int column = product.results() + product.column(line, j);
                DoubleVector even = DoubleVector.fromArray(DOUBLES, joined, at);
                DoubleVector odd = DoubleVector.fromArray(DOUBLES, joined, at + WIDTH / 2);
                // Both f64 shapes have one run of lines.
                for (int term = 0; term < LANES; term += RUN) {
                    DoubleVector x =
                            DoubleVector.broadcast(DOUBLES, PlainFactor.join(low[term + line], high[term + line]));
                    even = x.fma(DoubleVector.fromArray(DOUBLES, joined, column + term), even);
                    odd = x.fma(DoubleVector.fromArray(DOUBLES, joined, column + term + WIDTH / 2), odd);
                }
                even.intoArray(joined, at);
                odd.intoArray(joined, at + WIDTH / 2);
            }
        }
    }

    private void split(int count) {
        IntVector greatest = IntVector.zero(INTS);
        for (int i = 0; i < count; i += WIDTH) {
            int at = i + (i & -LANES);
            LongVector even = DoubleVector.fromArray(DOUBLES, joined, i).reinterpretAsLongs();
            LongVector odd =
                    DoubleVector.fromArray(DOUBLES, joined, i + WIDTH / 2).reinterpretAsLongs();
            IntVector high = even.lanewise(LSHR, 32).or(odd.and(~LOW)).reinterpretAsInts();
            even.and(LOW).or(odd.lanewise(LSHL, 32)).reinterpretAsInts().intoArray(sums, at);
            high.intoArray(sums, at + LANES);
            greatest = greatest.max(high.and(Integer.MAX_VALUE));
        }
        greatestHighHalf = greatest.reduceLanes(MAX);
    }
}
