package io.github.cdna4j.internal.check;

import java.util.Arrays;

/** A set of LDS bytes, as a list of 64-byte lines with a bit for each byte. A line may be listed more than once. */
final class Lines {
    static final int SHIFT = 6;
    static final int BYTES = 1 << SHIFT;

    int count;
    int[] lines = new int[8];
    long[] masks = new long[8];

    void clear() {
        count = 0;
    }

    boolean isEmpty() {
        return count == 0;
    }

    void add(int line, long mask) {
        if (mask != 0) {
            if (count == lines.length) {
                lines = Arrays.copyOf(lines, 2 * count);
                masks = Arrays.copyOf(masks, 2 * count);
            }
            lines[count] = line;
            masks[count++] = mask;
        }
    }

    /** The bytes of a line that lie in a range. */
    static long mask(int line, long from, long to) {
        long start = (long) line << SHIFT;
        long low = Math.max(from - start, 0);
        long high = Math.min(to - start, BYTES);
        return low < high ? -1L >>> (BYTES - (high - low)) << low : 0;
    }

    /** The lowest byte of the set in a range, or -1. */
    long firstIn(long from, long to) {
        long first = Long.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            long shared = masks[i] & mask(lines[i], from, to);
            if (shared != 0) {
                first = Math.min(first, ((long) lines[i] << SHIFT) + Long.numberOfTrailingZeros(shared));
            }
        }
        return first == Long.MAX_VALUE ? -1 : first;
    }

    long first() {
        return firstIn(0, Integer.MAX_VALUE);
    }
}
