package io.github.cdna4j;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A Java value as a kernel argument. */
final class ArgumentBytes {
    private ArgumentBytes() {}

    static byte[] of(@Nullable Object value) {
        if (value instanceof Buffer buffer) {
            return lowBytes(buffer.address(), Long.BYTES);
        } else if (value instanceof Integer number) {
            return lowBytes(number, Integer.BYTES);
        } else if (value instanceof Float number) {
            return lowBytes(Float.floatToRawIntBits(number), Float.BYTES);
        } else if (value instanceof Long number) {
            return lowBytes(number, Long.BYTES);
        } else if (value instanceof Double number) {
            return lowBytes(Double.doubleToRawLongBits(number), Double.BYTES);
        } else if (value instanceof Short number) {
            return lowBytes(number, Short.BYTES);
        } else if (value instanceof Byte number) {
            return lowBytes(number, Byte.BYTES);
        } else if (value instanceof Boolean flag) {
            return lowBytes(flag ? 1 : 0, Byte.BYTES);
        } else if (value instanceof byte[] struct) {
            return struct.clone();
        }
        throw new BadInputException("a kernel argument is a Buffer, a primitive number, a boolean or a byte[], not "
                + (value == null
                        ? "null; a null pointer is 0L"
                        : "a " + value.getClass().getSimpleName()
                                + (value.getClass().isArray() ? "; upload it" : "")));
    }

    /** What a message calls a value. */
    static String sort(Object value) {
        if (value instanceof Buffer) {
            return "a buffer";
        }
        return value instanceof Float || value instanceof Double ? "a floating-point number" : "a value";
    }

    private static byte[] lowBytes(long value, int count) {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        return Arrays.copyOf(bytes.putLong(value).array(), count);
    }
}
