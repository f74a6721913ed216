package io.github.cdna4j.core.internal;

import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Role;
import org.jspecify.annotations.Nullable;

/**
 * The VGPRs that an operation touches.
 *
 * @param reads all that it reads
 * @param writes all that it writes. When every lane is active it replaces them whole, unless it also reads them
 * @param patterned those whose patterns must be known for {@link Operation#executeOnPatterns}, or null if it has no such
 *     form
 */
public record Footprint(
        RowSet reads, RowSet writes, @Nullable RowSet patterned) {
    private static final Role[] ROLES = Role.values();

    /** What any part of an instruction may touch, going by its operands. */
    static Footprint of(Instruction instruction) {
        boolean swaps = instruction.opcode().mnemonic().endsWith("_swap_b32");
        RowSet reads = RowSet.EMPTY;
        RowSet writes = RowSet.EMPTY;
        for (Role role : ROLES) {
            if (instruction.has(role)
                    && instruction.operand(role) instanceof Register named
                    && named.file() == RegisterFile.VGPR) {
                RowSet rows = RowSet.range(named.index(), named.count());
                reads = reads.union(rows);
                writes = role == Role.VDST || swaps ? writes.union(rows) : writes;
            }
        }
        return new Footprint(reads, writes, null);
    }
}
