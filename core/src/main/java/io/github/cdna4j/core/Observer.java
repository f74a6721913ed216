package io.github.cdna4j.core;

/**
 * Watches wavefronts run. A run without observers pays nothing for this interface. Calls come from the thread that
 * runs the workgroup, and one workgroup's calls never overlap.
 */
public interface Observer {
    /** A workgroup has its entry state, and is about to execute its first instruction. */
    default void workgroupStarted(Workgroup workgroup) {}

    /** The host has written bytes of the LDS. Writes made before the start are told right after it. */
    default void hostWroteLds(Workgroup workgroup, int offset, int length) {}

    /** A wave is about to execute an instruction. */
    default void beforeInstruction(Wavefront wave, Site site) {}

    /** The instruction just announced is about to access memory. It may still fault. */
    default void memoryAccess(Wavefront wave, Site site, MemoryAccess access) {}

    /** The instruction just announced is an {@code s_waitcnt}, which lets at most so many operations stay in flight. */
    default void waitForCounters(Wavefront wave, Site site, int vmcnt, int lgkmcnt) {}

    /** An instruction is complete. The wave's status tells whether it now waits at a barrier, or has ended. */
    default void afterInstruction(Wavefront wave, Site site) {}

    /** Every wave that has not ended has reached a barrier, and they all go on. */
    default void barrierReleased(Workgroup workgroup) {}

    /** Every wave of a workgroup has ended. */
    default void workgroupEnded(Workgroup workgroup) {}
}
