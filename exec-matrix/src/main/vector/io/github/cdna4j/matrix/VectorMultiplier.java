package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.matrix.Product.RUN;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Multiplies ordinary operands with the Vector API. A vector holds columns of one row of D.
 *
 * <p>Vectors never leave the method that makes them, because one that crosses a call that is not inlined is allocated.
 * Such methods do not branch on data either: a branch not yet seen would throw their compiled code away.
 */
final class VectorMultiplier implements Shortcut {
    static final VectorSpecies<Integer> INTS =
            IntVector.SPECIES_PREFERRED.length() > RUN ? IntVector.SPECIES_512 : IntVector.SPECIES_PREFERRED;
    static final int WIDTH = INTS.length();

    /**
     * The class of the vectors. One that a loop carries is cast to it before each use. Otherwise JDK 17 takes its class
     * from a profile that all vector code shares, and allocates it if other code uses another width.
     */
    static final Class<? extends IntVector> INT_CLASS = INTS.vectorType().asSubclass(IntVector.class);

    private static final Class<? extends FloatVector> FLOAT_CLASS =
            INTS.withLanes(float.class).vectorType().asSubclass(FloatVector.class);

    /** Adding a small whole number to this float adds it to the float's bits. JDK 17 often fails to compile casts. */
    static final float WHOLE_BASE = 0x1.8p23f;

    static final int WHOLE_BASE_BITS = Float.floatToRawIntBits(WHOLE_BASE);

    private final int[] sums;
    private final VectorFactor a;
    private final VectorFactor b;
    private final VectorSteps steps;
    private final int[] wholeSums = new int[Product.MOST_ELEMENTS];

    VectorMultiplier(Stage stage) {
        this.sums = stage.sums;
        this.a = new VectorFactor(stage.a);
        this.b = new VectorFactor(stage.b);
        this.steps = new VectorSteps(a, b, sums);
    }

    @Override
    public boolean tryMultiply(Product product) {
        if (product.size < WIDTH) {
            return false;
        }
        return switch (product.arithmetic) {
            case DOUBLE -> VectorDoubles.tryMultiply(product, a.input, b.input, sums);
            case SINGLE -> multiplySingles(product);
            case INTEGER -> multiplyIntegers(product);
            case FUSED, PAIRED -> multiplyNarrowFloats(product);
        };
    }

    private boolean multiplySingles(Product product) {
        a.unpackSingles(product.a);
        b.unpackSingles(product.b);
        chain(product, sums);
        return greatestMagnitude(product.results()) < FusedSum.INFINITY;
    }

    private int greatestMagnitude(int count) {
        IntVector greatest = IntVector.zero(INTS);
        for (int i = 0; i < count; i += WIDTH) {
            greatest = INT_CLASS.cast(greatest).max(IntVector.fromArray(INTS, sums, i).and(Integer.MAX_VALUE));
        }
        return INT_CLASS.cast(greatest).reduceLanes(MAX);
    }

    private boolean multiplyIntegers(Product product) {
        if (product.saturates) {
            return false;
        }
        a.unpackBytes(product.a);
        b.unpackBytes(product.b);
        Arrays.fill(wholeSums, 0, product.results(), WHOLE_BASE_BITS);
        chain(product, wholeSums);
        addWholeSums(product.results());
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
        a.unpackNarrowFloats(product, product.a);
        b.unpackNarrowFloats(product, product.b);
        float limit = Range.exactLimit(a.range, b.range, product.depth);
        if (limit == Range.INEXACT || inexactBits(product.results(), limit) != 0) {
            return a.range.finite && b.range.finite && steps.tryMultiply(product);
        }
        chain(product, sums);
        return true;
    }

    /** Zero if all sums meet {@link Range#exactLimit}. Turns each -0 into +0, as every step does. */
    private int inexactBits(int count, float limit) {
        IntVector faults = IntVector.zero(INTS);
        for (int i = 0; i < count; i += WIDTH) {
            IntVector c = IntVector.fromArray(INTS, sums, i);
            INT_CLASS.cast(c.reinterpretAsFloats().add(0f).reinterpretAsInts()).intoArray(sums, i);
            IntVector magnitude = c.and(Integer.MAX_VALUE);
            IntVector rounded = magnitude
                    .min(Float.floatToRawIntBits(limit))
                    .reinterpretAsFloats()
                    .add(limit)
                    .sub(limit)
                    .reinterpretAsInts();
            faults = INT_CLASS.cast(faults).or(rounded.lanewise(XOR, magnitude));
        }
        return INT_CLASS.cast(faults).reduceLanes(OR);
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
                    row0 = y.fma(IntVector.broadcast(INTS, left[ofA + term]).reinterpretAsFloats(), FLOAT_CLASS.cast(row0));
                    row1 = y.fma(IntVector.broadcast(INTS, left[ofA + term + 1]).reinterpretAsFloats(), FLOAT_CLASS.cast(row1));
                    row2 = y.fma(IntVector.broadcast(INTS, left[ofA + term + 2]).reinterpretAsFloats(), FLOAT_CLASS.cast(row2));
                    row3 = y.fma(IntVector.broadcast(INTS, left[ofA + term + 3]).reinterpretAsFloats(), FLOAT_CLASS.cast(row3));
                }
                FLOAT_CLASS.cast(row0).reinterpretAsInts().intoArray(totals, at);
                INT_CLASS.cast(FLOAT_CLASS.cast(row1).reinterpretAsInts()).intoArray(totals, at + LANES);
                INT_CLASS.cast(FLOAT_CLASS.cast(row2).reinterpretAsInts()).intoArray(totals, at + 2 * LANES);
                INT_CLASS.cast(FLOAT_CLASS.cast(row3).reinterpretAsInts()).intoArray(totals, at + 3 * LANES);
            }
        }
    }
}
