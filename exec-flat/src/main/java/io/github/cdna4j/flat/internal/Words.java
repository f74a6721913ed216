package io.github.cdna4j.flat.internal;

/** Bytes within an array of little-endian dwords. */
final class Words {
    private Words() {}

    /** Whether so many bytes, from a signed byte offset, lie within the array. */
    static boolean holds(int[] words, int at, int bytes) {
        return at >= 0 && at <= words.length * Integer.BYTES - bytes;
    }

    /** The dword of an aligned byte offset. For a misaligned or negative one, an index that no array has. */
    static int alignedIndex(int at) {
        return Integer.rotateRight(at, 2);
    }

    /** One to four bytes from any offset, in the low bits. The bits above them mean nothing. */
    static int read(int[] words, int at, int bytes) {
        int low = words[at >> 2] >>> 8 * at;
        return (at & 3) + bytes <= Integer.BYTES ? low : low | words[(at >> 2) + 1] << -8 * at;
    }

    /** Writes the low one to four bytes of a value at any offset. */
    static void write(int[] words, int at, int bytes, int value) {
        int shift = 8 * (at & 3);
        long mask = (1L << 8 * bytes) - 1 << shift;
        long bits = (long) value << shift & mask;
        int index = at >> 2;
        words[index] = words[index] & ~(int) mask | (int) bits;
        if (mask >>> 32 != 0) {
            words[index + 1] = words[index + 1] & ~(int) (mask >>> 32) | (int) (bits >>> 32);
        }
    }
}
