package io.github.cdna4j.internal.report;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;

/**
 * The model of LDS bank conflicts. An access is served in phases of fixed lanes. In a phase, a bank gives one dword a
 * cycle, to all the lanes that ask for it; atomics on one dword take turns. The phases are those measured in the
 * HipKittens paper (arXiv 2511.08083, table 5) for gfx950, and given in Triton's pull request 11365 for both chips.
 */
final class Banks {
    private static final long[] BY_32 = consecutive(32);
    private static final long[] BY_16 = consecutive(16);
    private static final long[] BY_8 = consecutive(8);
    private static final long[] WIDE_READ_OF_32_BANKS =
            inBothHalves(0x00f0_000f, 0x000f_00f0, 0xf000_0f00, 0x0f00_f000);
    private static final long[] WIDE_READ_OF_64_BANKS = inBothHalves(0x0ff0_f00f, 0xf00f_0ff0);

    /** No lane asks one bank for two dwords. */
    private static final int DEPTH = Wavefront.LANES;

    private final int[] queued = new int[64];
    private final long[] dwords = new long[queued.length * DEPTH];

    /** The cycles that the last access took. */
    int cycles;

    /** The cycles that it would have taken with no conflict. */
    int ideal;

    /** The most cycles that one of its phases took. */
    int ways;

    private static long[] consecutive(int lanes) {
        long[] phases = new long[Wavefront.LANES / lanes];
        for (int i = 0; i < phases.length; i++) {
            phases[i] = (1L << lanes) - 1 << i * lanes;
        }
        return phases;
    }

    private static long[] inBothHalves(int... lowPhases) {
        long[] phases = new long[2 * lowPhases.length];
        for (int i = 0; i < lowPhases.length; i++) {
            phases[i] = Integer.toUnsignedLong(lowPhases[i]);
            phases[lowPhases.length + i] = phases[i] << 32;
        }
        return phases;
    }

    static String model(Target target) {
        String common = "LDS serves an access in phases of fixed lanes. In a phase, each 4-byte bank gives one dword a"
                + " cycle to all the lanes that ask for it; atomics on one dword take turns. Each address of a"
                + " two-address instruction is an access of its own. ";
        return target == Target.GFX950
                ? common + "On gfx950, 8-byte reads have 64 banks and 32 lanes to a phase, and 16-byte reads 64 banks"
                        + " and 16 lanes (0-3, 12-15 and 20-27 first). Other accesses have 32 banks, and 32, 16 or 8"
                        + " lanes to a phase for up to 4, 8 or 16 bytes."
                : common + "On " + target + " there are 32 banks, and 32, 16 or 8 lanes to a phase for up to 4, 8 or 16"
                        + " bytes. The lanes are consecutive, except in 12- and 16-byte reads (0-3 and 20-23 first).";
    }

    void measure(Target target, MemoryAccess access) {
        int bytes = access.bytesPerLane();
        boolean read = access.kind() == MemoryAccess.Kind.LOAD;
        boolean wide = target == Target.GFX950 && read && (bytes == 8 || bytes == 16);
        long[] phases;
        if (wide) {
            phases = bytes == 8 ? BY_32 : WIDE_READ_OF_64_BANKS;
        } else if (bytes > 8) {
            phases = read ? WIDE_READ_OF_32_BANKS : BY_8;
        } else {
            phases = bytes > 4 ? BY_16 : BY_32;
        }
        cycles = 0;
        ideal = 0;
        ways = 0;
        for (long phase : phases) {
            long lanes = phase & access.lanes();
            if (lanes != 0) {
                int longest = longestQueue(access, lanes, wide ? 64 : 32);
                cycles += longest;
                ideal++;
                ways = Math.max(ways, longest);
            }
        }
    }

    private int longestQueue(MemoryAccess access, long lanes, int banks) {
        Arrays.fill(queued, 0);
        boolean shares = access.kind() != MemoryAccess.Kind.ATOMIC;
        int longest = 0;
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            long address = access.address(Long.numberOfTrailingZeros(rest));
            for (long dword = address >> 2; dword <= address + access.bytesPerLane() - 1 >> 2; dword++) {
                int bank = (int) dword & banks - 1;
                if (!shares || !isQueued(bank, dword)) {
                    dwords[bank * DEPTH + queued[bank]++] = dword;
                    longest = Math.max(longest, queued[bank]);
                }
            }
        }
        return longest;
    }

    private boolean isQueued(int bank, long dword) {
        for (int i = 0; i < queued[bank]; i++) {
            if (dwords[bank * DEPTH + i] == dword) {
                return true;
            }
        }
        return false;
    }
}
