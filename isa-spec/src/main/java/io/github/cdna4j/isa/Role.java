package io.github.cdna4j.isa;

/** What an operand is to its instruction. */
public enum Role {
    /** The vector result, also of loads and returning atomics. */
    VDST,
    /** Any scalar result: of SALU, SMEM loads and returning atomics, compares, carries and lane reads. */
    SDST,
    /** The guide's S0. SOPK instructions that read their register field have it here too. */
    SRC0,
    /** The guide's S1; the constant of {@code v_fmamk}. */
    SRC1,
    /** The guide's S2; a carry-in, the mask of {@code v_cndmask} or the constant of {@code v_fmaak}. */
    SRC2,
    /** The vector address, or the index and offset of a buffer access. */
    ADDR,
    /** The data of a store or an atomic. */
    DATA0,
    /** The second data of a DS instruction. */
    DATA1,
    /** FLAT's SADDR, the base of a scalar access, or a buffer resource. */
    SBASE,
    /** The scalar offset of a scalar or buffer access. */
    SOFFSET,
    /** The block scales of matrix A. */
    SCALE_A,
    /** The block scales of matrix B. */
    SCALE_B
}
