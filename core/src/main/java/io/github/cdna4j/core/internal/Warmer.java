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
    /** The plain forms need the compiler first, and a run that ends this soon gains nothing from the others. */
    private static final long HEAD_START_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    private final Queue<Trial> trials = new ConcurrentLinkedQueue<>();
    private @Nullable Thread thread;

    private volatile boolean hasStarted;
    private boolean working;
    private volatile boolean closed;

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
        if (!hasStarted) {
            hasStarted = true;
            LockSupport.parkNanos(HEAD_START_NANOS);
        }
        while (hasWork()) {
            for (Iterator<Trial> pending = trials.iterator(); pending.hasNext() && !closed; ) {
                if (pending.next().advance()) {
                    pending.remove();
                }
            }
            LockSupport.parkNanos(PAUSE_NANOS);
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
            LockSupport.unpark(last);
            Uninterruptibles.joinUninterruptibly(last);
        }
        for (Trial trial : trials) {
            trial.tier.postpone();
        }
        trials.clear();
    }
}
