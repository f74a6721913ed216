package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Role;
import org.jspecify.annotations.Nullable;

/**
 * A vector instruction while MODE has GPR indexing on (section 6.6 of the guide). It is bound once for each index and
 * index mode that M0 is seen to hold. Past the last register, a source is v0 and a result is dropped (section 3.6.1).
 */
final class GprIndexing extends Operation {
    private static final int INDEX_MODES = 16;

    private final Instruction instruction;
    private final Mode mode;

    // Racy by design: entries are immutable, and a lost one is bound again.
    private final @Nullable Bound[] @Nullable [] byIndexMode = new Bound[INDEX_MODES][];

    private record Bound(Operation operation, int vgprs, int agprs) {}

    GprIndexing(Instruction instruction, Mode mode) {
        this.instruction = instruction;
        this.mode = mode;
    }

    @Override
    public void execute(Wave wave) {
        int indexMode = (wave.m0() >> 12) & (INDEX_MODES - 1);
        int index = wave.m0() & (Wave.VECTOR_REGISTERS - 1);
        @Nullable Bound[] byIndex = byIndexMode[indexMode];
        if (byIndex == null) {
            byIndex = new Bound[Wave.VECTOR_REGISTERS];
            byIndexMode[indexMode] = byIndex;
        }
        Bound bound = byIndex[index];
        if (bound == null) {
            bound = bind(indexMode, index);
            byIndex[index] = bound;
        }
        wave.provide(bound.vgprs, bound.agprs);

        bound.operation.execute(wave);
    }

    private Bound bind(int indexMode, int index) {
        Operands operands = new Operands(instruction);

        int vgprs = 0;
        int agprs = 0;
        for (int bit = 0; bit < Operands.BY_BIT.size(); bit++) {
            Role role = Operands.BY_BIT.get(bit);
            if ((indexMode >> bit & 1) == 0
                    || !instruction.has(role)
                    || !(instruction.operand(role) instanceof Register named)
                    || named.file() == RegisterFile.SCALAR) {
                continue;
            }
            Register moved = new Register(named.file(), named.index() + index, named.count());
            if (moved.index() + moved.count() > Wave.VECTOR_REGISTERS) {
                if (role == Role.VDST) {
                    return new Bound(Operation.NONE, 0, 0);
                }
                moved = new Register(RegisterFile.VGPR, 0, named.count());
            }
            operands.move(role, moved);
            if (moved.file() == RegisterFile.VGPR) {

                vgprs = Math.max(vgprs, moved.index() + moved.count());
            } else {
                agprs = Math.max(agprs, moved.index() + moved.count());
            }
        }
        return new Bound(VectorShapes.bind(operands, mode), vgprs, agprs);
    }
}
