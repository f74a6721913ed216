package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Pattern;
import io.github.cdna4j.core.internal.Wave;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The workgroup's LDS. A lane whose bytes are not all in the allocation reads zero and writes nothing. */
final class LdsSpace extends AddressSpace {
    static final LdsSpace INSTANCE = new LdsSpace();

    private LdsSpace() {}

    /** Whether some lane of a range makes a misaligned atomic, which is the only fault in LDS. */
    static boolean mayFault(Wave wave, int[] offsets, int bias, Transfer transfer, int from, int to) {
        return transfer.isAtomic()
                && (Rows.survey(wave, offsets, from, to, bias, Integer.MAX_VALUE) & transfer.requiredZeros()) != 0;
    }

    static boolean tryPattern(Wave wave, int base, Pattern pattern, Transfer transfer) {
        int[] words = wave.group.lds.words;
        if ((long) base + pattern.least < 0
                || (long) base + pattern.most > words.length * Integer.BYTES - transfer.bytes
                || ((base | pattern.bits) & transfer.requiredZeros()) != 0) {
            return false;
        }
        transfer.follow(wave, words, pattern, base);
        return true;
    }

    @Override
    boolean tryRange(Wave wave, Plan plan, Access access, Transfer transfer, int[][] rows, int from, int to) {
        int[] offsets = access.offsets(rows);
        if (mayFault(wave, offsets, access.bias, transfer, from, to)) {
            return false;
        }
        int[] words = wave.group.lds.words;
        for (int lane = from; lane < to; lane++) {
            lane = transfer.move(wave, words, offsets, access.bias, rows, lane, to);
            if (lane < to) {
                performOutside(wave, transfer, rows, lane);
            }
        }
        return true;
    }

    @Override
    void performLane(Wave wave, long address, Transfer transfer, int[][] rows, int lane) {
        if (transfer.anyAlignment(wave.group.lds.words, Rows.ZEROS, (int) address, rows, lane, lane + 1) == lane) {
            performOutside(wave, transfer, rows, lane);
        }
    }

    private static void performOutside(Wave wave, Transfer transfer, int[][] rows, int lane) {
        if (transfer.outputs.length != 0) {
            Staging staging = Staging.of(wave);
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
