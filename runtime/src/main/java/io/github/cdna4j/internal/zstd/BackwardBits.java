package io.github.cdna4j.internal.zstd;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;

/** A bit stream that is read from its last bit to its first. Past the first, it gives zeros. */
final class BackwardBits {
    private final ByteBuffer padded;
    private int remaining;

    /** Takes all the remaining bytes. */
    BackwardBits(ByteBuffer stream) throws DataFormatException {
        int length = stream.remaining();
        int last = length == 0 ? 0 : stream.get(stream.limit() - 1) & 0xff;
        Zstd.require(last != 0, "a bit stream has no end mark");
        padded = ByteBuffer.allocate(length + 2 * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        padded.position(Long.BYTES).put(stream);
        remaining = Byte.SIZE * (length - 1) + Zstd.log2(last);
    }

    /** Negative once more bits have been taken than there are. */
    int remaining() {
        return remaining;
    }

    int peek(int bits) {
        int lowest = Math.max(0, remaining - bits + Long.SIZE);
        return (int) (padded.getLong(lowest >>> 3) >>> (lowest & 7) & (1L << bits) - 1);
    }

    void skip(int bits) {
        remaining -= bits;
    }

    int read(int bits) {
        int value = peek(bits);
        skip(bits);
        return value;
    }
}
