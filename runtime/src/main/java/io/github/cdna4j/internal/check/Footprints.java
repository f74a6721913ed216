package io.github.cdna4j.internal.check;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.RowAccess;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Works out which bytes of LDS an access touches. It remembers recent answers, since each workgroup and each turn of a
 * loop mostly use the addresses of the last.
 */
final class Footprints {
    private static final int SLOT_BITS = 11;

    /** Far outside LDS, and far from overflowing. */
    private static final int FAR = 1 << 30;

    private final int limit;
    private final @Nullable Footprint[] recent = new Footprint[1 << SLOT_BITS];

    /** The hash of the last access that each slot did not hold. Only one that comes twice is remembered. */
    private final int[] missed = new int[1 << SLOT_BITS];

    private final Footprint passing = new Footprint();

    /** By line, and zero between accesses. */
    private final long[] masks;

    /** The lines whose masks are not zero. A lane touches at most two. */
    private final int[] listed = new int[2 * LANES + 1];

    private int count;

    /** Holds until the next access. */
    static final class Footprint {
        /** The bytes below the limit, with each line listed once. */
        final Lines touched = new Lines();

        /** By lane; means nothing for one that is not active. */
        final int[] addresses = new int[LANES];

        /** The lanes that touch bytes outside. */
        long outside;

        private final int[] offsets = new int[LANES];
        private int bias;
        private int bytes;
        private long lanes;

        private boolean isOf(RowAccess access) {
            return bias == access.bias()
                    && bytes == access.bytesPerLane()
                    && lanes == access.lanes()
                    && Arrays.equals(offsets, 0, LANES, access.offsets(), 0, LANES);
        }
    }

    /** For an LDS of so many bytes. */
    Footprints(int limit) {
        this.limit = limit;
        this.masks = new long[(limit >> Lines.SHIFT) + 1];
    }

    Footprint of(RowAccess access) {
        int hash = hash(access);
        int slot = hash >>> Integer.SIZE - SLOT_BITS;
        Footprint known = recent[slot];
        if (known != null && known.isOf(access)) {
            return known;
        }
        Footprint footprint = passing;
        if (missed[slot] == hash) {
            footprint = known != null ? known : new Footprint();
            recent[slot] = footprint;
        }
        missed[slot] = hash;
        trace(access, footprint);
        return footprint;
    }

    private static int hash(RowAccess access) {
        int[] offsets = access.offsets();
        int hash = access.bias() * 31 + access.bytesPerLane() + Long.hashCode(access.lanes());
        return (((hash * 8191 + offsets[0]) * 8191 + offsets[21]) * 8191 + offsets[LANES - 1]) * 0x9e37_79b9;
    }

    private void trace(RowAccess access, Footprint footprint) {
        int[] offsets = footprint.offsets;
        int bias = access.bias();
        int bytes = access.bytesPerLane();
        System.arraycopy(access.offsets(), 0, offsets, 0, LANES);
        footprint.bias = bias;
        footprint.bytes = bytes;
        footprint.lanes = access.lanes();
        footprint.outside = 0;
        long ones = (1L << bytes) - 1;
        for (long rest = footprint.lanes; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            int address = offsets[lane] + bias;
            boolean isInside = address >= 0 && address <= limit - bytes;
            if (isInside && (address & Lines.BYTES - 1) <= Lines.BYTES - bytes) {
                add(address >> Lines.SHIFT, ones << address);
            } else {
                footprint.outside |= isInside ? 0 : 1L << lane;
                address = Math.clamp(address, -FAR, FAR);
                addRange(Math.max(address, 0), Math.min(address + bytes, limit));
            }
            footprint.addresses[lane] = address;
        }
        footprint.touched.clear();
        for (int i = 0; i < count; i++) {
            footprint.touched.add(listed[i], masks[listed[i]]);
            masks[listed[i]] = 0;
        }
        count = 0;
    }

    private void addRange(int from, int to) {
        for (int line = from >> Lines.SHIFT; from < to && line << Lines.SHIFT < to; line++) {
            add(line, Lines.mask(line, from, to));
        }
    }

    /** Has no branch, since scattered lanes would make it unpredictable. */
    private void add(int line, long mask) {
        listed[count] = line;
        count += Long.numberOfTrailingZeros(masks[line]) >> 6;
        masks[line] |= mask;
    }
}
