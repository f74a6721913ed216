package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.MemoryAccess;

/** An access whose addresses can be read in bulk. In LDS, a lane's is the int {@code offsets()[lane] + bias()}. */
public interface RowAccess extends MemoryAccess {
    /** The caller must not change them. */
    int[] offsets();

    int bias();
}
