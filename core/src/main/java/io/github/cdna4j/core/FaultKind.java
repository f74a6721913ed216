package io.github.cdna4j.core;

import java.util.Locale;

/** Why a wavefront could not go on. */
public enum FaultKind {
    /** An access outside every allocation, a misaligned atomic, or a jump out of the code. */
    MEMORY_FAULT,
    /** Bytes that are no instruction of the target. */
    ILLEGAL_INSTRUCTION,
    /** An instruction or a mode that is not modelled. */
    UNSUPPORTED_INSTRUCTION,
    /** The kernel executed {@code s_trap} or halted itself. */
    TRAP,
    /** The run used up its instruction budget. */
    INSTRUCTION_LIMIT,
    /** The running thread was interrupted. */
    INTERRUPTED;

    /** The name used in reports, such as {@code memory-fault}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
