package io.github.cdna4j.core.internal.gang;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Role;
import java.util.BitSet;
import java.util.List;

/** The registers that an instruction's operands name. */
public final class NamedRegisters {
    private NamedRegisters() {}

    /** The scalar slots among the operands in some roles, after any that are read without being named. */
    public static int[] slots(Instruction instruction, List<Role> roles, int... unnamed) {
        BitSet slots = named(instruction, roles, true);
        for (int slot : unnamed) {
            slots.set(slot);
        }
        return toArray(slots);
    }

    /** The rows among the operands in some roles. */
    static int[] rows(Instruction instruction, List<Role> roles) {
        return toArray(named(instruction, roles, false));
    }

    private static BitSet named(Instruction instruction, List<Role> roles, boolean scalar) {
        BitSet numbers = new BitSet();
        for (Role role : roles) {
            if (instruction.has(role)
                    && instruction.operand(role) instanceof Register named
                    && (named.file() == RegisterFile.SCALAR) == scalar) {
                numbers.set(Wave.rowOf(named), Wave.rowOf(named) + named.count());
            }
        }
        return numbers;
    }

    public static int[] toArray(BitSet numbers) {
        int[] array = new int[numbers.cardinality()];
        for (int i = 0, number = -1; i < array.length; i++) {
            number = numbers.nextSetBit(number + 1);
            array[i] = number;
        }
        return array;
    }
}
