package io.github.cdna4j;

import io.github.cdna4j.core.Workgroup;
import java.util.Iterator;

/**
 * A launch's workgroups in grid order, each new and in its entry state, with the launch's observers attached. Any
 * number may be in progress at once. Not thread-safe.
 */
public final class Dispatch implements Iterator<Workgroup>, AutoCloseable {
    private Dispatch() {}

    /** How many workgroups the grid has. */
    public long workgroupCount() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    @Override
    public boolean hasNext() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    @Override
    public Workgroup next() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Frees the launch's arguments, after which its workgroups must not be stepped. */
    @Override
    public void close() {}
}
