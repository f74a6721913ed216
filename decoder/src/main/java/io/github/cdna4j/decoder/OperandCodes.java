package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Constant;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Operand.Special;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.isa.internal.Bits;
import io.github.cdna4j.isa.internal.Field;
import io.github.cdna4j.isa.internal.Form;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The numbers that operand fields hold: scalar operand numbers below 256, then VGPRs, with a further bit for AGPRs. */
final class OperandCodes {
    static final int LITERAL = 255;
    static final int VECTOR = 256;
    static final int ACCUMULATION = 512;
    static final int FIRST_TTMP = 108;

    private static final int REGISTERS = 256;
    private static final int FIRST_CONSTANT = 128;
    private static final int FIRST_APERTURE = 235;
    private static final int FIRST_FLAG = 251;
    private static final int APERTURES = 5;
    private static final int FLAGS = 3;
    private static final int RESERVED = 125;
    private static final Special[] SPECIALS = Special.values();

    /** Single VGPRs, which most operands are. */
    private static final Register[] VGPRS = new Register[REGISTERS];

    static {
        for (int index = 0; index < REGISTERS; index++) {
            VGPRS[index] = new Register(RegisterFile.VGPR, index, 1);
        }
    }

    private final boolean needsEvenVectors;
    private final boolean rdna;

    OperandCodes(Target target) {
        this.needsEvenVectors = target.isCdna();
        this.rdna = target.hasWave32();
    }

    static int sgprCount(Target target) {
        return sgprCount(target.hasWave32());
    }

    private static int sgprCount(boolean rdna) {
        return rdna ? 106 : 102;
    }

    static boolean isLiteral(int code) {
        return (code & ~ACCUMULATION) == LITERAL;
    }

    /** A shortcut: the operand of a code, if it is a single VGPR and the slot takes one. */
    static @Nullable Operand singleVgpr(OperandSlot slot, int code) {
        return code >> 8 == VECTOR >> 8 && slot.dwords() == 1 && slot.takes(OperandSlot.VGPR)
                ? VGPRS[code & 255]
                : null;
    }

    /** Why a slot cannot have a code, or null if it can. */
    @Nullable
    String objection(Form form, OperandSlot slot, int code) {
        int index = code & 255;
        if ((code & VECTOR) != 0) {
            if (!slot.takes((code & ACCUMULATION) != 0 ? OperandSlot.AGPR : OperandSlot.VGPR)) {
                return expectation(slot);
            }
            if (slot.dwords() > 1 && (index & 1) != 0 && needsEvenVectors && !slot.takes(OperandSlot.UNALIGNED)) {
                return "a group of vector registers must start at an even one";
            }
            return index + slot.dwords() > REGISTERS ? "the registers run past the last one" : null;
        }
        if (index < FIRST_CONSTANT) {
            return slot.takes(OperandSlot.SCALAR) ? scalarObjection(renumber(index), slot.dwords()) : expectation(slot);
        }
        if (special(index) != null) {
            return slot.takes(OperandSlot.SPECIAL) ? null : expectation(slot);
        }
        if (index != LITERAL && !Constants.isInline(index)) {
            return "this operand number is reserved";
        }
        if (!slot.takes(OperandSlot.CONSTANT)) {
            return expectation(slot);
        }
        return index == LITERAL && !form.takesLiteral() ? "only 32-bit encodings can have a literal" : null;
    }

    private @Nullable String scalarObjection(int index, int dwords) {
        if (index == RESERVED) {
            return "this operand number is reserved";
        }
        if (dwords == 1) {
            return null;
        }
        if (index % Math.min(dwords, 4) != 0) {
            return dwords == 2
                    ? "a pair of scalar registers must start at an even one"
                    : "a group of scalar registers must start at a multiple of 4";
        }
        int sgprs = sgprCount(rdna);
        boolean whole = dwords == 2
                ? index != Register.M0
                : index + dwords <= (index < sgprs ? sgprs : index >= FIRST_TTMP ? Register.M0 : 0);
        return whole ? null : "the registers run past the last one";
    }

    /** Says what a slot takes. */
    static String expectation(OperandSlot slot) {
        Field field = slot.field();
        if (field.isConstant()) {
            return field.holds(LITERAL) ? "expected a number" : "expected vcc";
        }
        List<String> kinds = new ArrayList<>();
        if (slot.takes(OperandSlot.VGPR) && field.holds(VECTOR)) {
            kinds.add("a VGPR");
        }
        if (slot.takes(OperandSlot.AGPR) && field.holds(VECTOR | ACCUMULATION)) {
            kinds.add("an AGPR");
        }
        if (slot.takes(OperandSlot.SCALAR) && field.holds(0)) {
            kinds.add("a scalar register");
        }
        if (slot.takes(OperandSlot.CONSTANT) && field.holds(FIRST_CONSTANT)) {
            kinds.add("a constant");
        }
        return "expected ".concat(String.join(" or ", kinds));
    }

    /** The operand of a code that meets no {@link #objection}. */
    Operand operand(OperandSlot slot, int code, int literal) {
        int index = code & 255;
        if ((code & VECTOR) != 0) {
            RegisterFile file = (code & ACCUMULATION) != 0 ? RegisterFile.AGPR : RegisterFile.VGPR;
            return new Register(file, index, slot.dwords());
        }
        if (index < FIRST_CONSTANT) {
            return new Register(RegisterFile.SCALAR, renumber(index), slot.dwords());
        }
        if (index == LITERAL) {
            return new Constant(Constants.literalBits(slot.type(), literal), true);
        }
        Special special = special(index);
        return special != null ? special : new Constant(Constants.inlineBits(slot.type(), index), false);
    }

    int code(OperandSlot slot, Operand operand) {
        if (operand instanceof Register register) {
            if (register.file() == RegisterFile.SCALAR) {
                return renumber(register.index());
            }
            return register.index() | VECTOR | (register.file() == RegisterFile.AGPR ? ACCUMULATION : 0);
        }
        if (operand instanceof Constant constant) {
            return constant.literal() ? LITERAL : Constants.inlineCode(slot.type(), constant.bits());
        }
        int ordinal = ((Special) operand).ordinal();
        return ordinal < APERTURES ? FIRST_APERTURE + ordinal : FIRST_FLAG + ordinal - APERTURES;
    }

    /** Writes a code, and tells whether that agrees with the bits written so far. */
    static boolean write(Bits bits, Field field, int code) {
        // A constant leaves alone the AGPR bit that its field shares with another operand.
        int shared = (code & VECTOR) == 0 ? field.read(bits.low(), bits.high()) & ACCUMULATION : 0;
        return field.write(bits, code | shared);
    }

    private static @Nullable Special special(int code) {
        if (code >= FIRST_APERTURE && code < FIRST_APERTURE + APERTURES) {
            return SPECIALS[code - FIRST_APERTURE];
        }
        return code >= FIRST_FLAG && code < FIRST_FLAG + FLAGS ? SPECIALS[code - FIRST_FLAG + APERTURES] : null;
    }

    /** Between operand number and register index, either way: gfx11 moved m0 to 125. */
    private int renumber(int number) {
        return rdna && (number & ~1) == Register.M0 ? number ^ 1 : number;
    }
}
