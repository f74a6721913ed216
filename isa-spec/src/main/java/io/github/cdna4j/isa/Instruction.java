package io.github.cdna4j.isa;

import io.github.cdna4j.isa.Operand.Register;

/** One instruction, as the decoder makes it. Immutable, with value equality; its string is its disassembly. */
public interface Instruction {
    /** What the instruction does. */
    Opcode opcode();

    /** The {@link Opcode#canonicalName()}, but {@code global_load_lds_dword} for gfx900's {@code ... lds} and so on. */
    default String canonicalName() {
        String name = opcode().canonicalName();
        boolean byBit = opcode().target() == Target.GFX900 && isSet(Modifier.LDS);
        return byBit ? name.replace("_load_", "_load_lds_") : name;
    }

    /** Which of the opcode's encodings it uses. */
    Encoding encoding();

    /** The length in bytes, with any literal. */
    int size();

    /** Whether the operand is present. One that is {@code off} is not. */
    boolean has(Role role);

    /**
     * An operand.
     *
     * @throws IllegalArgumentException if it is absent
     */
    Operand operand(Role role);

    /**
     * An operand that is a register.
     *
     * @throws IllegalArgumentException if it is absent or something else
     */
    default Register register(Role role) {
        if (operand(role) instanceof Register register) {
            return register;
        }
        throw new IllegalArgumentException(role + " of " + this + " is not a register");
    }

    /** The value of a modifier, or 0 if the instruction has no such field. */
    int modifier(Modifier modifier);

    /** Whether a modifier is other than 0. */
    default boolean isSet(Modifier modifier) {
        return modifier(modifier) != 0;
    }
}
