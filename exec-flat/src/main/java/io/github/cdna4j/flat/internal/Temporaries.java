package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Wave;

/** How memory instructions divide a wave's temporary rows, so that one part of an instruction can call another. */
public final class Temporaries {
    /** A low and a high row of computed addresses for each of four dwords. */
    public static final int ADDRESSES = Wave.FIRST_TEMPORARY;

    /** Four rows of data as it lies in memory, before or after a conversion of format. */
    static final int UNCONVERTED = ADDRESSES + 8;

    /** Four rows of data between two steps of an instruction. */
    public static final int DATA = UNCONVERTED + 4;

    private Temporaries() {}
}
