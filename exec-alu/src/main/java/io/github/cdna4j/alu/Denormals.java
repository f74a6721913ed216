package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.isa.OperandType;

/** What an instruction does with denormal sources, or with a denormal result. */
enum Denormals {
    BY_MODE,
    KEEP,
    FLUSH;

    /** Whether a source of this type is flushed. For a packed type, ask about its {@link Types#element}. */
    boolean flushesInput(OperandType type, Mode mode) {
        return flushes(type, mode.flushesSingleInputs(), mode.flushesDoubleAndHalfInputs());
    }

    boolean flushesOutput(OperandType type, Mode mode) {
        return flushes(type, mode.flushesSingleOutputs(), mode.flushesDoubleAndHalfOutputs());
    }

    private boolean flushes(OperandType type, boolean singles, boolean doublesAndHalves) {
        if (this == KEEP || !type.isFloat()) {
            return false;
        }
        // MODE has no field for bfloat16.
        return this == FLUSH || (type == OperandType.F32 ? singles : type != OperandType.BF16 && doublesAndHalves);
    }
}
