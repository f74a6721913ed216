package io.github.cdna4j.core.internal;

/** A set of VGPRs, as four masks of 64. A record, because the JIT takes a constant record's fields as constants. */
public record RowSet(long first, long second, long third, long fourth) {
    public static final RowSet EMPTY = new RowSet(0, 0, 0, 0);

    /** The VGPRs among some of {@link Wave#rows}. Any other number is passed over. */
    public static RowSet of(int... rows) {
        long[] masks = new long[4];
        for (int row : rows) {
            if (isVgpr(row)) {
                masks[row >> 6] |= 1L << row;
            }
        }
        return new RowSet(masks[0], masks[1], masks[2], masks[3]);
    }

    /** The VGPRs among consecutive rows. */
    public static RowSet range(int first, int count) {
        int[] rows = new int[count];
        for (int i = 0; i < count; i++) {
            rows[i] = first + i;
        }
        return of(rows);
    }

    public static boolean isVgpr(int row) {
        return row >= 0 && row < Wave.VECTOR_REGISTERS;
    }

    boolean isEmpty() {
        return (first | second | third | fourth) == 0;
    }

    public RowSet union(RowSet other) {
        return new RowSet(first | other.first, second | other.second, third | other.third, fourth | other.fourth);
    }
}
