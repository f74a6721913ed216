package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Role;

/** A scalar move with M0 added to one register's number. Out of range, a source is s0 and a result is dropped. */
final class RelativeMove extends Operation {
    private static final int SGPRS = 102;

    private final ScalarSource source;
    private final int resultSlot;
    private final int dwords;
    private final boolean indexesSource;
    private final int largestOffset;

    RelativeMove(Instruction instruction, Role indexed) {
        if (!(instruction.operand(indexed) instanceof Register base)) {
            throw Trap.illegal("M0 can index registers only");
        }
        source = ScalarSource.of(instruction.operand(Role.SRC0));
        resultSlot = instruction.register(Role.SDST).index();
        dwords = base.count();
        indexesSource = indexed == Role.SRC0;
        largestOffset = Math.max(0, SGPRS - base.index() - dwords);
    }

    @Override
    public void execute(Wave wave) {
        int offset = wave.m0();
        boolean inRange = offset >= 0 && offset <= largestOffset;
        if (inRange && offset % dwords != 0) {
            throw Trap.illegal("a 64-bit relative move needs an even M0, not " + offset);
        }
        if (indexesSource) {
            write(wave, resultSlot, wave.scalarPair(inRange ? source.index() + offset : 0));
        } else if (inRange) {
            write(wave, resultSlot + offset, source.readPair(wave));
        }
    }

    private void write(Wave wave, int slot, long value) {
        if (dwords == 1) {
            wave.scalars[slot] = (int) value;
        } else {
            wave.setScalarPair(slot, value);
        }
    }
}
