package io.github.cdna4j.junit;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import java.util.BitSet;

/** The bytes of LDS that one run has written, which the checkers of the next must count as initialised. */
final class WrittenLds implements Observer {
    private final BitSet written = new BitSet();

    @Override
    public void memoryAccess(Wavefront wave, Site site, MemoryAccess access) {
        if (access.space() != MemoryAccess.Space.LDS || access.kind() == MemoryAccess.Kind.LOAD) {
            return;
        }
        int size = wave.workgroup().ldsBytes();
        for (long lanes = access.lanes(); lanes != 0; lanes &= lanes - 1) {
            long offset = access.address(Long.numberOfTrailingZeros(lanes));
            if (offset >= 0 && offset < size) {
                written.set((int) offset, (int) Math.min(size, offset + access.bytesPerLane()));
            }
        }
    }

    /** Makes them the host's own, by writing them again. */
    void handOver(Workgroup workgroup) {
        for (int from = written.nextSetBit(0); from >= 0; from = written.nextSetBit(from)) {
            int to = written.nextClearBit(from);
            workgroup.writeLds(from, workgroup.readLds(from, to - from));
            written.clear(from, to);
        }
    }
}
