package io.github.cdna4j.isa;

import io.github.cdna4j.isa.internal.OpcodeTable;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One row of a target's opcode table. There is one object for each, so they compare by identity. */
public interface Opcode {
    /** Every opcode of a target, in table order. */
    static List<Opcode> all(Target target) {
        return Collections.unmodifiableList(OpcodeTable.of(target).rows());
    }

    /** Finds an opcode by its {@link #mnemonic()}. */
    static Optional<Opcode> find(Target target, String mnemonic) {
        return Optional.ofNullable(OpcodeTable.of(target).named(mnemonic));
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
