package io.github.cdna4j.internal.report;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Wavefront;
import java.util.Arrays;

/** The model of coalescing: the cache lines that one wave's access touches, against the fewest that could hold it. */
final class CacheLines {
    static final int BYTES = 128;
    static final String MODEL = "A vector access to global memory costs one request for each aligned " + BYTES
            + "-byte line that its lanes touch. The ideal is the fewest lines that could hold the same distinct bytes."
            + " No cache is modelled, so lines that neighbouring instructions share are counted again."
            + " Scalar and scratch accesses are not counted.";

    private static final int SHIFT = Integer.numberOfTrailingZeros(BYTES);

    private final long[] addresses = new long[Wavefront.LANES];

    /** The lines that the last access touched. */
    int touched;

    int ideal;

    void measure(MemoryAccess access) {
        int count = 0;
        boolean sorted = true;
        for (long rest = access.lanes(); rest != 0; rest &= rest - 1, count++) {
            addresses[count] = access.address(Long.numberOfTrailingZeros(rest));
            sorted &= count == 0 || addresses[count - 1] <= addresses[count];
        }
        if (!sorted) {
            Arrays.sort(addresses, 0, count);
        }
        touched = 0;
        long bytes = 0;
        long covered = Long.MIN_VALUE;
        long lastLine = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            long end = addresses[i] + access.bytesPerLane();
            bytes += end - Math.max(addresses[i], covered);
            covered = end;
            touched += (int) ((end - 1 >> SHIFT) - Math.max((addresses[i] >> SHIFT) - 1, lastLine));
            lastLine = end - 1 >> SHIFT;
        }
        ideal = (int) (bytes + BYTES - 1 >> SHIFT);
    }
}
