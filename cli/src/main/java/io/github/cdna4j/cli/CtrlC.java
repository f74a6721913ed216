package io.github.cdna4j.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While it is open, Ctrl-C and SIGTERM interrupt the thread that opened it, and wait for it to report. */
final class CtrlC implements Runnable, AutoCloseable {
    /** The thread may be stuck writing to a pipe. */
    private static final int PATIENCE_SECONDS = 10;

    private final Thread worker = Thread.currentThread();
    private final Thread hook = new Thread(this, "cdna4j-ctrl-c");
    private final CountDownLatch closed = new CountDownLatch(1);

    CtrlC() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void run() {
        worker.interrupt();
        try {
            closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            // The JVM goes on to exit with the signal's status.
        }
    }
}
