package io.github.cdna4j.decoder;

import java.util.Arrays;

/** The bytes that a pass has made, and the line of each instruction and of data. */
final class Code {
    private byte[] bytes = new byte[128];
    private int size;

    // An offset and a line number for each instruction, and for each line of data.
    private int[] origins = new int[32];
    private int originCount;

    int size() {
        return size;
    }

    byte[] bytes() {
        return Arrays.copyOf(bytes, size);
    }

    int[] origins() {
        return Arrays.copyOf(origins, originCount);
    }

    private void noteOrigin(Cursor cursor) {
        if (originCount == origins.length) {
            origins = Arrays.copyOf(origins, 2 * originCount);
        }
        origins[originCount++] = size;
        origins[originCount++] = cursor.line().number();
    }

    void instruction(byte[] encoded, Cursor cursor) {
        noteOrigin(cursor);
        reserve(encoded.length, cursor);
        System.arraycopy(encoded, 0, bytes, size, encoded.length);
        size += encoded.length;
    }

    /** Appends copies of a little-endian value. */
    void fill(int copies, int width, long value, Cursor cursor) {
        reserve((long) copies * width, cursor);
        if (copies * width > 0
                && (originCount == 0
                        || origins[originCount - 1] != cursor.line().number())) {
            noteOrigin(cursor);
        }
        for (int i = 0; i < copies * width; i++) {
            bytes[size++] = (byte) (value >>> 8 * (i % width));
        }
    }

    private void reserve(long more, Cursor cursor) {
        if (size + more > Budget.MAX_CODE_BYTES) {
            throw cursor.errorAt(0, "the code is larger than the limit of " + Budget.MAX_CODE_BYTES + " bytes");
        }
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, (int) Math.max(2L * bytes.length, size + more));
        }
    }
}
