package io.github.cdna4j.lds.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.WaveByWave;
import io.github.cdna4j.flat.internal.Element;
import io.github.cdna4j.flat.internal.GangAccess;
import io.github.cdna4j.flat.internal.LaneOperation;
import io.github.cdna4j.flat.internal.MemoryOperation;
import io.github.cdna4j.flat.internal.Store;
import io.github.cdna4j.flat.internal.Temporaries;
import io.github.cdna4j.flat.internal.VectorMemory;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;

/** A global, scratch or buffer load whose data goes to LDS, at M0 + offset + stride * lane. It writes no register. */
final class LoadToLds extends LaneOperation {
    private static final int WIDE_STRIDE = 16;

    private final LaneOperation load;
    private final MemoryOperation store;
    private final LdsAddressing.ByLaneNumber destination;

    /** What each lane writes. A byte or a short is extended to a dword. */
    private final int bytes;

    LoadToLds(Instruction instruction) {
        Element element = VectorMemory.elementOf(instruction.opcode());
        this.bytes = Integer.BYTES * (element == null ? 1 : element.dwords());
        int stride = bytes == Integer.BYTES ? Integer.BYTES : WIDE_STRIDE;
        this.destination = new LdsAddressing.ByLaneNumber(instruction, m0Bits(instruction.opcode()), stride);
        this.load = VectorMemory.move(instruction, Temporaries.DATA);
        this.store = new MemoryOperation(destination, Store.of(Element.ofBytes(bytes), Temporaries.DATA));
    }

    /** Whether some instruction with this opcode might load to LDS. */
    static boolean serves(Opcode opcode) {
        String name = opcode.canonicalName();
        return name.equals("buffer_load_format_x")
                || (name.contains("_load_") && VectorMemory.elementOf(opcode) != null);
    }

    private static int m0Bits(Opcode opcode) {
        if (opcode.format() == Format.FLAT) {
            return opcode.target().isCdna() ? 0x3fffc : 0xfffc;
        }
        return opcode.target() == Target.GFX950 ? 0x3ffff : 0xffff;
    }

    @Override
    public void execute(Wave wave, long lanes) {
        // A lane with nowhere to write is turned off, so its source cannot fault.
        long fitting = destination.fitting(wave, lanes, bytes);
        if (fitting != 0) {
            load.execute(wave, fitting);
            store.execute(wave, fitting);
        }
    }

    /** Loads every active lane. Should one fault, each wave tries again without the lanes that have nowhere to write. */
    @Override
    public GangOperation inGang(Gang owner, Instruction instruction) {
        WaveByWave alone = new WaveByWave(this, instruction);
        if (!(load instanceof MemoryOperation plainLoad)) {
            return alone;
        }
        GangAccess loads = plainLoad.inGang(owner, instruction);
        GangAccess stores = store.inGang(owner, instruction);
        return new GangOperation() {
            @Override
            public void execute(Gang gang) {
                if (loads.attempt(gang) != 0 || stores.attempt(gang) != 0) {
                    alone.execute(gang);
                }
            }
        };
    }

    @Override
    public void announce(Wave wave, long lanes, Site site, Observer observer) {
        long fitting = destination.fitting(wave, lanes, bytes);
        if (fitting != 0) {
            load.announce(wave, fitting, site, observer);
        }
        store.announce(wave, lanes, site, observer);
    }
}
