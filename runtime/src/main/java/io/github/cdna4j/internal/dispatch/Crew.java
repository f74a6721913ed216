package io.github.cdna4j.internal.dispatch;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Runs a stretch of independent workgroups on several threads, for as long as nothing happens whose outcome depends on
 * order. At a fault, a workgroup that waits, an interruption or the end of its allowance, every thread stops after its
 * slice, and the {@link Scheduler} takes up the pieces in order. The threads live only as long as the call.
 */
final class Crew {
    /** How long a thread should take over one claim. */
    private static final long CLAIM_NANOS = 500_000;

    private final List<Runner> runners;
    private final Meter meter;
    private final AtomicLong allowance;
    private final long end;
    private final @Nullable GangPlan gangs;

    /** Those claimed, in order. Finished neighbours merge, so that there are at most two for each thread. */
    private final List<Claim> claims = new ArrayList<>();

    private long unclaimed;
    private volatile boolean stopping;
    private volatile @Nullable Throwable failure;

    private static final class Claim {
        final Stretch stretch;
        boolean finished;

        Claim(Stretch stretch) {
            this.stretch = stretch;
        }
    }

    /** The first runner is the calling thread's. */
    Crew(List<Runner> runners, Meter meter, long allowance, Stretch work, @Nullable GangPlan gangs) {
        this.gangs = gangs;
        this.runners = runners;
        this.meter = meter;
        this.allowance = new AtomicLong(allowance);
        this.end = work.end;
        this.unclaimed = work.next;
        work.end = work.next;
        claims.add(new Claim(work));
    }

    /** Returns the whole of the work, as stretches in order. */
    List<Stretch> run() {
        Claim own = claims.get(0);
        List<Thread> helpers = new ArrayList<>();
        try {
            for (Runner runner : runners.subList(1, runners.size())) {
                Thread helper = new Helper(runner);
                helpers.add(helper);
                helper.start();
            }
            work(runners.get(0), own, true);
            awaitWhileReporting(helpers);
        } finally {
            stopping = true;
            await(helpers);
        }
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        List<Stretch> stretches = new ArrayList<>();
        for (Claim claim : claims) {
            stretches.add(claim.stretch);
        }
        if (unclaimed < end) {
            stretches.add(new Stretch(unclaimed, end));
        }
        return stretches;
    }

    private final class Helper extends Thread {
        private final Runner runner;

        Helper(Runner runner) {
            super("cdna4j-worker");
            this.runner = runner;
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                work(runner, claim(1), false);
            } catch (RuntimeException | Error e) {
                failure = e;
                stopping = true;
            }
        }
    }

    private void work(Runner runner, @Nullable Claim first, boolean isCaller) {
        for (Claim claim = first; claim != null; ) {
            Stretch stretch = claim.stretch;
            long workgroups = stretch.end - stretch.next;
            long start = System.nanoTime();
            while (!stretch.isDone()) {
                if (stopping) {
                    return;
                }
                long left = allowance.addAndGet(-runner.advance(stretch, Long.MAX_VALUE));
                if (left <= 0
                        || stretch.fault() != null
                        || stretch.givesWay()
                        || Thread.currentThread().isInterrupted()) {
                    stopping = true;
                } else if (isCaller) {
                    meter.reportIfDue();
                }
            }
            finish(claim);
            claim = claim((long) ((double) workgroups * CLAIM_NANOS / Math.max(1, System.nanoTime() - start)));
        }
    }

    /** Claims shrink towards the end, so that the threads finish together. */
    private synchronized @Nullable Claim claim(long wanted) {
        if (stopping || unclaimed == end) {
            return null;
        }
        long count = Math.max(1, Math.min(wanted, (end - unclaimed) / (4L * runners.size())));
        long claimEnd = gangs == null ? unclaimed + count : gangs.end(unclaimed + count - 1);
        Claim claim = new Claim(new Stretch(unclaimed, claimEnd));
        unclaimed = claimEnd;
        claims.add(claim);
        return claim;
    }

    private synchronized void finish(Claim claim) {
        claim.finished = true;
        for (int i = claims.size() - 1; i > 0; i--) {
            if (claims.get(i).finished && claims.get(i - 1).finished) {
                Stretch earlier = claims.get(i - 1).stretch;
                Stretch later = claims.remove(i).stretch;
                earlier.next = later.next;
                earlier.end = later.end;
                earlier.instructions += later.instructions;
            }
        }
    }

    private void awaitWhileReporting(List<Thread> helpers) {
        try {
            for (Thread helper : helpers) {
                while (helper.isAlive()) {
                    helper.join(Meter.PERIOD_MILLIS);
                    meter.reportIfDue();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Allocates nothing and loads no class, because the heap may be full. */
    private static void await(List<Thread> helpers) {
        boolean interrupted = false;
        for (int i = 0; i < helpers.size(); ) {
            try {
                helpers.get(i).join();
                i++;
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
