package io.github.cdna4j.isa;

import io.github.cdna4j.isa.Operand.Register;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One decoded or assembled instruction. Immutable, with value equality. */
public final class Instruction {
    private final Opcode opcode;
    private final Encoding encoding;
    private final int size;
    private final @Nullable Operand[] operands;
    private final int[] modifiers;

    Instruction(Opcode opcode, Encoding encoding, int size, @Nullable Operand[] operands, int[] modifiers) {
        this.opcode = opcode;
        this.encoding = encoding;
        this.size = size;
        this.operands = operands;
        this.modifiers = modifiers;
    }

    /** What the instruction does. */
    public Opcode opcode() {
        return opcode;
    }

    /** The {@link Opcode#canonicalName()}, but {@code global_load_lds_dword} for gfx900's {@code ... lds} and so on. */
    public String canonicalName() {
        String name = opcode.canonicalName();
        boolean byBit = opcode.target() == Target.GFX900 && isSet(Modifier.LDS);
        return byBit ? name.replace("_load_", "_load_lds_") : name;
    }

    /** Which of the opcode's encodings it uses. */
    public Encoding encoding() {
        return encoding;
    }

    /** The length in bytes, with any literal. */
    public int size() {
        return size;
    }

    /** Whether the operand is present. One that is {@code off} is not. */
    public boolean has(Role role) {
        return operands[role.ordinal()] != null;
    }

    /**
     * An operand.
     *
     * @throws IllegalArgumentException if it is absent
     */
    public Operand operand(Role role) {
        Operand operand = operands[role.ordinal()];
        if (operand == null) {
            throw new IllegalArgumentException(opcode.mnemonic() + " has no " + role);
        }
        return operand;
    }

    /**
     * An operand that is a register.
     *
     * @throws IllegalArgumentException if it is absent or something else
     */
    public Register register(Role role) {
        if (operand(role) instanceof Register register) {
            return register;
        }
        throw new IllegalArgumentException(role + " of this " + opcode.mnemonic() + " is not a register");
    }

    /** The value of a modifier, or 0 if the instruction has no such field. */
    public int modifier(Modifier modifier) {
        return modifiers[modifier.ordinal()];
    }

    /** Whether a modifier is other than 0. */
    public boolean isSet(Modifier modifier) {
        return modifier(modifier) != 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Instruction that
                && opcode.equals(that.opcode)
                && encoding == that.encoding
                && Arrays.equals(operands, that.operands)
                && Arrays.equals(modifiers, that.modifiers);
    }

    @Override
    public int hashCode() {
        return (opcode.mnemonic().hashCode() * 31 + Arrays.hashCode(operands)) * 31 + Arrays.hashCode(modifiers);
    }
}
