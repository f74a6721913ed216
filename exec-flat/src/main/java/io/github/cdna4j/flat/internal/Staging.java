package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.Workspace;

/** One lane's element, for memory that no {@link Transfer} can reach as an array. */
final class Staging {
    /** As many as {@code s_load_dwordx16} takes. */
    private static final int MOST_BYTES = 64;

    private static final Workspace.Slot<Staging> SLOT = new Workspace.Slot<>() {
        @Override
        protected Staging create() {
            return new Staging();
        }
    };

    final byte[] bytes = new byte[MOST_BYTES];
    private final int[] words = new int[MOST_BYTES / Integer.BYTES];

    static Staging of(Wave wave) {
        return wave.workspace.get(SLOT);
    }

    /** Makes one lane's transfer with {@link #bytes} as its memory. */
    void transfer(Transfer transfer, int[][] rows, int lane) {
        for (int i = 0; i < transfer.bytes; i++) {
            Words.write(words, i, 1, bytes[i]);
        }
        transfer.anyAlignment(words, Rows.ZEROS, 0, rows, lane, lane + 1);
        for (int i = 0; i < transfer.bytes; i++) {
            bytes[i] = (byte) Words.read(words, i, 1);
        }
    }
}
