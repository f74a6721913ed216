package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.internal.Form;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An instruction with the form that it was decoded by. */
final class DecodedInstruction implements Instruction {
    private static final int ROLES = Role.values().length;

    private final Form form;
    private final int size;
    private final Operand[] operands;
    private final int[] modifiers;

    /** Takes the operands in the form's order, and the modifiers by ordinal. Nobody changes them afterwards. */
    DecodedInstruction(Form form, int size, Operand[] operands, int[] modifiers) {
        this.form = form;
        this.size = size;
        this.operands = operands;
        this.modifiers = modifiers;
    }

    static Form formOf(Instruction instruction) {
        if (instruction instanceof DecodedInstruction decoded) {
            return decoded.form;
        }
        throw new IllegalArgumentException("the instruction did not come from a Decoder");
    }

    @Override
    public Opcode opcode() {
        return form.row();
    }

    @Override
    public Encoding encoding() {
        return form.encoding();
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean has(Role role) {
        return form.placeOf(role) >= 0;
    }

    @Override
    public Operand operand(Role role) {
        if (!has(role)) {
            throw new IllegalArgumentException(this + " has no " + role);
        }
        return operands[form.placeOf(role)];
    }

    @Override
    public int modifier(Modifier modifier) {
        return modifiers[modifier.ordinal()];
    }

    private @Nullable Operand[] byRole() {
        @Nullable Operand[] byRole = new Operand[ROLES];
        for (int i = 0; i < operands.length; i++) {
            byRole[form.operands()[i].role().ordinal()] = operands[i];
        }
        return byRole;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DecodedInstruction that
                && opcode().equals(that.opcode())
                && encoding() == that.encoding()
                && Arrays.equals(byRole(), that.byRole())
                && Arrays.equals(modifiers, that.modifiers);
    }

    @Override
    public int hashCode() {
        return (opcode().mnemonic().hashCode() * 31 + Arrays.hashCode(byRole())) * 31 + Arrays.hashCode(modifiers);
    }

    @Override
    public String toString() {
        return Printer.print(this);
    }
}
