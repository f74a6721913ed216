package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.RowAccess;
import io.github.cdna4j.core.internal.Wave;

/** An {@link Access} as an observer sees it. Addresses are worked out only when they are asked for. */
final class Announcement implements RowAccess {
    private final Access access;
    private int[][] rows = {};
    private Kind kind = Kind.LOAD;
    private int bytesPerLane;

    Announcement(Access access) {
        this.access = access;
    }

    MemoryAccess describe(Wave wave, Kind direction, int bytes) {
        rows = wave.rows;
        kind = direction;
        bytesPerLane = bytes;
        return this;
    }

    @Override
    public Space space() {
        return switch (access.space) {
            case Access.LDS -> Space.LDS;
            case Access.SCRATCH -> Space.SCRATCH;
            default -> Space.GLOBAL;
        };
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public long lanes() {
        return access.lanes;
    }

    @Override
    public int bytesPerLane() {
        return bytesPerLane;
    }

    @Override
    public int[] offsets() {
        return access.offsets(rows);
    }

    @Override
    public int bias() {
        return access.bias;
    }

    @Override
    public long address(int lane) {
        return access.address(rows, lane);
    }
}
