package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.core.DeviceMemory;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one device has allocated. The memory may be the host's, and outlive the device. Thread-safe. */
public final class Allocations {
    private static final int RESERVE_BYTES = 4 << 20;

    public final DeviceMemory memory;

    private final Set<Allocation> live = new LinkedHashSet<>();
    private final long heapBytes = Runtime.getRuntime().maxMemory();
    private long liveBytes;
    private boolean closed;

    /** Given up when pages have filled the heap, so that there is room to say so and to clean up. */
    private byte @Nullable [] reserve;

    /** Mapped bytes. */
    public final class Allocation {
        public final long address;
        public final long size;
        private volatile boolean freed;

        private Allocation(long address, long size) {
            this.address = address;
            this.size = size;
        }

        public boolean isFreed() {
            return freed;
        }

        public void free() {
            synchronized (Allocations.this) {
                if (live.remove(this)) {
                    freed = true;
                    liveBytes -= size;
                    memory.free(address);
                }
            }
        }
    }

    Allocations(DeviceMemory memory) {
        this.memory = memory;
    }

    public synchronized Allocation allocate(long size, String name) {
        checkOpen();
        if (size < 0) {
            throw new BadInputException("cannot allocate " + size + " bytes for " + name);
        }
        Allocation allocation;
        try {
            if (size > heapBytes / 4 - liveBytes && reserve == null) {
                reserve = new byte[RESERVE_BYTES];
            }
            allocation = new Allocation(memory.allocate(size, name), size);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        } catch (OutOfMemoryError e) {
            throw heapIsFull();
        }
        live.add(allocation);
        liveBytes += size;
        return allocation;
    }

    /** What to throw in place of an {@link OutOfMemoryError}. Until this is called, even a string cannot be made. */
    public synchronized BadInputException heapIsFull() {
        reserve = null;
        return new BadInputException("the Java heap (" + (heapBytes >> 20) + " MiB) is full, and"
                + " every page of device memory that is written lives there; give Java more with -Xmx");
    }

    synchronized void checkOpen() {
        if (closed) {
            throw new IllegalStateException("the device is closed");
        }
    }

    synchronized void close() {
        closed = true;
        for (Allocation allocation : live.toArray(new Allocation[0])) {
            allocation.free();
        }
    }
}
