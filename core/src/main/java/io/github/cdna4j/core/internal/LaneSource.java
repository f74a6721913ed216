package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.RegisterFile;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One dword of a vector instruction's operand, seen as a row of 64 lanes whatever it really is. */
public final class LaneSource {
    private static final int NONE = -1;

    private final int row;
    private final int scalar;
    private final int @Nullable [] constant;

    private LaneSource(int row, int scalar, int @Nullable [] constant) {
        this.row = row;
        this.scalar = scalar;
        this.constant = constant;
    }

    /** One of {@link Wave#rows}. */
    public static LaneSource row(int row) {
        return new LaneSource(row, NONE, null);
    }

    /** One of {@link Wave#scalars}, in every lane. */
    public static LaneSource scalar(int index) {
        return new LaneSource(NONE, index, null);
    }

    public static LaneSource constant(int value) {
        int[] lanes = new int[Wavefront.LANES];
        Arrays.fill(lanes, value);
        return new LaneSource(NONE, NONE, lanes);
    }

    /** Fixed values, one for each lane.  The array is copied. */
    public static LaneSource constant(int[] lanes) {
        return new LaneSource(NONE, NONE, lanes.clone());
    }

    /** One dword of an operand. Beyond its second, a constant is zero. */
    public static LaneSource of(Operand operand, int dword) {
        if (operand instanceof Register register && register.file() != RegisterFile.SCALAR) {
            return row(Wave.rowOf(register) + dword);
        }
        ScalarSource source = ScalarSource.of(operand);
        if (source.isConstant()) {
            return constant(dword < 2 ? (int) (source.constant() >> 32 * dword) : 0);
        }
        return scalar(source.index() + dword);
    }

    /** The lanes if they are the same in every run, which the caller must not change. */
    public int @Nullable [] constantLanes() {
        return constant;
    }

    /** The row that this reads, or -1. */
    public int row() {
        return row;
    }

    /** The scalar slot that this reads, or -1. */
    public int slot() {
        return scalar;
    }

    /** The lanes, which the caller must not change. */
    public int[] lanes(Wave wave) {
        if (row >= 0) {
            return wave.rows[row];
        }
        return constant != null ? constant : wave.workspace.broadcast(scalar, wave.scalars[scalar]);
    }
}
