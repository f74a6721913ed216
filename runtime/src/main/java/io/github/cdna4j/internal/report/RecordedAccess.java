package io.github.cdna4j.internal.report;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Wavefront;

/** A copy of a memory access, which outlives the call that announced it. */
final class RecordedAccess {
    final MemoryAccess.Space space;
    final MemoryAccess.Kind kind;
    final long lanes;
    final int bytes;
    final long[] addresses = new long[Wavefront.LANES];

    RecordedAccess(MemoryAccess access) {
        this.space = access.space();
        this.kind = access.kind();
        this.lanes = access.lanes();
        this.bytes = access.bytesPerLane();
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            addresses[lane] = access.address(lane);
        }
    }

    boolean has(int lane) {
        return (lanes >> lane & 1) != 0;
    }
}
