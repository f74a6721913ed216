package io.github.cdna4j;

import io.github.cdna4j.core.GlobalMemory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Copies between arrays of numbers and memory, through a small window of bytes. */
final class ArrayCopies {
    private static final int WINDOW_BYTES = 1 << 15;

    private ArrayCopies() {}

    static void write(GlobalMemory memory, long address, Object values, long bytes) {
        byte[] staged = window(bytes);
        ByteBuffer window = ByteBuffer.wrap(staged).order(ByteOrder.LITTLE_ENDIAN);
        for (long done = 0; done < bytes; done += WINDOW_BYTES) {
            int length = (int) Math.min(WINDOW_BYTES, bytes - done);
            if (values instanceof short[] shorts) {
                window.asShortBuffer().put(shorts, (int) (done / Short.BYTES), length / Short.BYTES);
            } else if (values instanceof int[] ints) {
                window.asIntBuffer().put(ints, (int) (done / Integer.BYTES), length / Integer.BYTES);
            } else if (values instanceof float[] floats) {
                window.asFloatBuffer().put(floats, (int) (done / Float.BYTES), length / Float.BYTES);
            } else if (values instanceof long[] longs) {
                window.asLongBuffer().put(longs, (int) (done / Long.BYTES), length / Long.BYTES);
            } else {
                window.asDoubleBuffer().put((double[]) values, (int) (done / Double.BYTES), length / Double.BYTES);
            }
            memory.write(address + done, staged, 0, length);
        }
    }

    static <T> T read(GlobalMemory memory, long address, T values, long bytes) {
        byte[] staged = window(bytes);
        ByteBuffer window = ByteBuffer.wrap(staged).order(ByteOrder.LITTLE_ENDIAN);
        for (long done = 0; done < bytes; done += WINDOW_BYTES) {
            int length = (int) Math.min(WINDOW_BYTES, bytes - done);
            memory.read(address + done, staged, 0, length);
            if (values instanceof short[] shorts) {
                window.asShortBuffer().get(shorts, (int) (done / Short.BYTES), length / Short.BYTES);
            } else if (values instanceof int[] ints) {
                window.asIntBuffer().get(ints, (int) (done / Integer.BYTES), length / Integer.BYTES);
            } else if (values instanceof float[] floats) {
                window.asFloatBuffer().get(floats, (int) (done / Float.BYTES), length / Float.BYTES);
            } else if (values instanceof long[] longs) {
                window.asLongBuffer().get(longs, (int) (done / Long.BYTES), length / Long.BYTES);
            } else {
                window.asDoubleBuffer().get((double[]) values, (int) (done / Double.BYTES), length / Double.BYTES);
            }
        }
        return values;
    }

    static void clear(GlobalMemory memory, long address, long bytes) {
        byte[] zeros = window(bytes);
        for (long done = 0; done < bytes; done += WINDOW_BYTES) {
            memory.write(address + done, zeros, 0, (int) Math.min(WINDOW_BYTES, bytes - done));
        }
    }

    private static byte[] window(long bytes) {
        return new byte[(int) Math.min(WINDOW_BYTES, bytes)];
    }
}
