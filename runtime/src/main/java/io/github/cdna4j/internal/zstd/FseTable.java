package io.github.cdna4j.internal.zstd;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DataFormatException;

/** The states of a finite state entropy code (section 4.1). */
final class FseTable {
    /** The count of a symbol that is rarer than one state in all. */
    static final int RARE = -1;

    private final int log;
    private final int[] symbols;
    private final int[] widths;
    private final int[] baselines;

    /** A table from each symbol's share of the states. */
    FseTable(int log, int... counts) {
        int size = 1 << log;
        this.log = log;
        this.symbols = spread(size, counts);
        this.widths = new int[size];
        this.baselines = new int[size];
        int[] seen = new int[counts.length];
        for (int state = 0; state < size; state++) {
            int symbol = symbols[state];
            int rank = Math.abs(counts[symbol]) + seen[symbol]++;
            widths[state] = log - Zstd.log2(rank);
            baselines[state] = (rank << widths[state]) - size;
        }
    }

    private static int[] spread(int size, int[] counts) {
        int[] symbols = new int[size];
        int common = size;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            if (counts[symbol] == RARE) {
                symbols[--common] = symbol;
            }
        }
        int state = 0;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            for (int i = 0; i < counts[symbol]; i++) {
                symbols[state] = symbol;
                do {
                    state = state + size / 2 + size / 8 + 3 & size - 1;
                } while (state >= common);
            }
        }
        return symbols;
    }

    static FseTable repeating(int symbol) {
        int[] counts = new int[symbol + 1];
        counts[symbol] = 1;
        return new FseTable(0, counts);
    }

    /** Takes a table's description. */
    static FseTable read(ByteBuffer in, int maxLog, int symbolCount) throws DataFormatException {
        int log = peek(in, 0, 4) + 5;
        Zstd.require(log <= maxLog, "an entropy table is too large");
        int[] counts = new int[symbolCount];
        int bit = 4;
        int symbol = 0;
        for (int left = 1 << log; left > 0; ) {
            Zstd.require(symbol < symbolCount, "an entropy table has too many symbols");
            int width = Zstd.log2(left + 1) + 1;
            int shortValues = (1 << width) - 2 - left;
            int value = peek(in, bit, width - 1);
            bit += width - 1;
            if (value >= shortValues && peek(in, bit++, 1) != 0) {
                value += (1 << width - 1) - shortValues;
            }
            counts[symbol++] = value - 1;
            left -= Math.abs(value - 1);
            for (int zeros = value == 1 ? 3 : 0; zeros == 3; bit += 2) {
                zeros = peek(in, bit, 2);
                symbol += zeros;
            }
        }
        Zstd.take(in, (bit + 7) / 8);
        return new FseTable(log, Arrays.copyOf(counts, symbol));
    }

    private static int peek(ByteBuffer in, int bit, int width) {
        int first = in.position() + bit / 8;
        int window = 0;
        for (int i = 0; i < 3 && first + i < in.limit(); i++) {
            window |= (in.get(first + i) & 0xff) << 8 * i;
        }
        return window >>> bit % 8 & (1 << width) - 1;
    }

    int firstState(BackwardBits bits) {
        return bits.read(log);
    }

    int nextState(int state, BackwardBits bits) {
        return baselines[state] + bits.read(widths[state]);
    }

    int symbol(int state) {
        return symbols[state];
    }
}
