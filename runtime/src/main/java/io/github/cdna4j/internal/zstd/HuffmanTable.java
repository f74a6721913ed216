package io.github.cdna4j.internal.zstd;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DataFormatException;

/** The prefix code of a block's literals (section 4.2). */
final class HuffmanTable {
    private static final int MAX_BITS = 11;
    private static final int SYMBOLS = 256;
    private static final int WEIGHTS_MAX_LOG = 6;

    private final int longest;
    private final byte[] symbols;
    private final byte[] lengths;

    /** Takes a table's description. */
    HuffmanTable(ByteBuffer in) throws DataFormatException {
        int[] weights = new int[SYMBOLS + 1];
        int header = in.get() & 0xff;
        int count =
                header < 128 ? codedWeights(Zstd.take(in, header), weights) : plainWeights(in, header - 127, weights);
        int total = 0;
        for (int weight : weights) {
            total += 1 << weight >> 1;
        }
        longest = Zstd.log2(total) + 1;
        int left = (1 << longest) - total;
        Zstd.require(
                total > 0 && longest <= MAX_BITS && count < SYMBOLS && Integer.bitCount(left) == 1,
                "a Huffman table is incomplete");
        weights[count] = Zstd.log2(left) + 1;
        symbols = new byte[1 << longest];
        lengths = new byte[1 << longest];
        int code = 0;
        for (int weight = 1; weight <= longest; weight++) {
            for (int symbol = 0; symbol <= count; symbol++) {
                if (weights[symbol] == weight) {
                    int end = code + (1 << weight - 1);
                    Arrays.fill(symbols, code, end, (byte) symbol);
                    Arrays.fill(lengths, code, end, (byte) (longest + 1 - weight));
                    code = end;
                }
            }
        }
    }

    private static int plainWeights(ByteBuffer in, int count, int[] weights) {
        ByteBuffer pairs = Zstd.take(in, (count + 1) / 2);
        for (int i = 0; i < count; i++) {
            weights[i] = pairs.get(i / 2) >> (i % 2 == 0 ? 4 : 0) & 0xf;
        }
        return count;
    }

    /** Two states take turns until the stream is overdrawn. */
    private static int codedWeights(ByteBuffer in, int[] weights) throws DataFormatException {
        FseTable table = FseTable.read(in, WEIGHTS_MAX_LOG, MAX_BITS + 1);
        BackwardBits bits = new BackwardBits(in);
        int[] states = {table.firstState(bits), table.firstState(bits)};
        int count = 0;
        do {
            weights[count] = table.symbol(states[count % 2]);
            states[count % 2] = table.nextState(states[count % 2], bits);
            count++;
        } while (bits.remaining() >= 0 && count < SYMBOLS);
        weights[count] = table.symbol(states[count % 2]);
        return count + 1;
    }

    void decode(ByteBuffer stream, byte[] into, int from, int to) throws DataFormatException {
        BackwardBits bits = new BackwardBits(stream);
        for (int i = from; i < to; i++) {
            int code = bits.peek(longest);
            into[i] = symbols[code];
            bits.skip(lengths[code]);
        }
        Zstd.require(bits.remaining() == 0, "a stream of literals has the wrong length");
    }
}
