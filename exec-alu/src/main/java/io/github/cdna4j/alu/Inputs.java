package io.github.cdna4j.alu;

import static io.github.cdna4j.core.internal.LaneSource.constant;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stages between a vector instruction's operands and its definition. */
final class Inputs {
    private static final int HALF_SIGN = 0x8000;

    Denormals denormals = Denormals.BY_MODE;

    private final Operands operands;
    private final Mode mode;
    private final Stages stages;
    private final @Nullable List<LaneSource> gathered;

    Inputs(Operands operands, Mode mode, Stages stages) {
        this.operands = operands;
        this.mode = mode;
        this.stages = stages;
        boolean gathers = operands.instruction.encoding() == Encoding.DPP && operands.has(Role.SRC0);
        this.gathered = gathers ? Dpp.gather(operands, stages) : null;
    }

    List<LaneSource> raw(Role role) {
        return role == Role.SRC0 && gathered != null ? gathered : operands.dwords(role);
    }

    /** The operand with its modifiers applied. The role VDST stands for an accumulator, which has none. */
    List<LaneSource> whole(Role role) {
        OperandType type = operands.type(role);
        List<LaneSource> raw = raw(role);
        if (Types.bits(type) == Long.SIZE) {
            return Types.isPacked(type) ? halves(role) : wide(role, raw, type);
        }
        List<LaneSource> dwords = new ArrayList<>();
        for (LaneSource dword : raw) {
            dwords.add(
                    Types.isPacked(type) && !operands.isSdwa()
                            ? packed(role, dword, Types.element(type))
                            : element(role, dword, type, selects(role, type)));
        }
        return dwords;
    }

    private boolean selects(Role role, OperandType type) {
        return role != Role.VDST && Types.bits(type) == Short.SIZE && operands.applies(Modifier.OP_SEL, role);
    }

    private List<LaneSource> wide(Role role, List<LaneSource> raw, OperandType type) {
        List<LaneSource> value = List.of(raw.get(0), element(role, raw.get(1), OperandType.B32, false));
        return denormals.flushesInput(type, mode) ? Modifiers.flush(stages, value, type) : value;
    }

    /** One source of at most 32 bits. */
    LaneSource element(Role role, LaneSource dword, OperandType type, boolean highHalf) {
        Field field = highHalf ? Field.HIGH_HALF : Field.DWORD;
        LaneSource value = dword;
        if (operands.isSdwa() && (role == Role.SRC0 || role == Role.SRC1)) {
            field = Field.selected(operands.modifier(role == Role.SRC0 ? Modifier.SRC0_SEL : Modifier.SRC1_SEL));
            if (operands.applies(Modifier.SEXT, role) && field.width() < Types.bits(type)) {
                int above = Integer.SIZE - field.offset() - field.width();
                value = stages.apply("signed_field", value, constant(above), constant(above + field.offset()));
                field = Field.DWORD;
            }
        }
        return modified(value, type, field, operands.applies(Modifier.ABS, role), operands.applies(Modifier.NEG, role));
    }

    private LaneSource modified(LaneSource dword, OperandType type, Field field, boolean abs, boolean neg) {
        int sign = 1 << (Types.bits(type) - 1);
        boolean inPlace = field.offset() == 0 && field.width() >= Types.bits(type);
        boolean flushes = denormals.flushesInput(type, mode);
        LaneSource value = dword;
        if (!inPlace || abs || neg) {
            value = stages.apply(
                    flushes && type == OperandType.F32 ? "field flush_f32" : "field",
                    dword,
                    constant(field.offset()),
                    constant(field.ones() & ~(abs ? sign : 0)),
                    constant(neg ? sign : 0));
            flushes &= type != OperandType.F32;
        }
        return flushes ? Modifiers.flush(stages, List.of(value), type).get(0) : value;
    }

    /** A packed operand as two sources: that of the low result, and that of the high. */
    List<LaneSource> halves(Role role) {
        boolean negatesLow = operands.applies(Modifier.NEG, role);
        LaneSource low = half(role, lowReadsHigh(role), negatesLow);
        boolean same = lowReadsHigh(role) == highReadsHigh(role) && negatesLow == negatesHigh(role);
        return List.of(low, same ? low : half(role, highReadsHigh(role), negatesHigh(role)));
    }

    private LaneSource half(Role role, boolean high, boolean neg) {
        OperandType type = Types.element(operands.type(role));
        boolean abs = operands.applies(Modifier.ABS, role);
        if (Types.bits(type) == Integer.SIZE) {
            return modified(raw(role).get(high ? 1 : 0), type, Field.DWORD, abs, neg);
        }
        return modified(raw(role).get(0), type, high ? Field.HIGH_HALF : Field.DWORD, abs, neg);
    }

    /** Two 16-bit sources that stay in one dword. */
    private LaneSource packed(Role role, LaneSource dword, OperandType type) {
        int keep = operands.applies(Modifier.ABS, role) ? ~(HALF_SIGN << 16 | HALF_SIGN) : -1;
        int flip = (operands.applies(Modifier.NEG, role) ? HALF_SIGN : 0) | (negatesHigh(role) ? HALF_SIGN << 16 : 0);
        LaneSource value = dword;
        if (lowReadsHigh(role) || !highReadsHigh(role) || keep != -1 || flip != 0) {
            value = stages.apply(
                    "swizzle",
                    dword,
                    constant(lowReadsHigh(role) ? 16 : 0),
                    constant(highReadsHigh(role) ? 16 : 0),
                    constant(keep),
                    constant(flip));
        }
        return denormals.flushesInput(type, mode)
                ? Modifiers.flush(stages, List.of(value), type).get(0)
                : value;
    }

    private boolean hasPackedModifiers(Role role) {
        return role != Role.VDST && operands.instruction.opcode().format() == Format.VOP3P;
    }

    private boolean lowReadsHigh(Role role) {
        return hasPackedModifiers(role) && operands.applies(Modifier.OP_SEL, role);
    }

    private boolean highReadsHigh(Role role) {
        return !hasPackedModifiers(role) || operands.applies(Modifier.OP_SEL_HI, role);
    }

    private boolean negatesHigh(Role role) {
        return operands.applies(hasPackedModifiers(role) ? Modifier.NEG_HI : Modifier.NEG, role);
    }
}
