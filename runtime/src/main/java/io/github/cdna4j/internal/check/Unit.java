package io.github.cdna4j.internal.check;

import io.github.cdna4j.isa.Opcode;

/** The part of the chip that executes an instruction, which decides what must be waited for. */
public enum Unit {
    SALU,
    SMEM,
    VALU,
    MATRIX,
    DS,
    /** Global, scratch and buffer instructions. */
    VMEM,
    /** The flat segment, whose lanes go to LDS or to memory. */
    FLAT;

    public static Unit of(Opcode opcode) {
        String name = opcode.mnemonic();
        return switch (opcode.format()) {
            case SOP2, SOPK, SOP1, SOPC, SOPP -> SALU;
            case SMEM -> SMEM;
            case VOP2, VOP1, VOPC, VOP3 -> VALU;
            case VOP3P -> isMatrix(name) ? MATRIX : VALU;
            case DS -> DS;
            case MUBUF, MTBUF -> VMEM;
            case FLAT -> name.startsWith("flat_") ? FLAT : VMEM;
        };
    }

    private static boolean isMatrix(String name) {
        return name.startsWith("v_smfmac_") || (name.startsWith("v_mfma_") && !name.startsWith("v_mfma_ld_"));
    }

    public boolean isVector() {
        return this != SALU && this != SMEM;
    }

    boolean isVectorArithmetic() {
        return this == VALU || this == MATRIX;
    }

    boolean isVectorMemory() {
        return this == VMEM || this == FLAT;
    }

    /** Whether a wait counter counts its instructions. */
    public boolean isCounted() {
        return this == SMEM || this == DS || isVectorMemory();
    }
}
