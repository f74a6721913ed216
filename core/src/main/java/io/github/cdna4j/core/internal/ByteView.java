package io.github.cdna4j.core.internal;

/** The bytes of little-endian dwords that lie evenly spaced in an array. */
final class ByteView {
    private final int[] words;
    private final int first;
    private final int stride;

    ByteView(int[] words, int first, int stride) {
        this.words = words;
        this.first = first;
        this.stride = stride;
    }

    byte[] read(int offset, int length) {
        byte[] bytes = new byte[length];
        for (int at = offset; at < offset + length; at++) {
            bytes[at - offset] = (byte) (words[indexOf(at)] >> 8 * (at & 3));
        }
        return bytes;
    }

    void write(int offset, byte[] bytes) {
        for (int at = offset; at < offset + bytes.length; at++) {
            int shift = 8 * (at & 3);
            words[indexOf(at)] = words[indexOf(at)] & ~(0xff << shift) | (bytes[at - offset] & 0xff) << shift;
        }
    }

    private int indexOf(int offset) {
        return first + (offset >> 2) * stride;
    }
}
