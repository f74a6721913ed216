package io.github.cdna4j;

/** Hears how far a long run has come: on the thread that launched it, about ten times a second. */
@FunctionalInterface
public interface Progress {
    /** So many of the grid's workgroups have ended, and so many wave instructions have been executed. */
    void update(long workgroupsEnded, long workgroups, long instructions);
}
