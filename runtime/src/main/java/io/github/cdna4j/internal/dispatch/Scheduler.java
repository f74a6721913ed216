package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.internal.Trap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes a launch's workgroups in order, on the calling thread. It alone counts instructions and stops the run, so that
 * neither depends on the threads to which it lends work. A workgroup that waits for another is set aside.
 */
final class Scheduler {
    /** The least work that repays starting a thread. */
    private static final long NANOS_FOR_A_THREAD = 300_000;

    private final Job job;
    private final Engine engine;
    private final long limit;
    private final Meter meter;
    private final List<Runner> runners = new ArrayList<>();
    private final long startNanos;

    /** The workgroups that have neither been counted nor set aside, in order. */
    private final Deque<Stretch> backlog = new ArrayDeque<>(4);

    private List<Resident> waiting = new ArrayList<>();

    // Workgroups started since the waiting ones last had a turn, and how many may start before they get another.
    private long admitted;
    private long admissions = 1;

    private int threads;
    private long executed;
    private @Nullable Fault fault;

    Scheduler(Job job, Engine engine, int threads, long limit) {
        this.job = job;
        this.engine = engine;
        this.threads = job.grid.workgroupCount == 1 ? 1 : threads;
        this.limit = limit;
        this.meter = new Meter(job.request.progress, job.grid.workgroupCount);
        this.startNanos = this.threads == 1 ? 0 : System.nanoTime();
        runners.add(new Runner(job, engine.groupCache(0), meter));
        backlog.add(new Stretch(0, job.grid.workgroupCount));
    }

    long executed() {
        return executed;
    }

    /** Returns the fault that stopped the run, if one did. */
    @Nullable
    Fault run() {
        while (fault == null && !(backlog.isEmpty() && waiting.isEmpty())) {
            if (!waiting.isEmpty()
                    && (backlog.isEmpty() || admitted >= admissions || waiting.size() >= job.mostResidents())) {
                resumeWaiting();
            } else {
                advanceBacklog();
            }
        }
        for (Runner runner : runners) {
            runner.finish();
        }
        return fault;
    }

    private void advanceBacklog() {
        Stretch stretch = backlog.element();
        count(stretch);
        if (fault != null) {
            return;
        }
        if (stretch.givesWay()) {
            waiting.add(Objects.requireNonNull(stretch.resident));
            stretch.resident = null;
        } else if (stretch.isDone()) {
            backlog.remove();
        } else if (!share(stretch)) {
            long before = stretch.next;
            advance(stretch);
            admitted += waiting.isEmpty() ? 0 : stretch.next - before;
        }
    }

    /** Gives each waiting workgroup a turn. While none gets on, ever more new ones start before they are asked again. */
    private void resumeWaiting() {
        List<Resident> stillWaiting = new ArrayList<>();
        boolean progressed = false;
        for (Resident resident : waiting) {
            Stretch alone = new Stretch(0, 0);
            alone.resident = resident;
            resident.resume();
            while (fault == null && !alone.isDone() && !alone.givesWay()) {
                advance(alone);
            }
            progressed |= !resident.onlyWaited();
            if (!alone.isDone()) {
                stillWaiting.add(resident);
            }
        }
        // Going back and forth frees a chain in one pass, whether each waits for the one before or the one after.
        Collections.reverse(stillWaiting);
        waiting = stillWaiting;
        admissions = progressed ? 1 : Math.min(2 * admissions, job.grid.workgroupCount);
        admitted = 0;
    }

    private void advance(Stretch stretch) {
        if (executed == limit) {
            stopAtLimit(stretch);
        } else if (Thread.currentThread().isInterrupted()) {
            stop(stretch, FaultKind.INTERRUPTED, "the thread was interrupted after " + executed + " instructions");
        } else {
            runners.get(0).advance(stretch, limit - executed);
            count(stretch);
            meter.reportIfDue();
        }
    }

    private void count(Stretch stretch) {
        if (stretch.instructions > limit - executed) {
            // Another thread ran these before it was known how much the earlier workgroups would take.
            executed = limit;
            stopAtLimit(new Stretch(stretch.first, stretch.end));
        } else {
            executed += stretch.instructions;
            stretch.instructions = 0;
            fault = stretch.fault();
        }
    }

    private void stopAtLimit(Stretch stretch) {
        stop(stretch, FaultKind.INSTRUCTION_LIMIT, "the run has reached its limit of " + limit + " instructions");
    }

    private void stop(Stretch stretch, FaultKind kind, String reason) {
        while (stretch.resident == null && !stretch.isDone()) {
            runners.get(0).advance(stretch, 0);
        }
        if (stretch.resident == null) {
            // Its last workgroups had ended in a gang already.
            stop(new Stretch(stretch.end - 1, stretch.end), kind, reason);
            return;
        }
        String others = waiting.isEmpty()
                ? ""
                : "; " + waiting.size() + " of the workgroups were waiting on memory, and at most "
                        + job.mostResidents() + " can be resident";
        fault = new Trap(kind, reason + others)
                .at(Objects.requireNonNull(stretch.resident).group.currentWave());
    }

    /** Lends the rest of the grid to a crew, if that is safe and worth while. */
    private boolean share(Stretch stretch) {
        if (threads == 1 || executed < Runner.FIRST_SLICE || backlog.size() > 1 || !waiting.isEmpty()) {
            return false;
        }
        long left = stretch.end - stretch.next;
        double nanosLeft = (double) (System.nanoTime() - startNanos) * left / stretch.next;
        // A crew spends half of the budget, and each thread may overrun by a few slices.
        long allowance = (limit - executed) / 2;
        long affordable = allowance / (8L * Runner.SLICE);
        long size =
                Math.min(Math.min(threads, affordable), 1 + Math.min(left, (long) (nanosLeft / NANOS_FOR_A_THREAD)));
        if (size < 2 || Thread.currentThread().isInterrupted()) {
            return false;
        }
        if (job.showsOrder()) {
            threads = 1;
            return false;
        }
        while (runners.size() < size) {
            runners.add(new Runner(job, engine.groupCache(runners.size()), meter));
        }
        backlog.addAll(new Crew(runners.subList(0, (int) size), meter, allowance, backlog.remove(), job.gangs).run());
        return true;
    }
}
