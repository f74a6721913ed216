package io.github.cdna4j.core;

/** What a wavefront is doing. */
public enum WaveStatus {
    /** It can execute its next instruction. */
    RUNNING,
    /** It waits at {@code s_barrier} for the rest of its workgroup. */
    AT_BARRIER,
    /** It has executed {@code s_endpgm}. */
    ENDED,
    /** Its next instruction faulted, and changed nothing. */
    FAULTED
}
