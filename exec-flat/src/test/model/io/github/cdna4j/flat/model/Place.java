package io.github.cdna4j.flat.model;

import io.github.cdna4j.core.MemoryAccess;

/** A byte in one of the {@link Bench}'s memories. In global memory the offset counts from the start of its buffer. */
public record Place(MemoryAccess.Space space, long offset) {
    public static Place global(long offset) {
        return new Place(MemoryAccess.Space.GLOBAL, offset);
    }

    public static Place lds(long offset) {
        return new Place(MemoryAccess.Space.LDS, offset);
    }

    public static Place scratch(long offset) {
        return new Place(MemoryAccess.Space.SCRATCH, offset);
    }

    public Place plus(int bytes) {
        return new Place(space, offset + bytes);
    }
}
