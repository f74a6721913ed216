package io.github.cdna4j.internal.check;

import java.util.Arrays;
import java.util.List;

/** A few registers, kept as the words of a bit set that are not zero, for a quick test against a full set. */
final class RegisterMask {
    /** The length of a full set. */
    static final int WORDS = Span.FIRST_HARDWARE / Long.SIZE;

    private final int[] indexes;
    private final long[] words;

    RegisterMask(List<Span> reads, List<Span> writes) {
        long[] set = new long[WORDS];
        for (Span span : reads) {
            add(set, span);
        }
        for (Span span : writes) {
            add(set, span);
        }
        int[] used = new int[WORDS];
        int count = 0;
        for (int i = 0; i < WORDS; i++) {
            if (set[i] != 0) {
                used[count] = i;
                set[count++] = set[i];
            }
        }
        this.indexes = Arrays.copyOf(used, count);
        this.words = Arrays.copyOf(set, count);
    }

    /** Adds a span of at most 32 registers to a full set. */
    static void add(long[] set, Span span) {
        long ones = (1L << span.count()) - 1;
        int index = span.first() / Long.SIZE;
        int shift = span.first() % Long.SIZE;
        set[index] |= ones << shift;
        if (shift + span.count() > Long.SIZE && index + 1 < WORDS) {
            set[index + 1] |= ones >>> -shift;
        }
    }

    boolean intersects(Span span) {
        long[] set = new long[WORDS];
        add(set, span);
        return intersects(set);
    }

    boolean intersects(long[] set) {
        long shared = 0;
        for (int i = 0; i < indexes.length; i++) {
            shared |= set[indexes[i]] & words[i];
        }
        return shared != 0;
    }
}
