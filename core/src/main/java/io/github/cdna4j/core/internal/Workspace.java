package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Wavefront;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Working storage for operations. The waves of a workgroup share it, so nothing in it outlives an instruction. */
public final class Workspace {

    final int[][] temporaries = new int[Wave.TEMPORARY_ROWS][Wavefront.LANES];

    private final int[] @Nullable [] broadcasts = new int[Wave.SCALAR_SLOTS][];
    private @Nullable Object[] slots = new Object[0];

    /** Names a kind of working storage. Keep it in a static field. */
    public abstract static class Slot<T> {
        private static final AtomicInteger COUNT = new AtomicInteger();

        private final int index = COUNT.getAndIncrement();

        protected abstract T create();
    }

    /** The storage of a kind, made on first use. */
    @SuppressWarnings("unchecked") // Only this method fills the array, each place from its own slot.
    public <T> T get(Slot<T> slot) {
        Object value = slot.index < slots.length ? slots[slot.index] : null;
        return (T) (value != null ? value : create(slot));
    }

    private Object create(Slot<?> slot) {
        slots = Arrays.copyOf(slots, Math.max(slots.length, slot.index + 1));
        Object value = slot.create();
        slots[slot.index] = value;
        return value;
    }

    /** A scalar register's value in every lane. Most change seldom, so each keeps its last row. */
    int[] broadcast(int scalar, int value) {
        int[] row = broadcasts[scalar];
        return row != null && row[0] == value ? row : refill(scalar, value);
    }

    private int[] refill(int scalar, int value) {
        int[] row = broadcasts[scalar];
        if (row == null) {
            row = new int[Wavefront.LANES];
            broadcasts[scalar] = row;
        }
        Arrays.fill(row, value);
        return row;
    }
}
