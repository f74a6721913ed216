package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.matrix.VectorMultiplier.INTS;
import static io.github.cdna4j.matrix.VectorMultiplier.INT_CLASS;
import static io.github.cdna4j.matrix.VectorMultiplier.WIDTH;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Multiplies doubles, whose halves lie in two registers. A vector of low halves and one of high halves make, by shifts
 * alone, a vector of the even columns and one of the odd columns.
 */
final class VectorDoubles {
    private static final VectorSpecies<Double> DOUBLES = INTS.withLanes(double.class);
    private static final Class<? extends DoubleVector> DOUBLE_CLASS = DOUBLES.vectorType().asSubclass(DoubleVector.class);
    private static final long LOW = 0xffff_ffffL;
    private static final int HIGH_HALF_OF_INFINITY = 0x7ff0_0000;

    private VectorDoubles() {}

    /** Gives up if a result is infinite or a NaN. */
    static boolean tryMultiply(Product product, Input a, Input b, int[] sums) {
        chain(product, a, b, sums);
        return greatestHighHalf(sums, product.results()) < HIGH_HALF_OF_INFINITY;
    }

    private static void chain(Product product, Input a, Input b, int[] sums) {
        int[] leftLow = a.register(0);
        int[] leftHigh = a.register(1);
        int[] rightLow = b.register(0);
        int[] rightHigh = b.register(1);
        for (int line = 0; line < product.lines; line++) {
            for (int j = 0; j < product.size; j += WIDTH) {
                int at = product.rowStarts[line] + (product.rowStarts[line] & -LANES) + j;
                int column = product.column(line, j);
                LongVector low = IntVector.fromArray(INTS, sums, at).reinterpretAsLongs();
                LongVector high = IntVector.fromArray(INTS, sums, at + LANES).reinterpretAsLongs();
                DoubleVector even = low.and(LOW).or(high.lanewise(LSHL, 32)).reinterpretAsDoubles();
                DoubleVector odd = low.lanewise(LSHR, 32).or(high.and(~LOW)).reinterpretAsDoubles();
                // Both f64 shapes have 16 lines.
                for (int term = 0; term < LANES; term += Product.RUN) {
                    DoubleVector x = DoubleVector.broadcast(
                            DOUBLES, PlainFactor.join(leftLow[term + line], leftHigh[term + line]));
                    low = IntVector.fromArray(INTS, rightLow, term + column).reinterpretAsLongs();
                    high = IntVector.fromArray(INTS, rightHigh, term + column).reinterpretAsLongs();
                    even = x.fma(low.and(LOW).or(high.lanewise(LSHL, 32)).reinterpretAsDoubles(), DOUBLE_CLASS.cast(even));
                    odd = x.fma(low.lanewise(LSHR, 32).or(high.and(~LOW)).reinterpretAsDoubles(), DOUBLE_CLASS.cast(odd));
                }
                LongVector evenBits = DOUBLE_CLASS.cast(even).reinterpretAsLongs();
                LongVector oddBits = DOUBLE_CLASS.cast(odd).reinterpretAsLongs();
                INT_CLASS.cast(evenBits.and(LOW)
                        .or(oddBits.lanewise(LSHL, 32))
                        .reinterpretAsInts()).intoArray(sums, at);
                INT_CLASS.cast(evenBits.lanewise(LSHR, 32)
                        .or(oddBits.and(~LOW))
                        .reinterpretAsInts()).intoArray(sums, at + LANES);
            }
        }
    }

    private static int greatestHighHalf(int[] sums, int count) {
        IntVector greatest = IntVector.zero(INTS);
        for (int i = 0; i < count; i += WIDTH) {
            greatest = INT_CLASS.cast(greatest).max(
                    IntVector.fromArray(INTS, sums, i + (i & -LANES) + LANES).and(Integer.MAX_VALUE));
        }
        return INT_CLASS.cast(greatest).reduceLanes(MAX);
    }
}
