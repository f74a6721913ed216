package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** A named part of an untrusted file. Every read is checked, and one that leaves the part says which it was. */
final class Bytes {
    private final ByteBuffer buffer;
    private final String name;

    Bytes(ByteBuffer buffer, String name) {
        this.buffer = buffer.order(ByteOrder.LITTLE_ENDIAN);
        this.name = name;
    }

    static BadInputException damaged(String how) {
        return new BadInputException("the file is damaged: " + how);
    }

    int size() {
        return buffer.limit();
    }

    private int check(long offset, long length, String what) {
        if (offset < 0 || length < 0 || offset > size() - length) {
            throw damaged(what + " (" + Long.toUnsignedString(length) + " bytes at " + Long.toUnsignedString(offset)
                    + ") lies past the end of " + name + " (" + size() + " bytes)");
        }
        return (int) offset;
    }

    Bytes part(long offset, long length, String partName) {
        return new Bytes(buffer.slice(check(offset, length, partName), (int) length), partName);
    }

    Bytes from(long offset) {
        return part(offset, Math.max(0, size() - offset), name);
    }

    int u8(long offset) {
        return buffer.get(check(offset, Byte.BYTES, "a field")) & 0xff;
    }

    int u16(long offset) {
        return buffer.getChar(check(offset, Short.BYTES, "a field"));
    }

    long u32(long offset) {
        return buffer.getInt(check(offset, Integer.BYTES, "a field")) & 0xffff_ffffL;
    }

    long i64(long offset) {
        return buffer.getLong(check(offset, Long.BYTES, "a field"));
    }

    /** Whether the part begins with the bytes that a string's characters number. */
    boolean startsWith(String magic) {
        for (int i = 0; i < magic.length(); i++) {
            if (i >= size() || u8(i) != magic.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    String text(long offset, long length) {
        int start = check(offset, length, "a name");
        byte[] bytes = new byte[(int) length];
        buffer.get(start, bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    String terminatedText(long offset) {
        int start = check(offset, 1, "a name");
        int end = start;
        while (end < size() && buffer.get(end) != 0) {
            end++;
        }
        return text(start, end - start);
    }

    void copyTo(byte[] into, int index) {
        buffer.get(0, into, index, size());
    }

    /** The bytes, with a position of their own. */
    ByteBuffer reader() {
        return buffer.slice();
    }
}
