package io.github.cdna4j.core;

/** A copy of some state, held in memory. */
@FunctionalInterface
public interface Snapshot {
    /** Puts the state back where it came from. May be called any number of times. */
    void restore();
}
