package io.github.cdna4j.isa;

/** Where a register lives. */
public enum RegisterFile {
    /** Vector registers. */
    VGPR,
    /** Accumulation registers. */
    AGPR,
    /** SGPRs and the named scalar registers, by hardware operand number: vcc is 106, m0 124, exec 126. */
    SCALAR
}
