package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Operand.Register;
import org.jspecify.annotations.Nullable;

/** Where a dense A or B comes from, and what is done to it on the way. */
final class Source {
    private final int firstRow;
    private final int registers;
    private final int @Nullable [] lanes;
    private final Change change;
    private final @Nullable LaneSource scales;
    private final int scaleBit;

    /** What happens to each element. */
    enum Change {
        NONE,
        FLUSH_SINGLE,
        NEGATE_DOUBLE
    }

    private Source(Register register, int @Nullable [] lanes, Change change, @Nullable LaneSource scales, int bit) {
        this.firstRow = Wave.rowOf(register);
        this.registers = register.count();
        this.lanes = lanes;
        this.change = change;
        this.scales = scales;
        this.scaleBit = bit;
    }

    static Source of(Register register) {
        return changed(register, null, Change.NONE);
    }

    /** An operand in which each lane takes the part of the lane that an array names, or without one, its own. */
    static Source changed(Register register, int @Nullable [] lanes, Change change) {
        return new Source(register, lanes, change, null, 0);
    }

    /** An operand with block scales, which begin at a bit of their words. */
    static Source scaled(Register register, LaneSource scales, int bit) {
        return new Source(register, null, Change.NONE, scales, bit);
    }

    void fetch(Wave wave, Input input) {
        input.sparse = false;
        if (scales == null) {
            input.clearScales();
        } else {
            input.setScales(scales.lanes(wave), scaleBit);
        }
        if (lanes == null && change == Change.NONE) {
            input.use(wave.rows, firstRow);
            return;
        }
        for (int register = 0; register < registers; register++) {
            int[] from = wave.rows[firstRow + register];
            int[] to = input.copy[register];
            for (int lane = 0; lane < LANES; lane++) {
                to[lane] = change(from[lanes == null ? lane : lanes[lane]], register);
            }
        }
        input.use(input.copy, 0);
    }

    private int change(int word, int register) {
        if (change == Change.FLUSH_SINGLE && (word & FusedSum.INFINITY) == 0) {
            return word & Integer.MIN_VALUE;
        }
        return change == Change.NEGATE_DOUBLE && register == 1 ? word ^ Integer.MIN_VALUE : word;
    }
}
