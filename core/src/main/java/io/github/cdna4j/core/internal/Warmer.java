package io.github.cdna4j.core.internal;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Rehearses vector routines on a background thread until the JIT has made them fast. The thread lives only as long. */
public final class Warmer implements AutoCloseable {
    private static final int BATCH = 128;

    /** Batches after which C2 has had its cue, and only time helps. */
    private static final int BATCHES_TO_COMPILE = 48;

    /** Batches after which the vector form is taken to be slower for good, as it is on a JVM without C2. */
    private static final int MOST_BATCHES = 2000;

    private static final int PAUSE_MILLIS = 2;

    private final Queue<Trial> trials = new ConcurrentLinkedQueue<>();
    private @Nullable Thread thread;
    private boolean working;
    private boolean closed;

    private static final class Trial {
        private final VectorTier tier;
        private int batches;

        Trial(VectorTier tier) {
            this.tier = tier;
        }

        /** The best of three, so that a descheduled plain batch does not make slow vector code look good. */
        boolean vectorWins() {
            long vector = time(true);
            for (int attempt = 0; attempt < 3; attempt++) {
                if (time(false) <= vector) {
                    return false;
                }
            }
            return true;
        }

        private long time(boolean vector) {
            long start = System.nanoTime();
            for (int round = 0; round < BATCH; round++) {
                tier.rehearse(vector, round);
            }
            return System.nanoTime() - start;
        }
    }

    synchronized boolean accept(VectorTier tier) {
        if (closed) {
            return false;
        }
        trials.add(new Trial(tier));
        if (!working) {
            working = true;
            thread = new Thread(this::work, "cdna4j-warmer");
            thread.setDaemon(true);
            thread.start();
        }
        return true;
    }

    private synchronized boolean hasWork() {
        working = !closed && !trials.isEmpty();
        return working;
    }

    private void work() {
        while (hasWork()) {
            boolean cueing = false;
            for (Iterator<Trial> pending = trials.iterator(); pending.hasNext(); ) {
                Trial trial = pending.next();
                trial.batches++;
                if (trial.vectorWins()) {
                    trial.tier.setReady(true);
                    pending.remove();
                } else if (trial.batches > MOST_BATCHES) {
                    pending.remove();
                } else if (trial.batches < BATCHES_TO_COMPILE) {
                    // The oldest request is the hottest, so it goes to the compiler first.
                    cueing = true;
                    break;
                }
            }
            if (!cueing) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
            }
        }
    }

    /** Ends the thread. Routines that are still cold will ask another warmer. */
    @Override
    public void close() {
        Thread last;
        synchronized (this) {
            closed = true;
            last = thread;
        }
        if (last != null) {
            Uninterruptibles.joinUninterruptibly(last);
        }
        for (Trial trial : trials) {
            trial.tier.postpone();
        }
        trials.clear();
    }
}
