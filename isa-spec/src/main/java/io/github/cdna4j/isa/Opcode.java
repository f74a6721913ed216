package io.github.cdna4j.isa;

import java.util.List;
import java.util.Optional;

/** One row of a target's opcode table. There is one object for each, so they compare by identity. */
public interface Opcode {
    /** Every opcode of a target, in table order. */
    static List<Opcode> all(Target target) {
        throw new UnsupportedOperationException("the tables are not written yet");
    }

    /** Finds an opcode by its {@link #mnemonic()}. */
    static Optional<Opcode> find(Target target, String mnemonic) {
        throw new UnsupportedOperationException("the tables are not written yet");
    }

    /** LLVM's name, without {@code _e32}, {@code _e64}, {@code _sdwa} or {@code _dpp}. */
    String mnemonic();

    /** The name that the same operation has on gfx942, or the mnemonic if it has none there. */
    String canonicalName();

    /** The home format. */
    Format format();

    /** The target whose table holds this row. */
    Target target();

    /** Whether an instruction with this opcode can have the operand. */
    boolean has(Role role);

    /**
     * The type of an operand.
     *
     * @throws IllegalArgumentException if the opcode has no such operand
     */
    OperandType type(Role role);
}
