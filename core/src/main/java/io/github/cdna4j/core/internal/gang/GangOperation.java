package io.github.cdna4j.core.internal.gang;

import io.github.cdna4j.core.internal.Operation;

/** An {@link Operation} for the active waves of one gang. One thread at a time runs it, so it may keep what it learns. */
public abstract class GangOperation {
    /** Runs the operation. Waves for which it cannot are {@linkplain Schedule#stall stalled}, and left unchanged. */
    public abstract void execute(Gang gang);

    /** Runs operations, none of which stalls, one after the other. */
    public static GangOperation sequence(GangOperation... operations) {
        return new GangOperation() {
            @Override
            public void execute(Gang gang) {
                for (GangOperation operation : operations) {
                    operation.execute(gang);
                }
            }
        };
    }
}
