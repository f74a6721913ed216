package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Constant;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.internal.Form;
import io.github.cdna4j.isa.internal.Row;
import io.github.cdna4j.isa.internal.Slot;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import io.github.cdna4j.isa.internal.Spelling;
import java.util.List;

/** Turns instructions into text. */
public final class Printer {
    private Printer() {}

    /** The instruction as llvm-mc prints it. */
    public static String print(Instruction instruction) {
        Form form = DecodedInstruction.formOf(instruction);
        StringBuilder text = new StringBuilder(form.row().mnemonic());
        if (form.operands().length > 0 && hasSeveralEncodings(form.row())) {
            text.append(suffix(form.encoding()));
        }
        String separator = " ";
        for (Slot slot : form.arguments()) {
            if (slot instanceof ModifierSlot modifier) {
                int value = instruction.modifier(modifier.spelling().modifier());
                if (value != 0 || modifier.spelling() != Spelling.EXIT_CODE) {
                    text.append(separator).append(ModifierPrinter.argument(modifier.spelling(), value));
                }
            } else if (slot instanceof OperandSlot operand) {
                appendOperand(text.append(separator), instruction, form, operand);
            } else {
                text.append(separator).append("off");
            }
            separator = ", ";
        }
        for (ModifierSlot slot : form.modifiers()) {
            if (slot.written()) {
                ModifierPrinter.append(text, instruction, slot);
            }
        }
        return text.toString();
    }

    static String suffix(Encoding encoding) {
        return switch (encoding) {
            case BASE -> "_e32";
            case VOP3 -> "_e64";
            case SDWA -> "_sdwa";
            case DPP -> "_dpp";
        };
    }

    static String hex(long value) {
        return (value < 0 ? "-0x" : "0x").concat(Long.toHexString(Math.abs(value)));
    }

    private static boolean hasSeveralEncodings(Row row) {
        List<Form> forms = row.forms();
        return forms.getLast().encoding() != Encoding.BASE;
    }

    private static void appendOperand(StringBuilder text, Instruction instruction, Form form, OperandSlot slot) {
        Operand operand = instruction.operand(slot.role());
        boolean neg = false;
        boolean abs = false;
        boolean sext = false;
        for (ModifierSlot modifier : form.modifiers()) {
            if ((instruction.modifier(modifier.spelling().modifier()) & sourceBit(slot.role())) != 0) {
                neg |= modifier.spelling() == Spelling.NEG;
                abs |= modifier.spelling() == Spelling.ABS;
                sext |= modifier.spelling() == Spelling.SEXT;
            }
        }
        // A minus sign before a number would be read as part of it.
        boolean spellsNeg = neg && !abs && operand instanceof Constant;
        text.append(spellsNeg ? "neg(" : neg ? "-" : "").append(abs ? "|" : "").append(sext ? "sext(" : "");
        if (operand instanceof Constant constant) {
            text.append(constant(form, slot, constant));
        } else {
            RegisterNames.append(text, operand, form.row().target());
        }
        text.append(sext ? ")" : "").append(abs ? "|" : "").append(spellsNeg ? ")" : "");
    }

    /** The bit of a role in a mask of sources, or 0 if it is no source. */
    static int sourceBit(Role role) {
        return role == Role.SRC0 ? 1 : role == Role.SRC1 ? 2 : role == Role.SRC2 ? 4 : 0;
    }

    private static String constant(Form form, OperandSlot slot, Constant constant) {
        OperandType type = slot.type();
        if (!constant.literal()) {
            return Constants.inlineText(type, Constants.inlineCode(type, constant.bits()));
        }
        int dword = Constants.literalDword(type, constant.bits());
        long shown = dword & (Constants.is16Bit(type) ? 0xffffL : 0xffffffffL);
        String whole = hex(Integer.toUnsignedLong(dword));
        if (slot.field().isConstant()) {
            boolean decimal = form.row().format() == Format.SOPK && Constants.isInlineInteger(dword);
            return decimal ? Integer.toString(dword) : whole;
        }
        boolean readsAsInline = Constants.inlineCodeOfInteger(type, shown) != Constants.NOT_INLINE;
        return readsAsInline || type.isFloat() && (int) shown != dword
                ? "lit(".concat(whole).concat(")")
                : hex(shown);
    }
}
