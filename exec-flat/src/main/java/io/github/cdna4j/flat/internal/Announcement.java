package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Wave;

/** An {@link Access} as an observer sees it. */
final class Announcement implements MemoryAccess {
    private final long[] addresses = new long[LANES];
    private int space;
    private Kind kind = Kind.LOAD;
    private long lanes;
    private int bytesPerLane;

    /** Takes the addresses at once: an observer that reads each several times then pays for them once. */
    void describe(Wave wave, Access access, Kind direction, int bytes) {
        space = access.space;
        kind = direction;
        lanes = access.lanes;
        bytesPerLane = bytes;
        for (int lane = Rows.first(lanes), end = Rows.end(lanes); lane < end; lane++) {
            addresses[lane] = access.address(wave, lane);
        }
    }

    @Override
    public Space space() {
        return switch (space) {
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
        return lanes;
    }

    @Override
    public int bytesPerLane() {
        return bytesPerLane;
    }

    @Override
    public long address(int lane) {
        return addresses[lane];
    }
}
