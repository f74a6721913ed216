package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vector instruction's operands and their types, after GPR indexing. */
final class Operands {
    /** The roles that bits 0 to 3 of op_sel, neg, abs and the index mode stand for. */
    static final List<Role> BY_BIT = List.of(Role.SRC0, Role.SRC1, Role.SRC2, Role.VDST);

    final Instruction instruction;

    private final @Nullable Register[] moved = new Register[BY_BIT.size()];
    private final @Nullable OperandType[] retyped = new OperandType[BY_BIT.size()];

    Operands(Instruction instruction) {
        this.instruction = instruction;
    }

    void move(Role role, Register register) {
        moved[BY_BIT.indexOf(role)] = register;
    }

    void retype(Role role, OperandType type) {
        retyped[BY_BIT.indexOf(role)] = type;
    }

    String mnemonic() {
        return instruction.opcode().mnemonic();
    }

    boolean has(Role role) {
        return instruction.has(role);
    }

    Operand get(Role role) {
        Register register = role == Role.SDST ? null : moved[BY_BIT.indexOf(role)];
        return register != null ? register : instruction.operand(role);
    }

    OperandType type(Role role) {
        OperandType type = retyped[BY_BIT.indexOf(role)];
        return type != null ? type : instruction.opcode().type(role);
    }

    int modifier(Modifier modifier) {
        return instruction.modifier(modifier);
    }

    /** Whether a modifier has the role's bit set. */
    boolean applies(Modifier modifier, Role role) {
        return (modifier(modifier) >> BY_BIT.indexOf(role) & 1) != 0;
    }

    boolean isSdwa() {
        return instruction.encoding() == Encoding.SDWA;
    }

    /** The operand's dwords, low first. */
    List<LaneSource> dwords(Role role) {
        Operand operand = get(role);
        int count = operand instanceof Register register
                ? register.count()
                : Math.max(1, Types.bits(instruction.opcode().type(role)) / Integer.SIZE);
        List<LaneSource> dwords = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            dwords.add(LaneSource.of(operand, i));
        }
        return dwords;
    }
}
