package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.Modifier;

/** A way to write a modifier. The tables use these names in lower case. */
public enum Spelling {
    NEG(Modifier.NEG, Style.ON_SOURCE, "neg"),
    ABS(Modifier.ABS, Style.ON_SOURCE, "abs"),
    SEXT(Modifier.SEXT, Style.ON_SOURCE, "sext"),

    SC0(Modifier.SC0, Style.FLAG, "sc0"),
    SC1(Modifier.SC1, Style.FLAG, "sc1"),
    NT(Modifier.NT, Style.FLAG, "nt"),
    GLC(Modifier.SC0, Style.FLAG, "glc"),
    SLC(Modifier.NT, Style.FLAG, "slc"),
    DLC(Modifier.DLC, Style.FLAG, "dlc"),
    GDS(Modifier.GDS, Style.FLAG, "gds"),
    LDS(Modifier.LDS, Style.FLAG, "lds"),
    IDXEN(Modifier.IDXEN, Style.FLAG, "idxen"),
    OFFEN(Modifier.OFFEN, Style.FLAG, "offen"),
    CLAMP(Modifier.CLAMP, Style.FLAG, "clamp"),

    OP_SEL(Modifier.OP_SEL, Style.LIST, "op_sel"),
    OP_SEL_DST(Modifier.OP_SEL, Style.LIST, "op_sel"),
    OP_SEL_BYTE(Modifier.OP_SEL, Style.LIST, "op_sel"),
    OP_SEL_HI(Modifier.OP_SEL_HI, Style.LIST, "op_sel_hi"),
    MIX_SEL_HI(Modifier.OP_SEL_HI, Style.LIST, "op_sel_hi"),
    SCALE_SEL_HI(Modifier.OP_SEL_HI, Style.LIST, "op_sel_hi"),
    NEG_LO(Modifier.NEG, Style.LIST, "neg_lo"),
    NEG_HI(Modifier.NEG_HI, Style.LIST, "neg_hi"),
    MATRIX_NEG(Modifier.BLGP, Style.LIST, "neg"),

    OFFSET(Modifier.OFFSET, Style.VALUE, "offset"),
    HEX_OFFSET(Modifier.OFFSET, Style.VALUE, "offset"),
    SWIZZLE(Modifier.OFFSET, Style.VALUE, "offset"),
    OFFSET0(Modifier.OFFSET0, Style.VALUE, "offset0"),
    OFFSET1(Modifier.OFFSET1, Style.VALUE, "offset1"),
    DFMT(Modifier.DFMT, Style.VALUE, "dfmt", 1),
    NFMT(Modifier.NFMT, Style.VALUE, "nfmt"),
    TH_LOAD(Modifier.TH, Style.VALUE, "th"),
    TH_STORE(Modifier.TH, Style.VALUE, "th"),
    TH_ATOMIC(Modifier.TH, Style.VALUE, "th"),
    SCOPE(Modifier.SCOPE, Style.VALUE, "scope"),
    OMOD(Modifier.OMOD, Style.VALUE, "omod"),
    DST_SEL(Modifier.DST_SEL, Style.VALUE, "dst_sel", 6),
    DST_UNUSED(Modifier.DST_UNUSED, Style.VALUE, "dst_unused", 2),
    SRC0_SEL(Modifier.SRC0_SEL, Style.VALUE, "src0_sel", 6),
    SRC1_SEL(Modifier.SRC1_SEL, Style.VALUE, "src1_sel", 6),
    DPP(Modifier.DPP_CTRL, Style.VALUE, "dpp_ctrl"),
    DPP64(Modifier.DPP_CTRL, Style.VALUE, "dpp_ctrl"),
    ROW_MASK(Modifier.ROW_MASK, Style.VALUE, "row_mask", 15),
    BANK_MASK(Modifier.BANK_MASK, Style.VALUE, "bank_mask", 15),
    BOUND_CTRL(Modifier.BOUND_CTRL, Style.VALUE, "bound_ctrl"),
    FI(Modifier.FI, Style.VALUE, "fi"),
    CBSZ(Modifier.CBSZ, Style.VALUE, "cbsz"),
    ABID(Modifier.ABID, Style.VALUE, "abid"),
    BLGP(Modifier.BLGP, Style.VALUE, "blgp"),
    BITOP3(Modifier.BITOP3, Style.VALUE, "bitop3"),

    HEX(Modifier.SIMM16, Style.ARGUMENT, "immediate"),
    NUMBER(Modifier.SIMM16, Style.ARGUMENT, "immediate"),
    PROBE(Modifier.SIMM16, Style.ARGUMENT, "immediate"),
    EXIT_CODE(Modifier.SIMM16, Style.ARGUMENT, "immediate"),
    BRANCH(Modifier.SIMM16, Style.ARGUMENT, "branch distance"),
    WAITCNT(Modifier.SIMM16, Style.ARGUMENT, "waitcnt"),
    HWREG(Modifier.SIMM16, Style.ARGUMENT, "hwreg"),
    SENDMSG(Modifier.SIMM16, Style.ARGUMENT, "sendmsg"),
    GPR_IDX(Modifier.SIMM16, Style.ARGUMENT, "gpr_idx"),
    BYTE_OFFSET(Modifier.OFFSET, Style.ARGUMENT, "offset");

    /** Where and how the modifier stands in the text. */
    public enum Style {
        /** Around a source: {@code -|v1|}. */
        ON_SOURCE,
        /** After the operands: {@code clamp}. */
        FLAG,
        /** After the operands: {@code op_sel:[0,1]}. */
        LIST,
        /** After the operands: {@code offset:16}. */
        VALUE,
        /** Among the operands. */
        ARGUMENT
    }

    private final Modifier modifier;
    private final Style style;
    private final String keyword;
    private final int unwritten;

    Spelling(Modifier modifier, Style style, String keyword) {
        this(modifier, style, keyword, 0);
    }

    Spelling(Modifier modifier, Style style, String keyword, int unwritten) {
        this.modifier = modifier;
        this.style = style;
        this.keyword = keyword;
        this.unwritten = unwritten;
    }

    public Modifier modifier() {
        return modifier;
    }

    public Style style() {
        return style;
    }

    public String keyword() {
        return keyword;
    }

    int unwritten() {
        return unwritten;
    }
}
