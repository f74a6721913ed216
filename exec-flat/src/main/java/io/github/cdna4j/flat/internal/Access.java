package io.github.cdna4j.flat.internal;

/**
 * Where some lanes of an instruction point, within one address space. A lane's address is {@code base} plus the 64-bit
 * number whose low dword is {@code lowRow + bias} and whose high dword is {@code highRow}.
 *
 * <p>It holds numbers only, since storing a reference costs a write barrier.
 */
public final class Access {
    static final int GLOBAL = 0;
    static final int LDS = 1;
    static final int SCRATCH = 2;

    /** Outside a buffer's range: loads give zero, and nothing is written. */
    static final int NOWHERE = 3;

    /** In place of a row: zero in every lane. */
    public static final int NO_ROW = -1;

    /** In place of a dword's number: the whole element. */
    static final int WHOLE = -1;

    int space;
    long lanes;
    long base;
    int lowRow;
    int bias;
    int highRow;

    /** The one dword of the element that this access moves, or {@link #WHOLE}. */
    int dword;

    final Announcement announcement = new Announcement(this);

    Access() {}

    /** The row of low dwords among a wave's rows, or among their packed copies. */
    int[] offsets(int[][] rows) {
        return lowRow == NO_ROW ? Rows.ZEROS : rows[lowRow];
    }

    /** A lane's address. In LDS and scratch it is a signed 32-bit number. */
    long address(int[][] rows, int lane) {
        int low = offsets(rows)[lane] + bias;
        if (space != GLOBAL) {
            return low;
        }
        long high = highRow == NO_ROW ? 0 : (long) rows[highRow][lane] << 32;
        return base + high + Integer.toUnsignedLong(low);
    }
}
