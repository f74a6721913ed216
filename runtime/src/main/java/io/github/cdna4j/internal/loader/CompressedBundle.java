package io.github.cdna4j.internal.loader;

import io.airlift.compress.v3.zstd.ZstdJavaDecompressor;
import io.github.cdna4j.BadInputException;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** What clang's {@code --offload-compress} writes: a header of version 1 to 3, then a bundle in zlib or zstd. */
final class CompressedBundle {
    static final String MAGIC = "CCOB";

    private static final int ZLIB = 0;
    private static final int ZSTD = 1;
    private static final String WRONG_LENGTH = "its length is not what its header says";

    /** More than zstd's framing adds to data that it cannot compress. */
    private static final int MOST_GROWTH = 1 << 20;

    final Bytes contents;
    final long packedSize;

    /** Unpacks the bundle with which the bytes begin. */
    CompressedBundle(Bytes bytes) {
        int version = bytes.u16(4);
        int method = bytes.u16(6);
        if (version < 1 || version > 3 || method > ZSTD) {
            throw new BadInputException("a compressed bundle has version " + version + " and method " + method
                    + "; versions 1 to 3 and methods 0 (zlib) and 1 (zstd) are supported");
        }
        // Version 2 adds the packed size, and version 3 widens both sizes. An 8-byte hash ends the header.
        long size = version == 1 ? bytes.u32(8) : version == 2 ? bytes.u32(12) : bytes.i64(16);
        long stated = version == 1 ? bytes.size() : version == 2 ? bytes.u32(8) : bytes.i64(8);
        int headerBytes = version == 1 ? 20 : version == 2 ? 24 : 32;
        if (size < 0 || size > Limits.UNPACKED_BUNDLE_BYTES) {
            throw new BadInputException("a compressed bundle unpacks to " + Long.toUnsignedString(size)
                    + " bytes, past the limit of " + Limits.UNPACKED_BUNDLE_BYTES);
        }
        ByteBuffer packed =
                bytes.part(0, stated, "a compressed bundle").from(headerBytes).reader();
        byte[] unpacked = new byte[(int) size];
        try {
            if (method == ZLIB) {
                inflate(packed, unpacked);
            } else {
                unpackZstd(packed, unpacked);
            }
        } catch (DataFormatException e) {
            throw Bytes.damaged("a compressed bundle cannot be unpacked: " + e.getMessage());
        }
        contents = new Bytes(ByteBuffer.wrap(unpacked), "the unpacked bundle");
        packedSize = version == 1 ? headerBytes + (long) packed.position() : stated;
    }

    /** The decompressor uses Unsafe, which Java 25 warns of, so no other path may load it. */
    private static void unpackZstd(ByteBuffer packed, byte[] unpacked) throws DataFormatException {
        byte[] frames = new byte[Math.min(packed.remaining(), unpacked.length + MOST_GROWTH)];
        packed.get(frames);
        try {
            if (new ZstdJavaDecompressor().decompress(frames, 0, frames.length, unpacked, 0, unpacked.length)
                    != unpacked.length) {
                throw new DataFormatException(WRONG_LENGTH);
            }
        } catch (RuntimeException e) {
            // Damage surfaces as several kinds of exception, most of them undocumented.
            throw new DataFormatException("its zstd frame is malformed");
        }
    }

    private static void inflate(ByteBuffer packed, byte[] unpacked) throws DataFormatException {
        try (Inflater inflater = new Inflater()) {
            inflater.setInput(packed);
            if (inflater.inflate(unpacked) != unpacked.length || !inflater.finished()) {
                throw new DataFormatException(WRONG_LENGTH);
            }
        }
    }
}
