package io.github.cdna4j.isa;

/** A field of an instruction that is not an operand. In a mask of sources, bit i stands for SRCi. */
public enum Modifier {
    /** The byte offset, sign-extended where it is signed. The pattern of {@code ds_swizzle_b32}. */
    OFFSET,
    /** The first offset of a two-address DS instruction, in elements. */
    OFFSET0,
    /** The second offset of a two-address DS instruction, in elements. */
    OFFSET1,
    /** The raw 16 bits of SOPK and SOPP. The index mode of {@code s_set_gpr_idx_on}. */
    SIMM16,
    /** Cache scope bit 0, or glc. It makes an atomic return, except on gfx12. */
    SC0,
    /** Cache scope bit 1. */
    SC1,
    /** Non-temporal, or slc. */
    NT,
    /** Device-level coherence on gfx11. */
    DLC,
    /** Global data share. */
    GDS,
    /** A load whose data goes to LDS. Also 1 for the opcodes that always do so. */
    LDS,
    /** ADDR holds a buffer index. */
    IDXEN,
    /** ADDR holds a buffer offset, after the index if there is one. */
    OFFEN,
    /** The data format of a typed buffer access. */
    DFMT,
    /** The number format of a typed buffer access. */
    NFMT,
    /** The temporal hint of gfx12. Bit 0 makes an atomic return. */
    TH,
    /** The coherence scope of gfx12. */
    SCOPE,
    /** The sources to negate; {@code neg_lo} in VOP3P. */
    NEG,
    /** The sources whose absolute value is taken. */
    ABS,
    /** The SDWA sources to sign-extend. */
    SEXT,
    /** The sources whose high half is negated. For {@code v_fma_mix} this field is {@link #ABS} instead. */
    NEG_HI,
    /** The sources whose high half is read (in VOP3P, for the low result). Bit 3 is the destination. */
    OP_SEL,
    /** The sources whose high half is read for the high result. */
    OP_SEL_HI,
    /** Saturates the result. */
    CLAMP,
    /** Scales the result: 1 by 2, 2 by 4, 3 by a half. */
    OMOD,
    /** The part of the destination that SDWA writes: 0 to 3 a byte, 4 and 5 a word, 6 the dword. */
    DST_SEL,
    /** What SDWA does with the rest: 0 zeroes, 1 sign-extends, 2 preserves. */
    DST_UNUSED,
    /** The part of SRC0 that SDWA reads, numbered as {@link #DST_SEL}. */
    SRC0_SEL,
    /** The part of SRC1 that SDWA reads, numbered as {@link #DST_SEL}. */
    SRC1_SEL,
    /** The DPP lane pattern. */
    DPP_CTRL,
    /** The rows that DPP writes. */
    ROW_MASK,
    /** The banks that DPP writes. */
    BANK_MASK,
    /** A missing source lane reads as zero. */
    BOUND_CTRL,
    /** A permlane swap fetches from inactive lanes. */
    FI,
    /** A matrix broadcast's size, or the format of A. */
    CBSZ,
    /** The block of A to broadcast. */
    ABID,
    /** The lane pattern of B, the format of B, or for f64 the sources to negate. */
    BLGP,
    /** The truth table of {@code v_bitop3}. */
    BITOP3
}
