package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.Fault;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Consecutive workgroups, which one thread at a time runs in order. */
final class Stretch {
    final long first;

    /** The first that has not started. */
    long next;

    long end;

    /** The lowest that has started but not ended, unless it is in the gang. */
    @Nullable
    Resident resident;

    /** Those just before {@link #next}, while they run together. */
    @Nullable
    GangRun gang;

    /** Those of a gang that has been disbanded, which come after the resident. */
    final Queue<Resident> successors = new ArrayDeque<>(0);

    /** Executed here, and not yet counted against the launch's limit. */
    long instructions;

    Stretch(long first, long end) {
        this.first = first;
        this.next = first;
        this.end = end;
    }

    boolean isDone() {
        return next == end && unfinished() == 0;
    }

    /** How many have started, but are not known to have ended. */
    int unfinished() {
        return (resident == null ? 0 : 1) + (gang == null ? 0 : gang.count()) + successors.size();
    }

    boolean givesWay() {
        return resident != null && resident.givesWay();
    }

    @Nullable
    Fault fault() {
        return resident == null ? null : resident.group.fault();
    }
}
