package io.github.cdna4j.internal.check;

import io.github.cdna4j.Finding.Place;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Wavefront;

/** A reusable copy of one wave's access to LDS. */
final class LdsAccess {
    Usage usage;
    int wave;
    MemoryAccess.Kind kind = MemoryAccess.Kind.LOAD;
    long lanes;
    int bytes;
    final int[] addresses = new int[Wavefront.LANES];

    LdsAccess(Usage usage) {
        this.usage = usage;
    }

    void capture(Usage user, int waveIndex, MemoryAccess access, int[] laneAddresses) {
        usage = user;
        wave = waveIndex;
        kind = access.kind();
        lanes = access.lanes();
        bytes = access.bytesPerLane();
        System.arraycopy(laneAddresses, 0, addresses, 0, addresses.length);
    }

    /** The lanes that touch any of some bytes. */
    long lanesIn(Lines set) {
        long found = 0;
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            if (set.firstIn(addresses[lane], addresses[lane] + bytes) >= 0) {
                found |= 1L << lane;
            }
        }
        return found;
    }

    /** Replaces {@code shared} with the bytes of a set that this access touches. */
    void intersect(Lines set, Lines shared) {
        shared.clear();
        for (int i = 0; i < set.count; i++) {
            long mask = 0;
            for (long rest = lanes; rest != 0; rest &= rest - 1) {
                int address = addresses[Long.numberOfTrailingZeros(rest)];
                mask |= Lines.mask(set.lines[i], address, address + bytes);
            }
            shared.add(set.lines[i], mask & set.masks[i]);
        }
    }

    Place place(Lines involved) {
        return usage.place(wave, lanesIn(involved));
    }

    String verb() {
        return switch (kind) {
            case LOAD -> "reads";
            case STORE -> "writes";
            case ATOMIC -> "atomically updates";
        };
    }

    void copyFrom(LdsAccess other) {
        usage = other.usage;
        wave = other.wave;
        kind = other.kind;
        lanes = other.lanes;
        bytes = other.bytes;
        System.arraycopy(other.addresses, 0, addresses, 0, addresses.length);
    }
}
