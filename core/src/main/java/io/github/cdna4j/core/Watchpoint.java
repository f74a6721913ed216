package io.github.cdna4j.core;

/**
 * A range of memory whose use stops a wave.
 *
 * @param space where the range lies; a range of scratch is watched in every lane
 * @param address its first byte
 * @param length how many bytes
 * @param writesOnly whether loads pass
 */
public record Watchpoint(MemoryAccess.Space space, long address, long length, boolean writesOnly) {
    /**
     * An access that met a watchpoint.
     *
     * @param watchpoint the one that was met
     * @param site the instruction
     * @param kind the direction of the access
     * @param lane the lowest lane that touched the range
     * @param address the first byte of that lane's access
     */
    public record Hit(Watchpoint watchpoint, Site site, MemoryAccess.Kind kind, int lane, long address) {}

    /** Refuses an empty range. */
    public Watchpoint {
        if (length <= 0) {
            throw new IllegalArgumentException("a watchpoint needs at least one byte, not " + length);
        }
    }

    /** Watches loads, stores and atomics. */
    public static Watchpoint onAccess(MemoryAccess.Space space, long address, long length) {
        return new Watchpoint(space, address, length, false);
    }

    /** Watches stores and atomics. */
    public static Watchpoint onWrite(MemoryAccess.Space space, long address, long length) {
        return new Watchpoint(space, address, length, true);
    }
}
