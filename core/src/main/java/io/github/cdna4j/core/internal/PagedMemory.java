package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.Snapshot;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The library's own {@link DeviceMemory}. Operations reach its {@link Region}s directly. */
public final class PagedMemory implements DeviceMemory {
    /** Far above 4 GiB, so that a lost high dword shows, and below the apertures. */
    private static final long FIRST_ADDRESS = 0x100_0000_0000L;

    private static final long END_ADDRESS = 1L << 47;

    /** The least gap after an allocation, and the alignment of the next. */
    private static final long GAP = 1 << 24;

    /** In order of address. Replaced whole, so that running waves need no lock. */
    private volatile Region[] regions = new Region[0];

    private long nextAddress = FIRST_ADDRESS;
    private long allocatedBytes;

    @Override
    public synchronized long allocate(long size, String name) {
        if (size < 0 || size > CAPACITY - allocatedBytes) {
            throw new IllegalArgumentException("cannot allocate " + size + " bytes for " + name + ": "
                    + (CAPACITY - allocatedBytes) + " of the device's " + CAPACITY + " bytes are free");
        }
        // Addresses rise until they run out, so that a use after free faults.
        long base = findRoom(nextAddress + footprint(size) > END_ADDRESS ? FIRST_ADDRESS : nextAddress, size);
        int place = lastAtOrBelow(regions, base) + 1;
        Region[] grown = Arrays.copyOf(regions, regions.length + 1);
        System.arraycopy(regions, place, grown, place + 1, regions.length - place);
        grown[place] = new Region(this, base, size, name);
        regions = grown;
        nextAddress = base + footprint(size);
        allocatedBytes += size;
        return base;
    }

    private static long footprint(long size) {
        return (size + 2 * GAP - 1) / GAP * GAP;
    }

    private long findRoom(long from, long size) {
        long base = from;
        for (int i = Math.max(0, lastAtOrBelow(regions, from)); i < regions.length; i++) {
            if (regions[i].base >= base + footprint(size)) {
                break;
            }
            base = Math.max(base, regions[i].base + footprint(regions[i].size));
        }
        return base;
    }

    @Override
    public synchronized void free(long address) {
        int place = lastAtOrBelow(regions, address);
        if (place < 0 || regions[place].base != address) {
            throw new IllegalArgumentException("no allocation starts at 0x" + Long.toHexString(address));
        }
        Region freed = regions[place];
        Region[] shrunk = Arrays.copyOf(regions, regions.length - 1);
        System.arraycopy(regions, place + 1, shrunk, place, shrunk.length - place);
        regions = shrunk;
        allocatedBytes -= freed.size;
        freed.unmap();
    }

    /** The allocation that holds the whole range, or null. */
    public @Nullable Region find(long address, long length) {
        Region[] current = regions;
        int place = lastAtOrBelow(current, address);
        return place >= 0 && current[place].contains(address, length) ? current[place] : null;
    }

    private static int lastAtOrBelow(Region[] sorted, long address) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle].base <= address) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    @Override
    public boolean isMapped(long address, int length) {
        return find(address, length) != null;
    }

    @Override
    public void read(long address, byte[] into, int offset, int length) {
        Region region = require(address, length);
        region.read(address - region.base, into, offset, length);
    }

    @Override
    public void write(long address, byte[] from, int offset, int length) {
        Region region = require(address, length);
        region.write(address - region.base, from, offset, length);
    }

    /** Zeroes mapped bytes, without making pages. */
    public void clear(long address, long length) {
        Region region = require(address, length);
        region.clear(address - region.base, length);
    }

    private Region require(long address, long length) {
        Region region = find(address, length);
        if (region == null) {
            throw new IllegalArgumentException(
                    length + " bytes at 0x" + Long.toHexString(address) + " are not all mapped: " + describe(address));
        }
        return region;
    }

    @Override
    public String describe(long address) {
        Region[] current = regions;
        int place = lastAtOrBelow(current, address);
        Region below = place >= 0 ? current[place] : null;
        Region above = place + 1 < current.length ? current[place + 1] : null;
        if (below != null && (above == null || address - below.base - below.size < above.base - address)) {
            long past = address - below.base - below.size;
            return past < 0
                    ? "at byte " + (address - below.base) + " of " + label(below)
                    : past + " bytes past the end of " + label(below);
        }
        if (above == null) {
            return "nothing is allocated";
        }
        return address >= 0 && address < GAP
                ? "a null pointer plus " + address
                : Long.toUnsignedString(above.base - address) + " bytes before " + label(above);
    }

    @Override
    public Snapshot save() {
        return new MemorySnapshot(regions);
    }

    private static String label(Region region) {
        return region.name + " (" + region.size + " bytes at 0x" + Long.toHexString(region.base) + ")";
    }
}
