package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Mode;

/** The operands of a {@link WideLoop}. */
final class Batch {
    /** The sources' dwords, then the result's, which overlap no source. A uniform source's is not read. */
    final int[][] rows = new int[LaneFunction.MOST_SOURCES + 2][];

    /** The value of each uniform source. */
    final int[] values = new int[LaneFunction.MOST_SOURCES];

    /** By wave: the lanes whose results matter. The others may get any result, and any flag. */
    long[] active;

    /** By wave: the mask operand. */
    final long[] masks;

    /** By wave: receives the flags. Must be zero before a vector loop. */
    final long[] flags;

    final Mode mode;

    Batch(int waves, Mode mode) {
        this.active = new long[waves];
        this.masks = new long[waves];
        this.flags = new long[waves];
        this.mode = mode;
    }
}
