package io.github.cdna4j.alu;

import static io.github.cdna4j.core.internal.LaneSource.constant;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stages between a definition's result and VDST (sections 6.2.2 and 6.5 of the guide). */
final class Outputs {
    private static final int UNUSED_SIGN_EXTENDS = 1;
    private static final int UNUSED_PRESERVES = 2;

    Denormals denormals = Denormals.BY_MODE;

    private final Operands operands;
    private final Mode mode;
    private final Stages stages;
    private @Nullable Field field;

    Outputs(Operands operands, Mode mode, Stages stages) {
        this.operands = operands;
        this.mode = mode;
        this.stages = stages;
    }

    void intoField(int offset, int width) {
        field = new Field(offset, width);
    }

    void write(List<LaneSource> result) {
        OperandType type = operands.type(Role.VDST);
        OperandType element = Types.element(type);
        List<LaneSource> value = new ArrayList<>();
        if (Types.bits(element) == Long.SIZE) {
            value = modified(result, element);
        } else {
            boolean twoInOne = Types.bits(element) == Short.SIZE && element != type;
            for (LaneSource dword : result) {
                value.add(twoInOne ? modifiedPair(dword, element) : modified(dword, element));
            }
        }
        store(value);
    }

    void writeHalves(LaneSource low, LaneSource high) {
        OperandType type = Types.element(operands.type(Role.VDST));
        List<LaneSource> halves = List.of(modified(low, type), modified(high, type));
        store(Types.bits(type) == Short.SIZE ? stages.apply("pack", halves) : halves);
    }

    private void store(List<LaneSource> value) {
        int row = Wave.rowOf((Register) operands.get(Role.VDST));
        stages.store(row, value.size() == 1 ? List.of(placed(value.get(0), LaneSource.row(row))) : value);
    }

    private LaneSource modifiedPair(LaneSource pair, OperandType type) {
        if (!scales(type) && !clamps(type)) {
            return modified(pair, type);
        }
        LaneSource high = stages.apply("v_lshrrev_b32", constant(16), pair);
        return stages.apply("pack", modified(pair, type), modified(high, type));
    }

    private LaneSource modified(LaneSource dword, OperandType type) {
        return modified(List.of(dword), type).get(0);
    }

    private List<LaneSource> modified(List<LaneSource> result, OperandType type) {
        if (type == OperandType.BF16 && (scales(type) || clamps(type))) {
            LaneSource single = stages.apply("v_lshlrev_b32", constant(16), result.get(0));
            return List.of(stages.apply("v_lshrrev_b32", constant(16), modified(single, OperandType.F32)));
        }
        List<LaneSource> value = result;
        if (scales(type)) {
            value = Modifiers.scale(stages, value, type, operands.modifier(Modifier.OMOD));
        } else if (denormals.flushesOutput(type, mode)) {
            value = Modifiers.flush(stages, value, type);
        }
        return clamps(type) ? Modifiers.clamp(stages, value, type) : value;
    }

    /** Hardware ignores omod in IEEE mode, and while MODE lets denormal results through. */
    private boolean scales(OperandType type) {
        return operands.modifier(Modifier.OMOD) != 0
                && !mode.ieee()
                && Denormals.BY_MODE.flushesOutput(type == OperandType.BF16 ? OperandType.F32 : type, mode);
    }

    private boolean clamps(OperandType type) {
        return operands.modifier(Modifier.CLAMP) != 0 && type.isFloat();
    }

    private LaneSource placed(LaneSource value, LaneSource old) {
        if (field != null) {
            return merged(value, field, old);
        }
        if (operands.isSdwa()) {
            return placedBySdwa(value, old);
        }
        if (Types.bits(operands.type(Role.VDST)) != Short.SIZE) {
            return value;
        }
        if (operands.applies(Modifier.OP_SEL, Role.VDST)) {
            return merged(value, Field.HIGH_HALF, old);
        }
        return keepsHighHalf() ? merged(value, Field.LOW_HALF, old) : value;
    }

    /** The 16-bit opcodes that gfx8 had still zero the high half, but for these three. Those that came later keep it. */
    private boolean keepsHighHalf() {
        String mnemonic = operands.mnemonic();
        Format format = operands.instruction.opcode().format();
        if (format == Format.VOP1 || format == Format.VOP2) {
            return mnemonic.equals("v_mac_f16") || mnemonic.equals("v_madmk_f16") || mnemonic.equals("v_madak_f16");
        }
        return !mnemonic.contains("_legacy_");
    }

    private LaneSource placedBySdwa(LaneSource value, LaneSource old) {
        Field selected = Field.selected(operands.modifier(Modifier.DST_SEL));
        int unused = operands.modifier(Modifier.DST_UNUSED);
        if (unused > UNUSED_PRESERVES) {
            throw Trap.illegal("dst_unused:" + unused + " is reserved");
        }
        if (selected.width() == Integer.SIZE) {
            return value;
        }
        if (unused == UNUSED_SIGN_EXTENDS) {
            int above = Integer.SIZE - selected.width();
            return stages.apply("signed_field", value, constant(above), constant(above - selected.offset()));
        }
        return merged(value, selected, unused == UNUSED_PRESERVES ? old : constant(0));
    }

    private LaneSource merged(LaneSource value, Field into, LaneSource rest) {
        return stages.apply("merge", value, constant(into.offset()), constant(into.ones() << into.offset()), rest);
    }
}
