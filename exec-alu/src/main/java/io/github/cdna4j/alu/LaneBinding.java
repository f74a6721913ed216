package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.isa.Operand.Register;
import java.util.List;

/**
 * Where a {@link LaneFunction} reads and writes. A lane's sources are read before its results are written, so they may
 * overlap freely.
 *
 * @param sources one for each dword of the parameters, low dword first; a boolean parameter has none
 * @param mask what a boolean parameter reads
 * @param resultRow the row of the value, or of its low dword
 * @param flagSlot the scalar pair that receives the flags, with zero for the lanes that are not active
 * @param active the lanes to compute; the others' rows are left as they are
 */
record LaneBinding(
        List<LaneSource> sources, ScalarSource mask, int resultRow, int flagSlot, ScalarSource active, Mode mode) {
    static final ScalarSource EXEC = ScalarSource.register(Register.EXEC);
    static final ScalarSource ALL_LANES = ScalarSource.constant(-1);
    static final ScalarSource NO_MASK = ScalarSource.constant(0);
}
