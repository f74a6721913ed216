package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;

/** What scalar loads, stores and atomics share: one address, and a run of scalar registers. */
abstract class ScalarAccess extends Operation {
    final ScalarAddress addressing;
    final GlobalSpace global = new GlobalSpace();
    final int dwords;
    private final MemoryAccess.Kind kind;

    ScalarAccess(Instruction instruction, MemoryAccess.Kind kind, int dwords) {
        this.addressing = new ScalarAddress(instruction);
        this.kind = kind;
        this.dwords = dwords;
    }

    /** How many dwords reach memory. An atomic does so whole or not at all. */
    final int dwordsInRange(Wave wave) {
        int inRange = addressing.dwordsInRange(wave, dwords);
        return kind == MemoryAccess.Kind.ATOMIC && inRange < dwords ? 0 : inRange;
    }

    /** Throws the fault of an access whose first {@code required} bytes are not all mapped. */
    final void check(Wave wave, long address, int required) {
        String problem = global.problem(wave, address, required);
        if (problem != null) {
            throw fault(address, problem);
        }
    }

    final Trap fault(long address, String problem) {
        return global.fault(kind, dwords * Integer.BYTES, address, Trap.NO_LANE, problem);
    }

    @Override
    public final void announce(Wave wave, Site site, Observer observer) {
        int bytes = dwordsInRange(wave) * Integer.BYTES;
        if (bytes != 0) {
            Plan plan = Plan.begin(wave);
            Access access = plan.addGlobal(1, addressing.address(wave), Access.NO_ROW, 0);
            observer.memoryAccess(wave, site, access.announcement.describe(wave, kind, bytes));
        }
    }
}
