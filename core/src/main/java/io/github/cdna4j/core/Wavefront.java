package io.github.cdna4j.core;

import java.util.Optional;

/** The state of one wavefront. Not thread-safe, and not for users to implement. */
public interface Wavefront {
    /** How many lanes a register holds. */
    int LANES = 64;

    /** The workgroup that the wave belongs to. */
    Workgroup workgroup();

    /** The wave's index in its workgroup. */
    int index();

    /** What the wave is doing. */
    WaveStatus status();

    /** Why the wave stopped, if its status is {@link WaveStatus#FAULTED}. */
    Optional<Fault> fault();

    /** The address of the next instruction. */
    long pc();

    /** The mask of active lanes. */
    long exec();
}
