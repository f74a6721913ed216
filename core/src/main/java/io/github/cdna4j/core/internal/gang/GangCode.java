package io.github.cdna4j.core.internal.gang;

import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Step;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Operand.Special;
import io.github.cdna4j.isa.Role;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A program's instructions, bound to one gang when it first reaches them. */
final class GangCode {
    private static final int CHUNK_SHIFT = 10;
    private static final int CHUNK = 1 << CHUNK_SHIFT;
    private static final Role[] ROLES = Role.values();

    private static final GangOperation STALL = new GangOperation() {
        @Override
        public void execute(Gang gang) {
            gang.schedule.stall(gang.schedule.active);
        }
    };

    private static final Bound STALLING = new Bound(0, new GangOperation[] {STALL}, null);

    private final Gang gang;
    private final Program program;
    private final Predicate<Instruction> showsOrder;

    /** By dword, in chunks, since a kernel is often a small part of its program. */
    private final @Nullable Bound[] @Nullable [] chunks;

    /** One instruction. Its opcode is given only if it is approximate. */
    static final class Bound {
        final long nextPc;
        final GangOperation[] parts;
        final @Nullable Opcode approximation;

        Bound(long nextPc, GangOperation[] parts, @Nullable Opcode approximation) {
            this.nextPc = nextPc;
            this.parts = parts;
            this.approximation = approximation;
        }
    }

    GangCode(Gang gang, Program program, Predicate<Instruction> showsOrder) {
        this.gang = gang;
        this.program = program;
        this.showsOrder = showsOrder;
        this.chunks = new Bound[(program.dwords() >> CHUNK_SHIFT) + 1][];
    }

    Bound at(long pc) {
        long index = Long.rotateRight(pc - program.base(), 2);
        if (index < 0 || index >= program.dwords()) {
            return STALLING;
        }
        @Nullable Bound[] chunk = chunks[(int) index >> CHUNK_SHIFT];
        Bound bound = chunk == null ? null : chunk[(int) index & CHUNK - 1];
        return bound != null ? bound : add(pc, (int) index);
    }

    private Bound add(long pc, int index) {
        @Nullable Bound[] chunk = chunks[index >> CHUNK_SHIFT];
        if (chunk == null) {
            chunk = new Bound[CHUNK];
            chunks[index >> CHUNK_SHIFT] = chunk;
        }
        Bound bound = bind(pc);
        chunk[index & CHUNK - 1] = bound;
        return bound;
    }

    private Bound bind(long pc) {
        Step step;
        try {
            step = program.step(pc, gang.mode);
        } catch (Trap raisedByEachWave) {
            return STALLING;
        }
        Instruction instruction = step.site.instruction();
        if (showsOrder.test(instruction) || readsFlagAsOperand(instruction)) {
            return STALLING;
        }
        List<Operation> operations = step.operation.parts();
        GangOperation[] parts = new GangOperation[operations.size()];
        for (int i = 0; i < parts.length; i++) {
            GangOperation part = operations.get(i).inGang(gang, instruction);
            if (part == null) {
                return STALLING;
            }
            parts[i] = part;
        }
        return new Bound(step.site.nextPc(), parts, step.approximate ? instruction.opcode() : null);
    }

    /** A gang keeps no slot for these, which compilers do not use. */
    private static boolean readsFlagAsOperand(Instruction instruction) {
        for (Role role : ROLES) {
            if (instruction.has(role)
                    && instruction.operand(role) instanceof Special special
                    && (special == Special.SRC_SCC || special == Special.SRC_VCCZ || special == Special.SRC_EXECZ)) {
                return true;
            }
        }
        return false;
    }
}
