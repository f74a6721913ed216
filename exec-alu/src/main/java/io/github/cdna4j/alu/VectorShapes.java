package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Opcode;
import org.jspecify.annotations.Nullable;

/** Chooses the shape of a VOP1, VOP2, VOPC, VOP3 or VOP3P instruction. */
final class VectorShapes {
    private VectorShapes() {}

    static @Nullable Support support(Opcode opcode) {
        String mnemonic = opcode.mnemonic();
        if (mnemonic.startsWith("v_mfma_") || mnemonic.startsWith("v_smfmac_")) {
            return null;
        }
        Support support = FloatShapes.support(opcode);
        if (support == null) {
            support = IntegerShapes.support(mnemonic);
        }
        return support == null && Definitions.has(Shape.definitionOf(mnemonic)) ? Support.EXACT : support;
    }

    static Operation prepare(Instruction instruction, Mode mode) {
        return mode.indexesGprs() ? new GprIndexing(instruction, mode) : bind(new Operands(instruction), mode);
    }

    static Operation bind(Operands operands, Mode mode) {
        Shape shape = new Shape(operands, mode);
        Operation operation = FloatShapes.prepare(shape);
        return operation != null ? operation : IntegerShapes.prepare(shape);
    }
}
