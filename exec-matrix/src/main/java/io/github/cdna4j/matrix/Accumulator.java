package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Register;

/** Where C comes from, and where D goes. */
final class Accumulator {
    private final LaneSource[] addend;
    private final int firstRow;
    private final boolean negatesDoubles;
    private final Product product;
    private final MatrixTier tier;

    Accumulator(Operand c, Register d, Product product, boolean negatesDoubles) {
        this.addend = new LaneSource[d.count()];
        this.firstRow = Wave.rowOf(d);
        this.negatesDoubles = negatesDoubles;
        this.product = product;
        this.tier = MatrixTier.of(product.arithmetic);
        // Every element of a constant C has its value.
        int period = c instanceof Register ? addend.length : product.arithmetic == Arithmetic.DOUBLE ? 2 : 1;
        for (int register = 0; register < addend.length; register++) {
            addend[register] = register < period ? LaneSource.of(c, register) : addend[register - period];
        }
    }

    /** Sets the sums to C plus the product of the stage's inputs. */
    void multiply(Wave wave, Stage stage) {
        load(wave, stage.sums);
        if (tier.isReady(wave)) {
            if (stage.vector().tryMultiply(product)) {
                return;
            }
            load(wave, stage.sums);
        }
        stage.plain.multiply(product);
    }

    private void load(Wave wave, int[] sums) {
        for (int register = 0; register < addend.length; register++) {
            System.arraycopy(addend[register].lanes(wave), 0, sums, register * LANES, LANES);
        }
        if (negatesDoubles) {
            for (int i = 0; i < addend.length * LANES; i++) {
                sums[i] ^= (i & LANES) == 0 ? 0 : Integer.MIN_VALUE;
            }
        }
    }

    void store(Wave wave, int[] sums) {
        for (int register = 0; register < addend.length; register++) {
            System.arraycopy(sums, register * LANES, wave.rows[firstRow + register], 0, LANES);
        }
    }
}
