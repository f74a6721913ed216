package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Workspace;
import io.github.cdna4j.core.internal.gang.Gang;

/** The operands of a {@link WideLoop}. The functions of a gang share one, and fill it in before each loop. */
final class Batch {
    static final Workspace.Slot<Batch> SLOT = new Workspace.Slot<>() {
        @Override
        protected Batch create() {
            return new Batch();
        }
    };

    /** The sources' dwords, then the result's, which overlap no source. A uniform source's is not read. */
    final int[][] rows = new int[LaneFunction.MOST_SOURCES + 2][];

    /** The value of each uniform source. */
    final int[] values = new int[LaneFunction.MOST_SOURCES];

    /** By wave: the lanes whose results matter. The others may get any result, and any flag. */
    long[] active = new long[Gang.MOST_WAVES];

    /** By wave: the lanes whose first results may not stand. Zero between loops. */
    final long[] redone = new long[Gang.MOST_WAVES];

    /** By wave: the mask operand. */
    final long[] masks = new long[Gang.MOST_WAVES];

    /** By wave: receives the flags. */
    final long[] flags = new long[Gang.MOST_WAVES];

    Mode mode = Definitions.UNBOUND.mode();
}
