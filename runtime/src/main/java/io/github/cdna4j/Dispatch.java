package io.github.cdna4j;

import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.internal.dispatch.Job;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * A launch's workgroups in grid order, each new and in its entry state, with the launch's observers attached. Any
 * number may be in progress at once. Not thread-safe.
 */
public final class Dispatch implements Iterator<Workgroup>, AutoCloseable {
    private final Job job;
    private long next;

    Dispatch(Job job) {
        this.job = job;
    }

    /** How many workgroups the grid has. */
    public long workgroupCount() {
        return job.workgroupCount();
    }

    @Override
    public boolean hasNext() {
        return next < workgroupCount();
    }

    @Override
    public Workgroup next() {
        if (!hasNext()) {
            throw new NoSuchElementException("all " + workgroupCount() + " workgroups have been taken");
        }
        return job.workgroup(next++);
    }

    /** What the checkers have found so far; empty unless the device is checking. */
    public List<Finding> findings() {
        return job.findings();
    }

    /** Frees the launch's arguments, after which its workgroups must not be stepped. */
    @Override
    public void close() {
        job.freeMemory();
    }
}
