package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Constant;
import io.github.cdna4j.isa.internal.Bits;
import io.github.cdna4j.isa.internal.Form;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;

/** Turns instructions into machine code. */
public final class Encoder {
    private Encoder() {}

    /** The bytes of an instruction. Bits that the decoder ignores come out as LLVM would write them. */
    public static byte[] encode(Instruction instruction) {
        Form form = DecodedInstruction.formOf(instruction);
        OperandCodes codes = new OperandCodes(form.row().target());
        Bits bits = form.blank();
        long literal = 0;
        for (OperandSlot slot : form.operands()) {
            Operand operand = instruction.operand(slot.role());
            OperandCodes.write(bits, slot.field(), codes.code(slot, operand));
            if (operand instanceof Constant constant && constant.literal()) {
                literal = Constants.literalDword(slot.type(), constant.bits());
            }
        }
        for (ModifierSlot slot : form.modifiers()) {
            slot.field().write(bits, instruction.modifier(slot.spelling().modifier()) | slot.filler());
        }
        return bytes(bits.low() | literal << 32, bits.high(), instruction.size());
    }

    static byte[] bytes(long low, long high, int size) {
        byte[] bytes = new byte[size];
        for (int i = 0; i < size; i++) {
            bytes[i] = (byte) ((i < 8 ? low : high) >>> 8 * i);
        }
        return bytes;
    }
}
