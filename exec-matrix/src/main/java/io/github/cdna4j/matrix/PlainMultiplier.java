package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.number.Nans;
import java.util.Arrays;

/** Multiplies any operands, without the Vector API. */
final class PlainMultiplier {
    private final int[] sums;
    private final PlainFactor a;
    private final PlainFactor b;
    private final PlainSteps steps;
    private final double[] wide = new double[Product.MOST_ELEMENTS];

    PlainMultiplier(Stage stage) {
        this.sums = stage.sums;
        this.a = new PlainFactor(stage.a);
        this.b = new PlainFactor(stage.b);
        this.steps = new PlainSteps(a, b, sums);
    }

    /** Adds the product of the stage's inputs to its sums. */
    void multiply(Product product) {
        switch (product.arithmetic) {
            case DOUBLE -> multiplyDoubles(product);
            case SINGLE -> multiplySingles(product);
            case INTEGER -> multiplyIntegers(product);
            case FUSED, PAIRED -> multiplyNarrowFloats(product);
        }
    }

    private void multiplyDoubles(Product product) {
        a.unpackDoubles(product.a);
        b.unpackDoubles(product.b);
        for (int i = 0; i < product.results(); i++) {
            int low = i + (i & -LANES);
            wide[i] = PlainFactor.join(sums[low], sums[low + LANES]);
        }
        chainDoubles(product);
        for (int i = 0; i < product.results(); i++) {
            long bits = Double.isNaN(wide[i]) ? Nans.DEFAULT : Double.doubleToRawLongBits(wide[i]);
            int low = i + (i & -LANES);
            sums[low] = (int) bits;
            sums[low + LANES] = (int) (bits >>> 32);
        }
    }

    /** An f32 operand is one register, which holds one term of every line after another. */
    private void multiplySingles(Product product) {
        int[] left = a.input.register(0);
        int[] right = b.input.register(0);
        for (int term = 0; term < LANES; term += product.lines) {
            for (int line = 0; line < product.lines; line++) {
                float x = Float.intBitsToFloat(left[term + line]);
                int row = product.rowStarts[line];
                int column = term + product.column(line, 0);
                for (int j = 0; j < product.size; j++) {
                    float y = Float.intBitsToFloat(right[column + j]);
                    float c = Float.intBitsToFloat(sums[row + j]);
                    int bits = Float.floatToRawIntBits(Math.fma(x, y, c));
                    sums[row + j] = FusedSum.isFinite(bits) ? bits : beyondFloats(x, y, c, product.saturates);
                }
            }
        }
    }

    private static int beyondFloats(float x, float y, float c, boolean saturates) {
        boolean overflowed = Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(c);
        return FusedSum.limit(FusedSum.bitsOf(Math.fma(x, y, c)), saturates && overflowed);
    }

    private void multiplyIntegers(Product product) {
        a.unpackBytes(product, product.a);
        b.unpackBytes(product, product.b);
        Arrays.fill(wide, 0, product.results(), 0);
        chainDoubles(product);
        for (int i = 0; i < product.results(); i++) {
            // A cast from a double saturates, and a sum of ints wraps.
            sums[i] = product.saturates ? (int) (sums[i] + wide[i]) : sums[i] + (int) wide[i];
        }
    }

    private void multiplyNarrowFloats(Product product) {
        a.unpackNarrowFloats(product, product.a);
        b.unpackNarrowFloats(product, product.b);
        float limit = Range.exactLimit(a.range, b.range, product.depth);
        if (limit == Range.INEXACT || !widenExactSums(product.results(), limit)) {
            steps.multiply(product);
            return;
        }
        chainDoubles(product);
        for (int i = 0; i < product.results(); i++) {
            sums[i] = Float.floatToRawIntBits((float) wide[i]);
        }
    }

    /** Copies the sums to doubles, with +0 for -0, if all meet {@link Range#exactLimit}. */
    private boolean widenExactSums(int count, float limit) {
        for (int i = 0; i < count; i++) {
            float c = Float.intBitsToFloat(sums[i]);
            float magnitude = Math.abs(c);
            if (magnitude > limit || magnitude + limit - limit != magnitude) {
                return false;
            }
            wide[i] = c + 0f;
        }
        return true;
    }

    private void chainDoubles(Product product) {
        DoubleChain.add(product, a.values, b.values, 0, product.depth, wide);
    }
}
