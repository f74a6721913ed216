package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.Fault;
import org.jspecify.annotations.Nullable;

/** Consecutive workgroups, which one thread at a time runs in order. */
final class Stretch {
    final long first;

    /** The first that has not started. */
    long next;

    long end;

    /** The one before {@link #next}, if it has not ended. */
    @Nullable
    Resident resident;

    /** Executed here, and not yet counted against the launch's limit. */
    long instructions;

    Stretch(long first, long end) {
        this.first = first;
        this.next = first;
        this.end = end;
    }

    boolean isDone() {
        return next == end && resident == null;
    }

    boolean givesWay() {
        return resident != null && resident.givesWay();
    }

    @Nullable
    Fault fault() {
        return resident == null ? null : resident.group.fault();
    }
}
