package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Checks an {@link Access}, and brings its lanes and its {@link Transfer} together. */
abstract class AddressSpace {
    static final String MISALIGNED = "an atomic's address must be a multiple of its size";

    /** Makes the access, or throws {@link Trap} having changed nothing. */
    final void perform(Wave wave, Plan plan, Access access, Transfer transfer) {
        long lanes = access.lanes;
        boolean done = Rows.isRange(lanes)
                ? tryRange(wave, plan, access, transfer, wave.rows, Rows.first(lanes), Rows.end(lanes))
                : tryPacked(wave, plan, access, transfer);
        if (!done) {
            performLaneByLane(wave, access, transfer);
        }
    }

    private boolean tryPacked(Wave wave, Plan plan, Access access, Transfer transfer) {
        plan.packing.pack(wave, access, transfer);
        boolean done = tryRange(wave, plan, access, transfer, plan.packing.rows, 0, Long.bitCount(access.lanes));
        if (done) {
            plan.packing.unpack(wave, access, transfer);
        }
        return done;
    }

    private void performLaneByLane(Wave wave, Access access, Transfer transfer) {
        for (long rest = access.lanes; rest != 0; rest &= rest - 1) {
            check(wave, access, transfer, Rows.first(rest));
        }
        for (long rest = access.lanes; rest != 0; rest &= rest - 1) {
            int lane = Rows.first(rest);
            performLane(wave, access.address(wave.rows, lane), transfer, wave.rows, lane);
        }
    }

    /** Throws the {@link Trap} of one lane, if it has one. */
    final void check(Wave wave, Access access, Transfer transfer, int lane) {
        long address = access.address(wave.rows, lane);
        String problem = problem(wave, address, transfer.bytes);
        if (problem == null && (address & transfer.requiredZeros()) != 0) {
            problem = MISALIGNED;
        }
        if (problem != null) {
            throw fault(transfer.kind, transfer.bytes, address, lane, problem);
        }
    }

    final Trap fault(MemoryAccess.Kind kind, int bytes, long address, int lane, String problem) {
        String action = kind.name().toLowerCase(Locale.ROOT) + " of " + bytes + (bytes == 1 ? " byte" : " bytes");
        return Trap.memoryFault(action + " at " + label(address) + ": " + problem, lane, address);
    }

    /**
     * The fast path: makes the access for a range of lanes, whose checks it makes all at once.
     *
     * @param rows the wave's rows, or their packed copies
     * @return false, with nothing changed, if the lanes must be taken one by one
     */
    abstract boolean tryRange(Wave wave, Plan plan, Access access, Transfer transfer, int[][] rows, int from, int to);

    /** The slow path, for one lane that has passed its {@link #check}. */
    abstract void performLane(Wave wave, long address, Transfer transfer, int[][] rows, int lane);

    /** Why an access of these bytes faults, or null if it does not. */
    abstract @Nullable String problem(Wave wave, long address, int bytes);

    /** An address, for the message of a fault. */
    abstract String label(long address);
}
