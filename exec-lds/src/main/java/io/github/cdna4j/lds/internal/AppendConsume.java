package io.github.cdna4j.lds.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.flat.internal.Atomic;
import io.github.cdna4j.flat.internal.LaneOperation;
import io.github.cdna4j.flat.internal.MemoryOperation;
import io.github.cdna4j.flat.internal.Rows;
import io.github.cdna4j.flat.internal.Temporaries;
import io.github.cdna4j.flat.internal.Update;
import io.github.cdna4j.flat.internal.VectorMemory;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Role;

/** {@code ds_append} and {@code ds_consume}: one atomic for the wave, whose old value every active lane gets. */
final class AppendConsume extends LaneOperation {
    private final LaneOperation update;
    private final int result;

    AppendConsume(Instruction instruction, Atomic atomic, Mode mode) {
        Update.Operands operands = new Update.Operands(Temporaries.DATA, Temporaries.DATA, Temporaries.DATA);
        this.update = new MemoryOperation(
                new LdsAddressing.ByLaneNumber(instruction, LdsAddressing.ByLaneNumber.DS_BITS, 0),
                Update.ofLds(atomic, Integer.BYTES, operands, mode));
        this.result = VectorMemory.row(instruction, Role.VDST);
    }

    @Override
    public void execute(Wave wave, long lanes) {
        int[] data = wave.rows[Temporaries.DATA];
        data[Rows.first(lanes)] = Long.bitCount(lanes);
        update.execute(wave, Long.lowestOneBit(lanes));
        Rows.fill(wave.rows[result], lanes, data[Rows.first(lanes)]);
    }

    @Override
    public void announce(Wave wave, long lanes, Site site, Observer observer) {
        update.announce(wave, Long.lowestOneBit(lanes), site, observer);
    }
}
