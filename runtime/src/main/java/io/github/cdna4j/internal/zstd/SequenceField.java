package io.github.cdna4j.internal.zstd;

import static io.github.cdna4j.internal.zstd.FseTable.RARE;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/** Decodes one of the three numbers of each sequence (section 3.1.1.3.2). */
final class SequenceField {
    private final FseTable predefined;
    private final int maxLog;
    private final int[] extraBits;
    private final int[] baselines;
    private @Nullable FseTable previous;
    private FseTable table;
    private int state;

    /** Codes stand for adjoining ranges of values: first those for one value each, then those with extra bits. */
    private SequenceField(FseTable predefined, int maxLog, int least, int plainCodes, int... widths) {
        this.predefined = predefined;
        this.table = predefined;
        this.maxLog = maxLog;
        this.extraBits = new int[plainCodes + widths.length];
        this.baselines = new int[extraBits.length];
        System.arraycopy(widths, 0, extraBits, plainCodes, widths.length);
        baselines[0] = least;
        for (int code = 1; code < baselines.length; code++) {
            baselines[code] = baselines[code - 1] + (1 << extraBits[code - 1]);
        }
    }

    static SequenceField literalLength() {
        int[] counts = {
            4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 2, 1, 1, 1, 1, 1, RARE, RARE,
            RARE, RARE
        };
        int[] widths = {1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
        return new SequenceField(new FseTable(6, counts), 9, 0, 16, widths);
    }

    static SequenceField matchLength() {
        int[] counts = {
            1, 4, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
            1, 1, 1, 1, 1, 1, 1, 1, 1, 1, RARE, RARE, RARE, RARE, RARE, RARE, RARE
        };
        int[] widths = {1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
        return new SequenceField(new FseTable(6, counts), 9, 3, 32, widths);
    }

    static SequenceField offset() {
        int[] counts = {
            1, 1, 1, 1, 1, 1, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, RARE, RARE, RARE, RARE, RARE
        };
        // Code 31 would reach back further than an array is long.
        int[] widths = new int[31];
        for (int code = 0; code < widths.length; code++) {
            widths[code] = code;
        }
        return new SequenceField(new FseTable(5, counts), 8, 1, 0, widths);
    }

    void readTable(int mode, ByteBuffer in) throws DataFormatException {
        switch (mode) {
            case 0 -> previous = predefined;
            case 1 -> {
                int code = in.get() & 0xff;
                Zstd.require(code < baselines.length, "a sequence has an unknown code");
                previous = FseTable.repeating(code);
            }
            case 2 -> previous = FseTable.read(in, maxLog, baselines.length);
            default -> {}
        }
        if (previous == null) {
            throw new DataFormatException("a block reuses an entropy table before there is one");
        }
        table = previous;
    }

    void start(BackwardBits bits) {
        state = table.firstState(bits);
    }

    int value(BackwardBits bits) {
        int code = table.symbol(state);
        return baselines[code] + bits.read(extraBits[code]);
    }

    void advance(BackwardBits bits) {
        state = table.nextState(state, bits);
    }
}
