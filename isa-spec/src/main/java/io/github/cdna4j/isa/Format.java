package io.github.cdna4j.isa;

/** An opcode's home format: {@code v_add_f32} is VOP2 in all its encodings. */
public enum Format {
    /** Scalar, two sources. */
    SOP2,
    /** Scalar, with a 16-bit immediate. */
    SOPK,
    /** Scalar, one source. */
    SOP1,
    /** Scalar compare. */
    SOPC,
    /** Program control. */
    SOPP,
    /** Scalar memory. */
    SMEM,
    /** Vector, two sources. */
    VOP2,
    /** Vector, one source. */
    VOP1,
    /** Vector compare. */
    VOPC,
    /** Vector, with no 32-bit encoding. */
    VOP3,
    /** Packed and matrix arithmetic, and the AGPR moves {@code v_accvgpr_read} and {@code v_accvgpr_write}. */
    VOP3P,
    /** LDS. */
    DS,
    /** Untyped buffer memory. */
    MUBUF,
    /** Typed buffer memory. */
    MTBUF,
    /** FLAT, GLOBAL and SCRATCH. */
    FLAT
}
