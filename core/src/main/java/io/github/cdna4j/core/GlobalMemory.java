package io.github.cdna4j.core;

/**
 * The memory that global, flat, buffer and scalar instructions reach. A simulator implements this to supply its own.
 * An instruction asks {@link #isMapped} for all of its lanes before it reads or writes for any.
 */
public interface GlobalMemory {
    /** Whether every byte of the range may be accessed. If not, the instruction faults. */
    boolean isMapped(long address, int length);

    /** Copies mapped bytes out of memory. */
    void read(long address, byte[] into, int offset, int length);

    /** Copies bytes into mapped memory. */
    void write(long address, byte[] from, int offset, int length);

    /** Says where an address lies, for the message of a fault; for example "4 bytes past the end of x". */
    default String describe(long address) {
        return "not mapped";
    }

    /**
     * Saves the contents, for {@link Workgroup#save()}. By default nothing is saved. {@link DeviceMemory#paged()} memory
     * saves the bytes of every allocation; restoring them neither allocates nor frees.
     */
    default Snapshot save() {
        return () -> {};
    }
}
