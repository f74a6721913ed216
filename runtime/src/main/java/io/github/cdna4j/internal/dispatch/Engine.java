package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.RunResult;
import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.internal.PagedMemory;
import io.github.cdna4j.core.internal.Warmer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a device keeps from launch to launch. It runs one launch at a time; other threads wait for their turn. */
public final class Engine {
    public final Allocations allocations;

    final Warmer warmer = new Warmer();

    private final int threads;
    private final long instructionLimit;
    private final boolean checking;
    private final LaunchMemory launchMemory;

    /** One for each thread of a launch. */
    private final List<GroupCache> groupCaches = new ArrayList<>();

    private long dispatches;
    private boolean running;

    public record Outcome(RunResult result, @Nullable Fault fault) {}

    public Engine(DeviceMemory memory, int threads, long instructionLimit, boolean checking) {
        this.allocations = new Allocations(memory);
        // A host's memory need not be thread-safe.
        this.threads = memory instanceof PagedMemory ? threads : 1;
        this.instructionLimit = instructionLimit;
        this.checking = checking;
        this.launchMemory = new LaunchMemory(allocations);
    }

    public synchronized Outcome run(Request request) {
        checkIdle();
        allocations.checkOpen();
        running = true;
        try {
            return execute(request);
        } catch (OutOfMemoryError e) {
            groupCaches.clear();
            throw allocations.heapIsFull();
        } finally {
            running = false;
        }
    }

    private Outcome execute(Request request) {
        Job job = new Job(this, request, launchMemory, dispatches++, checking, false);
        Scheduler scheduler = new Scheduler(job, this, job.isObserved() ? 1 : threads, instructionLimit);
        Fault fault = scheduler.run();
        RunResult result = new RunResult(scheduler.executed(), job.approximateOpcodes(), job.findings());
        return new Outcome(result, fault == null ? null : HostServices.explain(fault));
    }

    /** A launch for the host to step. It has memory of its own, so that others can run meanwhile. */
    public synchronized Job prepare(Request request) {
        allocations.checkOpen();
        return new Job(this, request, new LaunchMemory(allocations), dispatches++, checking, true);
    }

    GroupCache groupCache(int thread) {
        while (groupCaches.size() <= thread) {
            groupCaches.add(new GroupCache());
        }
        return groupCaches.get(thread);
    }

    private void checkIdle() {
        if (running) {
            throw new IllegalStateException("an observer or a progress callback cannot launch on or close its device");
        }
    }

    public synchronized void close() {
        checkIdle();
        groupCaches.clear();
        allocations.close();
        warmer.close();
    }
}
