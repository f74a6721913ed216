package io.github.cdna4j.internal.check;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What one of a wave's wait counters stands for. Most operations complete in order, so a wait for n completes all but
 * the newest n of them. Scalar and flat operations may overtake others, so only a wait for 0 completes them.
 */
final class WaitCounter {
    /** An operation that is not known to be complete. */
    static final class Operation {
        /** Null unless it writes registers. */
        @Nullable
        Usage load;

        long lanes;

        /** Its place among the ordered operations, from 1; or 0 if it has none. */
        long sequence;
    }

    /** A power of two above the largest count. */
    private static final int RING = 64;

    final String name;
    private final int most;
    private final Operation[] ordered = new Operation[RING];
    private Operation[] unordered = new Operation[0];
    private int unorderedCount;

    /** How many ordered operations there have been. It never goes back, so that old sequence numbers stay complete. */
    long issued;

    long completed;

    WaitCounter(String name, int most) {
        this.name = name;
        this.most = most;
        for (int i = 0; i < RING; i++) {
            ordered[i] = new Operation();
        }
    }

    void issueInOrder(@Nullable Usage load, long lanes) {
        Operation operation = ordered[(int) ++issued & RING - 1];
        operation.load = load;
        operation.lanes = lanes;
        operation.sequence = issued;
        // A full counter stalls the wave until the oldest operation is complete.
        completed = Math.max(completed, issued - most);
    }

    void issueOutOfOrder(Usage load, long lanes) {
        for (int i = 0; i < unorderedCount; i++) {
            if (unordered[i].load == load) {
                unordered[i].lanes |= lanes;
                return;
            }
        }
        if (unorderedCount == unordered.length) {
            unordered = Arrays.copyOf(unordered, unorderedCount + 1);
            unordered[unorderedCount] = new Operation();
        }
        unordered[unorderedCount].load = load;
        unordered[unorderedCount++].lanes = lanes;
    }

    /** Applies a wait, and tells whether it completed anything. */
    boolean waitFor(int count) {
        int before = size();
        completed = Math.max(completed, issued - count);
        if (count == 0) {
            unorderedCount = 0;
        }
        return size() != before;
    }

    /** The largest count whose wait completes the operation with a sequence number. */
    int countThatCompletes(long sequence) {
        return sequence == 0 ? 0 : (int) (issued - sequence);
    }

    int size() {
        return unorderedCount + (int) (issued - completed);
    }

    /** The operations in flight, beginning with those that need the strictest wait. */
    Operation get(int index) {
        return index < unorderedCount ? unordered[index] : ordered[(int) (issued - index + unorderedCount) & RING - 1];
    }
}
