package io.github.cdna4j.core;

/**
 * What one instruction is about to do in one address space. Valid only during the call that receives it. A flat
 * instruction gives one for each space that its lanes reach; {@code ds_read2} and the like give one for each address;
 * a load to LDS gives a load and then a store; a scalar access has lane 0 alone.
 */
public interface MemoryAccess {
    /** Where an address points. */
    enum Space {
        /** Device memory, by 64-bit address. */
        GLOBAL,
        /** The workgroup's LDS, by byte offset. The offset may lie outside the allocation, or be negative. */
        LDS,
        /** The lane's private memory, by byte offset. */
        SCRATCH
    }

    /** The direction of an access. */
    enum Kind {
        /** Reads memory. */
        LOAD,
        /** Writes memory. */
        STORE,
        /** Reads and writes memory in one step. */
        ATOMIC
    }

    /** The address space. */
    Space space();

    /** The direction. */
    Kind kind();

    /** One bit for each lane that takes part. */
    long lanes();

    /** How many consecutive bytes each lane touches. */
    int bytesPerLane();

    /** The first byte that one of the {@link #lanes()} touches. */
    long address(int lane);
}
