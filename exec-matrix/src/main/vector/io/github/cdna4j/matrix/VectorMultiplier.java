package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.matrix.Lanes.INTS;
import static io.github.cdna4j.matrix.Lanes.WHOLE_BASE_BITS;
import static io.github.cdna4j.matrix.Lanes.WIDTH;
import static io.github.cdna4j.matrix.Product.RUN;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Multiplies ordinary operands with the Vector API, as a series of {@link Loop}s. */
final class VectorMultiplier implements Shortcut {
    private final int[] sums;
    private final VectorFactor a;
    private final VectorFactor b;
    private final VectorSteps steps;
    private final VectorDoubles doubles;
    private final int[] wholeSums = new int[Product.MOST_ELEMENTS];

    private final Loop chain = (product, _) -> chain(product, totals(product));
    private final Loop findGreatest = (product, _) -> findGreatest(product.results());
    private final Loop addWholeSums = (product, _) -> addWholeSums(product.results());
    private final Loop findInexactBits = (product, _) -> findInexactBits(product.results());
    private int greatestMagnitude;
    private float limit;
    private int inexactBits;

    VectorMultiplier(Stage stage) {
        this.sums = stage.sums;
        this.a = new VectorFactor(stage.a, true);
        this.b = new VectorFactor(stage.b, false);
        this.steps = new VectorSteps(a, b, sums);
        this.doubles = new VectorDoubles(stage);
    }

    @Override
    public boolean tryMultiply(Product product) {
        if (product.size < WIDTH) {
            return false;
        }
        return switch (product.arithmetic) {
            case DOUBLE -> doubles.tryMultiply(product);
            case SINGLE -> multiplySingles(product);
            case INTEGER -> multiplyIntegers(product);
            case FUSED, PAIRED -> multiplyNarrowFloats(product);
        };
    }

    private boolean multiplySingles(Product product) {
        Loop.apart(a.unpackSingles, product);
        Loop.apart(b.unpackSingles, product);
        Loop.apart(chain, product);
        Loop.apart(findGreatest, product);
        return greatestMagnitude < FusedSum.INFINITY;
    }

    private void findGreatest(int count) {
        IntVector greatest = IntVector.zero(INTS);
        for (int i = 0; i < count; i += WIDTH) {
            greatest = greatest.max(IntVector.fromArray(INTS, sums, i).and(Integer.MAX_VALUE));
        }
        greatestMagnitude = greatest.reduceLanes(MAX);
    }

    /** The products of one instruction sum to at most 2^20, which floats hold exactly. */
    private boolean multiplyIntegers(Product product) {
        if (product.saturates) {
            return false;
        }
        Loop.apart(a.unpackBytes, product);
        Loop.apart(b.unpackBytes, product);
        Arrays.fill(wholeSums, 0, product.results(), WHOLE_BASE_BITS);
        Loop.apart(chain, product);
        Loop.apart(addWholeSums, product);
        return true;
    }

    private void addWholeSums(int count) {
        for (int i = 0; i < count; i += WIDTH) {
            IntVector.fromArray(INTS, wholeSums, i)
                    .sub(WHOLE_BASE_BITS)
                    .add(IntVector.fromArray(INTS, sums, i))
                    .intoArray(sums, i);
        }
    }

    private boolean multiplyNarrowFloats(Product product) {
        a.unpackNarrowFloats(product);
        b.unpackNarrowFloats(product);
        if (!isExact(product)) {
            return a.range.finite && b.range.finite && steps.tryMultiply(product);
        }
        Loop.apart(a.join, product);
        Loop.apart(b.join, product);
        Loop.apart(chain, product);
        return true;
    }

    private boolean isExact(Product product) {
        limit = Range.exactLimit(a.range, b.range, product.depth);
        if (limit == Range.INEXACT) {
            return false;
        }
        Loop.apart(findInexactBits, product);
        return inexactBits == 0;
    }

    /** Finds none if all sums meet {@link Range#exactLimit}. Turns each -0 into +0, as every step does. */
    private void findInexactBits(int count) {
        float bound = limit;
        IntVector faults = IntVector.zero(INTS);
        for (int i = 0; i < count; i += WIDTH) {
            IntVector c = IntVector.fromArray(INTS, sums, i);
            c.reinterpretAsFloats().add(0f).reinterpretAsInts().intoArray(sums, i);
            IntVector magnitude = c.and(Integer.MAX_VALUE);
            IntVector rounded = magnitude
                    .min(Float.floatToRawIntBits(bound))
                    .reinterpretAsFloats()
                    .add(bound)
                    .sub(bound)
                    .reinterpretAsInts();
            faults = faults.or(rounded.lanewise(XOR, magnitude));
        }
        inexactBits = faults.reduceLanes(OR);
    }

    private int[] totals(Product product) {
        return product.arithmetic == Arithmetic.INTEGER ? wholeSums : sums;
    }

    /** Adds each product in turn with a float FMA, to totals that are the bits of floats. */
    private void chain(Product product, int[] totals) {
        int[] left = a.values;
        int[] right = b.values;
        int end = product.depth * RUN;
        for (int line = 0; line < product.lines; line += 4) {
            for (int j = 0; j < product.size; j += WIDTH) {
                int at = product.rowStarts[line] + j;
                int ofA = product.start(line);
                int ofB = product.start(product.column(line, j));
                FloatVector row0 = IntVector.fromArray(INTS, totals, at).reinterpretAsFloats();
                FloatVector row1 = IntVector.fromArray(INTS, totals, at + LANES).reinterpretAsFloats();
                FloatVector row2 =
                        IntVector.fromArray(INTS, totals, at + 2 * LANES).reinterpretAsFloats();
                FloatVector row3 =
                        IntVector.fromArray(INTS, totals, at + 3 * LANES).reinterpretAsFloats();
                for (int term = 0; term < end; term += RUN) {
                    FloatVector y = IntVector.fromArray(INTS, right, ofB + term).reinterpretAsFloats();
                    row0 = y.fma(IntVector.broadcast(INTS, left[ofA + term]).reinterpretAsFloats(), row0);
                    row1 = y.fma(IntVector.broadcast(INTS, left[ofA + term + 1]).reinterpretAsFloats(), row1);
                    row2 = y.fma(IntVector.broadcast(INTS, left[ofA + term + 2]).reinterpretAsFloats(), row2);
                    row3 = y.fma(IntVector.broadcast(INTS, left[ofA + term + 3]).reinterpretAsFloats(), row3);
                }
                row0.reinterpretAsInts().intoArray(totals, at);
                row1.reinterpretAsInts().intoArray(totals, at + LANES);
                row2.reinterpretAsInts().intoArray(totals, at + 2 * LANES);
                row3.reinterpretAsInts().intoArray(totals, at + 3 * LANES);
            }
        }
    }
}
