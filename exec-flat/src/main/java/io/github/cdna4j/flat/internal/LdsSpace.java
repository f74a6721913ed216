package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Wave;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The workgroup's LDS. A lane whose bytes are not all in the allocation reads zero and writes nothing. */
final class LdsSpace extends AddressSpace {
    static final LdsSpace INSTANCE = new LdsSpace();

    private LdsSpace() {}

    @Override
    boolean tryRange(Wave wave, Plan plan, Access access, Transfer transfer, int[][] rows, int from, int to) {
        int[] offsets = access.offsets(rows);
        if (transfer.isAtomic()
                && (Rows.survey(offsets, from, to, access.bias, Integer.MAX_VALUE) & transfer.requiredZeros()) != 0) {
            return false;
        }
        int[] words = wave.group.lds.words;
        for (int lane = from; lane < to; lane++) {
            lane = transfer.move(wave, words, offsets, access.bias, rows, lane, to);
            if (lane < to) {
                performOutside(plan.staging, transfer, rows, lane);
            }
        }
        return true;
    }

    @Override
    void performLane(Wave wave, Staging staging, long address, Transfer transfer, int[][] rows, int lane) {
        if (transfer.anyAlignment(wave.group.lds.words, Rows.ZEROS, (int) address, rows, lane, lane + 1) == lane) {
            performOutside(staging, transfer, rows, lane);
        }
    }

    private static void performOutside(Staging staging, Transfer transfer, int[][] rows, int lane) {
        if (transfer.outputs.length != 0) {
            Arrays.fill(staging.bytes, (byte) 0);
            staging.transfer(transfer, rows, lane);
        }
    }

    @Override
    @Nullable
    String problem(Wave wave, long address, int bytes) {
        return null;
    }

    @Override
    String label(long address) {
        return "LDS address " + address;
    }
}
