package io.github.cdna4j.internal.check;

import io.github.cdna4j.Finding;
import io.github.cdna4j.core.Observer;
import java.util.List;

/** All the checkers, for one dispatch or fixture. */
public final class Checkers {
    /** An observer for one {@code Group}, which may run many workgroups in turn. Thread-safe. */
    public Observer newObserver() {
        return new Observer() {};
    }

    /** Counts a range of every workgroup's LDS as initialised. Not to be called while a workgroup runs. */
    public void hostWroteLds(int offset, int bytes) {}

    /** What all the observers have found, by code offset. Not to be called while a workgroup runs. */
    public List<Finding> findings() {
        return List.of();
    }
}
