package io.github.cdna4j.core;

import io.github.cdna4j.isa.Target;
import java.util.List;

/** Wavefronts that share LDS and barriers. Not thread-safe, and not for users to implement. */
public interface Workgroup {
    /** The GPU that is emulated. */
    Target target();

    /** The workgroup's place in its grid. */
    WorkgroupId id();

    /** The waves, by index. */
    List<Wavefront> waves();

    /** The global memory that the waves reach. */
    GlobalMemory memory();
}
