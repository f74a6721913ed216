package io.github.cdna4j.core;

import io.github.cdna4j.core.internal.PagedMemory;

/** Global memory that also hands out addresses. */
public interface DeviceMemory extends GlobalMemory {
    /** The most bytes that {@link #paged()} memory holds in all: the capacity of an MI355X. */
    long CAPACITY = 288L << 30;

    /**
     * Sparse memory whose pages are made on the first write. Allocations lie above 4 GiB with gaps between them, and
     * their bounds are exact to the byte. Thread-safe.
     */
    static DeviceMemory paged() {
        return new PagedMemory();
    }

    /**
     * Maps zeroed bytes at a multiple of 4096, and returns their address.
     *
     * @param name what faults call the allocation
     * @throws IllegalArgumentException if the size is negative or does not fit
     */
    long allocate(long size, String name);

    /**
     * Unmaps an allocation.
     *
     * @throws IllegalArgumentException if none starts at the address
     */
    void free(long address);
}
