package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.WaveByWave;
import io.github.cdna4j.isa.Instruction;

/** A load, a store or an atomic, in any address mode and any address space. */
public final class MemoryOperation extends LaneOperation {
    private final Addressing addressing;
    private final Transfer transfer;
    private final Transfer ldsTransfer;

    private final GlobalSpace global = new GlobalSpace();

    public MemoryOperation(Addressing addressing, Transfer transfer) {
        this.addressing = addressing;
        this.transfer = transfer;
        this.ldsTransfer = transfer.inLds();
    }

    /** Repeats the inherited method only to spare it a virtual call. */
    @Override
    public void execute(Wave wave) {
        execute(wave, active(wave));
    }

    @Override
    public void execute(Wave wave, long lanes) {
        if (lanes == 0) {
            return;
        }
        Plan plan = Plan.begin(wave);
        if (!Rows.isRange(lanes) || !tryRange(wave, plan.span, Rows.first(lanes), Rows.end(lanes))) {
            planAndPerform(wave, plan, lanes);
        }
    }

    private boolean tryRange(Wave wave, Span span, int from, int to) {
        if (addressing.highRow != Access.NO_ROW) {
            int[] high = wave.rows[addressing.highRow];
            if (!Rows.steps(wave, high, from, to, 0)) {
                return false;
            }
            span.high = high[from];
        }
        if (addressing.offsetRow == Access.NO_ROW) {
            span.of(wave, wave.rows, Rows.ZEROS, from, to).follow(0, addressing.fixedOffsets);
        } else {
            span.of(wave, wave.rows, wave.rows[addressing.offsetRow], from, to);
        }
        return addressing.trySpan(global, transfer, span);
    }

    @Override
    public GangAccess inGang(Gang gang, Instruction instruction) {
        return new GangAccess(gang, addressing, transfer, instruction, new WaveByWave(this, instruction));
    }

    private void planAndPerform(Wave wave, Plan plan, long lanes) {
        addressing.resolve(wave, lanes, plan);
        if (plan.count == 1) {
            perform(wave, plan, plan.accesses[0]);
        } else {
            performAll(wave, lanes, plan);
        }
    }

    private void performAll(Wave wave, long lanes, Plan plan) {
        // An access checks its own lanes, so one that reaches memory needs no other check before it.
        if (plan.count > 2 || plan.accesses[1].space != Access.NOWHERE) {
            checkAll(wave, lanes, plan);
        }
        for (int i = 0; i < plan.count; i++) {
            perform(wave, plan, plan.accesses[i]);
        }
    }

    private void checkAll(Wave wave, long lanes, Plan plan) {
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            for (int i = 0; i < plan.count; i++) {
                Access access = plan.accesses[i];
                if (access.space != Access.NOWHERE && (access.lanes & Long.lowestOneBit(rest)) != 0) {
                    spaceOf(access).check(wave, access, transferOf(access), Rows.first(rest));
                }
            }
        }
    }

    private void perform(Wave wave, Plan plan, Access access) {
        switch (access.space) {
            case Access.GLOBAL -> global.perform(wave, plan, access, transferOf(access));
            case Access.LDS -> LdsSpace.INSTANCE.perform(wave, plan, access, ldsTransfer);
            case Access.SCRATCH -> ScratchSpace.INSTANCE.perform(wave, plan, access, transfer);
            default -> {
                for (int output : transferOf(access).outputs) {
                    Rows.fill(wave.rows[output], access.lanes, 0);
                }
            }
        }
    }

    private AddressSpace spaceOf(Access access) {
        return switch (access.space) {
            case Access.LDS -> LdsSpace.INSTANCE;
            case Access.SCRATCH -> ScratchSpace.INSTANCE;
            default -> global;
        };
    }

    private Transfer transferOf(Access access) {
        return access.dword == Access.WHOLE ? transfer : transfer.dword(access.dword);
    }

    @Override
    public void announce(Wave wave, long lanes, Site site, Observer observer) {
        Plan plan = Plan.begin(wave);
        addressing.resolve(wave, lanes, plan);
        for (int i = 0; i < plan.count; i++) {
            Access access = plan.accesses[i];
            if (access.space != Access.NOWHERE) {
                observer.memoryAccess(
                        wave, site, access.announcement.describe(wave, transfer.kind, transferOf(access).bytes));
            }
        }
    }
}
