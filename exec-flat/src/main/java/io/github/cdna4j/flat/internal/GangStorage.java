package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.Workspace;
import io.github.cdna4j.core.internal.gang.Gang;

/** What the memory operations of one gang share. Nothing in it outlives an instruction. */
final class GangStorage {
    private static final int ROWS = Wave.FIRST_TEMPORARY + Wave.TEMPORARY_ROWS;

    private static final Workspace.Slot<GangStorage> SLOT = new Workspace.Slot<>() {
        @Override
        protected GangStorage create() {
            return new GangStorage();
        }
    };

    final Span span = new Span(Gang.MOST_LANES);

    /** The arrays of the instruction's data, numbered as in {@link Wave#rows}. */
    final int[][] rows = new int[ROWS][];

    /** The same for lanes that have been moved together, so that loops over a range serve any EXEC. */
    final Span packedSpan = new Span(Gang.MOST_LANES);

    final int[][] packedRows = new int[ROWS][];

    static GangStorage of(Gang gang) {
        return gang.workspace.get(SLOT);
    }
}
