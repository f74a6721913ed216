package io.github.cdna4j.internal.zstd;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/** Unpacks one frame whose size is known. */
public final class Zstd {
    private static final int MAGIC = 0xfd2fb528;
    private static final int MAX_BLOCK_BYTES = 128 << 10;
    private static final int RAW = 0;
    private static final int REPEATED_BYTE = 1;
    private static final int COMPRESSED = 2;

    private final SequenceField literalLength = SequenceField.literalLength();
    private final SequenceField offset = SequenceField.offset();
    private final SequenceField matchLength = SequenceField.matchLength();
    private final int[] recentOffsets = {1, 4, 8};
    private final byte[] out;
    private int written;
    private @Nullable HuffmanTable huffman;

    private Zstd(byte[] out) {
        this.out = out;
    }

    /** Takes a frame from the buffer, and fills the array with its contents. */
    public static void unpack(ByteBuffer in, byte[] out) throws DataFormatException {
        try {
            new Zstd(out).frame(in);
        } catch (BufferUnderflowException e) {
            throw new DataFormatException("it ends too soon");
        }
    }

    private void frame(ByteBuffer in) throws DataFormatException {
        require((int) number(in, 4) == MAGIC, "it is no zstd frame");
        int flags = in.get() & 0xff;
        require((flags & 0xb) == 0, "it needs a dictionary");
        boolean hasWindow = (flags & 0x20) == 0;
        int sizeBytes = flags >> 6 == 0 && hasWindow ? 0 : 1 << (flags >> 6);
        take(in, sizeBytes + (hasWindow ? 1 : 0));
        int header;
        do {
            header = (int) number(in, 3);
            block(header >> 1 & 3, header >> 3, in);
        } while ((header & 1) == 0);
        take(in, (flags & 4) != 0 ? Integer.BYTES : 0);
        require(written == out.length, "it is shorter than its header says");
    }

    private void block(int type, int size, ByteBuffer in) throws DataFormatException {
        require(size <= MAX_BLOCK_BYTES, "a block is too large");
        switch (type) {
            case RAW -> take(in, size).get(out, reserve(size), size);
            case REPEATED_BYTE -> Arrays.fill(out, reserve(size), written, in.get());
            case COMPRESSED -> {
                ByteBuffer block = take(in, size);
                sequences(block, ByteBuffer.wrap(literals(block)));
            }
            default -> throw new DataFormatException("a block has an unknown type");
        }
    }

    private byte[] literals(ByteBuffer in) throws DataFormatException {
        int first = in.get() & 0xff;
        int type = first & 3;
        int format = first >> 2 & 3;
        if (type >= COMPRESSED) {
            int width = format < 2 ? 10 : 4 * format + 6;
            long sizes = first >> 4 | number(in, width / 4) << 4;
            byte[] literals = new byte[(int) (sizes & (1 << width) - 1)];
            decodeLiterals(take(in, (int) (sizes >> width)), type == COMPRESSED, format != 0, literals);
            return literals;
        }
        byte[] literals = new byte[format % 2 == 0 ? first >> 3 : first >> 4 | (int) number(in, format / 2 + 1) << 4];
        if (type == RAW) {
            in.get(literals);
        } else {
            Arrays.fill(literals, in.get());
        }
        return literals;
    }

    private void decodeLiterals(ByteBuffer in, boolean hasTable, boolean fourStreams, byte[] literals)
            throws DataFormatException {
        HuffmanTable table = hasTable ? new HuffmanTable(in) : huffman;
        if (table == null) {
            throw new DataFormatException("a block reuses a Huffman table before there is one");
        }
        huffman = table;
        int done = 0;
        if (fourStreams) {
            ByteBuffer lengths = take(in, 3 * Short.BYTES);
            int quarter = (literals.length + 3) / 4;
            require(3 * quarter <= literals.length, "a block has too few literals");
            for (; lengths.hasRemaining(); done += quarter) {
                table.decode(take(in, lengths.getChar()), literals, done, done + quarter);
            }
        }
        table.decode(in, literals, done, literals.length);
    }

    private void sequences(ByteBuffer in, ByteBuffer literals) throws DataFormatException {
        int first = in.get() & 0xff;
        int count = first < 128 ? first : first < 255 ? first - 128 << 8 | in.get() & 0xff : in.getChar() + 0x7f00;
        if (count > 0) {
            int modes = in.get();
            literalLength.readTable(modes >> 6 & 3, in);
            offset.readTable(modes >> 4 & 3, in);
            matchLength.readTable(modes >> 2 & 3, in);
            BackwardBits bits = new BackwardBits(in);
            literalLength.start(bits);
            offset.start(bits);
            matchLength.start(bits);
            execute(bits, literals);
            for (int i = 1; i < count; i++) {
                literalLength.advance(bits);
                matchLength.advance(bits);
                offset.advance(bits);
                execute(bits, literals);
            }
            require(bits.remaining() == 0, "a stream of sequences has the wrong length");
        }
        literals.get(out, reserve(literals.remaining()), literals.remaining());
    }

    private void execute(BackwardBits bits, ByteBuffer literals) throws DataFormatException {
        int offsetValue = offset.value(bits);
        int matched = matchLength.value(bits);
        int literal = literalLength.value(bits);
        literals.get(out, reserve(literal), literal);
        int distance = distance(offsetValue, literal);
        require(distance > 0 && distance <= written, "a match starts before the data");
        // A match may overlap its own output, which then repeats.
        for (int to = reserve(matched), from = to - distance; to < written; to += to - from) {
            System.arraycopy(out, from, out, to, Math.min(to - from, written - to));
        }
    }

    private int distance(int offsetValue, int literal) {
        int recent = offsetValue > 3 ? 2 : offsetValue - (literal == 0 ? 0 : 1);
        int distance = offsetValue > 3 ? offsetValue - 3 : recent == 3 ? recentOffsets[0] - 1 : recentOffsets[recent];
        for (int i = Math.min(recent, 2); i > 0; i--) {
            recentOffsets[i] = recentOffsets[i - 1];
        }
        recentOffsets[0] = distance;
        return distance;
    }

    /** Counts bytes as written, and returns where they start. */
    private int reserve(int bytes) throws DataFormatException {
        require(bytes <= out.length - written, "it is longer than its header says");
        written += bytes;
        return written - bytes;
    }

    private static long number(ByteBuffer in, int bytes) {
        long value = 0;
        for (int i = 0; i < bytes; i++) {
            value |= (in.get() & 0xffL) << 8 * i;
        }
        return value;
    }

    static ByteBuffer take(ByteBuffer in, int bytes) {
        if (bytes > in.remaining()) {
            throw new BufferUnderflowException();
        }
        ByteBuffer taken = in.slice(in.position(), bytes).order(ByteOrder.LITTLE_ENDIAN);
        in.position(in.position() + bytes);
        return taken;
    }

    static int log2(int value) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(value);
    }

    static void require(boolean holds, String otherwise) throws DataFormatException {
        if (!holds) {
            throw new DataFormatException(otherwise);
        }
    }
}
