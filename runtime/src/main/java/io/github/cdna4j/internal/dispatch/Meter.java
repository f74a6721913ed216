package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.Progress;
import org.jspecify.annotations.Nullable;

/** Adds up what all threads have done, and tells the user's {@link Progress} from time to time. */
final class Meter {
    static final long PERIOD_MILLIS = 100;

    private final @Nullable Progress progress;
    private final long workgroups;
    private long lastReport;
    private long ended;
    private long instructions;

    Meter(@Nullable Progress progress, long workgroups) {
        this.progress = progress;
        this.workgroups = workgroups;
        this.lastReport = progress == null ? 0 : System.nanoTime();
    }

    void add(long endedWorkgroups, long executed) {
        if (progress != null) {
            synchronized (this) {
                ended += endedWorkgroups;
                instructions += executed;
            }
        }
    }

    /** Only the launching thread calls this. */
    void reportIfDue() {
        if (progress == null || System.nanoTime() - lastReport < PERIOD_MILLIS * 1_000_000) {
            return;
        }
        long endedNow;
        long instructionsNow;
        synchronized (this) {
            endedNow = ended;
            instructionsNow = instructions;
        }
        progress.update(endedNow, workgroups, instructionsNow);
        lastReport = System.nanoTime();
    }
}
