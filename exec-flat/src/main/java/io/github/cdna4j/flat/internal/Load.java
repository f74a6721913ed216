package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Region;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Pattern;

/** Moves an element from memory to registers. Each common width has a class, so that its loop is compiled alone. */
public class Load extends Transfer {
    final int row;

    // For a byte or a short: how its sign-extended value is cut and placed, and what stays of the register.
    final int valueMask;
    private final int shift;
    private final int keptMask;

    private Load(Element element, int row, boolean keepsOtherHalf) {
        super(
                MemoryAccess.Kind.LOAD,
                element.bytes(),
                keepsOtherHalf ? rowsFrom(row, 1) : NO_ROWS,
                rowsFrom(row, element.dwords()));
        int registerMask = element.d16() ? 0xffff : -1;
        this.row = row;
        this.valueMask = element.signed() ? registerMask : -1 >>> -8 * bytes;
        this.shift = element.high() ? Short.SIZE : 0;
        this.keptMask = keepsOtherHalf ? ~(registerMask << shift) : 0;
    }

    /** A load that writes whole registers. */
    public static Load of(Element element, int row) {
        return switch (element.bytes()) {
            case 4 -> new Dwords(element, row);
            case 8 -> new Pairs(element, row);
            case 16 -> new Quads(element, row);
            default ->
                element.dwords() > 1 || element.high() ? new Load(element, row, false) : new Narrow(element, row);
        };
    }

    /** A D16 load that leaves the other half of its register, as chips without ECC do. */
    static Load keepingOtherHalf(Element element, int row) {
        return new Load(element, row, true);
    }

    @Override
    final int anyAlignment(int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int at = offsets[lane] + bias;
            if (!Words.holds(words, at, bytes)) {
                return lane;
            }
            read(words, at, rows, lane);
        }
        return to;
    }

    /** Straight-line code, since a loop of at most four rounds costs more than its body. */
    private void read(int[] words, int at, int[][] rows, int lane) {
        if (bytes < Integer.BYTES) {
            int extended = Words.read(words, at, bytes) << -8 * bytes >> -8 * bytes;
            rows[row][lane] = rows[row][lane] & keptMask | (extended & valueMask) << shift;
            return;
        }
        rows[row][lane] = Words.read(words, at, Integer.BYTES);
        if (bytes > 4) {
            rows[row + 1][lane] = Words.read(words, at + 4, Integer.BYTES);
        }
        if (bytes > 8) {
            rows[row + 2][lane] = Words.read(words, at + 8, Integer.BYTES);
        }
        if (bytes > 12) {
            rows[row + 3][lane] = Words.read(words, at + 12, Integer.BYTES);
        }
    }

    @Override
    int acrossPages(Region region, long origin, int[] offsets, int bias, int[][] rows, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            long at = origin + (long) (offsets[lane] + bias);
            if (Region.byteIndex(at) > Region.PAGE_BYTES - bytes) {
                return lane;
            }
            read(region.pageToRead(at), Region.byteIndex(at), rows, lane);
        }
        return to;
    }

    @Override
    final void follow(int[] words, Pattern pattern, int base, Span span) {
        if (bytes >= Integer.BYTES && pattern.step == 0 && hasRuns(pattern, base, span)) {
            for (int dword = 0; dword < bytes >> 2; dword++) {
                Move.SPREAD
                        .in(span)
                        .spread(
                                words,
                                pattern.deltas,
                                base + dword * Integer.BYTES,
                                span.rows[row + dword],
                                span.from,
                                span.to);
            }
        } else {
            super.follow(words, pattern, base, span);
        }
    }

    /** Whether to pick lanes out of vectors of memory. */
    private static boolean picksByVector(Move move, int[] words, Pattern pattern, Span span) {
        // A pattern that fails the first test would make the routine hot in vain.
        if (Math.abs(pattern.deltas[3]) >= SHORTEST_RUN * Integer.BYTES
                || words.length < SHORTEST_RUN
                || !move.isReady(span.wave, span.from, span.to)) {
            return false;
        }
        int width = Move.form(true).width();
        return pattern.blocks(width).reach <= (width - 1L) * Integer.BYTES;
    }

    @Override
    final Transfer makeDword(int dword) {
        return of(Element.ofBytes(Integer.BYTES), row + dword);
    }

    private static final class Narrow extends Load {
        Narrow(Element element, int row) {
            super(element, row, false);
        }

        @Override
        int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            return Loop.LOAD_NARROW
                    .in(wave, to - from)
                    .loadNarrow(words, offsets, bias, rows[row], from, to, bytes, valueMask);
        }

        @Override
        void followAligned(int[] words, Pattern pattern, int base, Span span) {
            boolean byVector = picksByVector(Move.PICK_NARROW, words, pattern, span);
            if (byVector || !tryLongRuns(words, pattern, base, span)) {
                Move.form(byVector)
                        .pickNarrow(words, pattern, base, span.rows[row], span.from, span.to, bytes, valueMask);
            }
        }

        @Override
        void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            int[] values = rows[row];
            int index = offsets[from] + bias >> 2;
            for (int lane = from; bytes == Short.BYTES && lane < to; lane += 2) {
                int word = words[index++];
                values[lane] = (short) word & valueMask;
                values[lane + 1] = word >> 16 & valueMask;
            }
            for (int lane = from; bytes == Byte.BYTES && lane < to; lane += 4) {
                int word = words[index++];
                values[lane] = (byte) word & valueMask;
                values[lane + 1] = (byte) (word >> 8) & valueMask;
                values[lane + 2] = (byte) (word >> 16) & valueMask;
                values[lane + 3] = word >> 24 & valueMask;
            }
        }
    }

    private static final class Dwords extends Load {
        Dwords(Element element, int row) {
            super(element, row, false);
        }

        @Override
        int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            return Loop.LOAD_DWORDS.in(wave, to - from).loadDwords(words, offsets, bias, rows[row], from, to);
        }

        @Override
        void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            System.arraycopy(words, offsets[from] + bias >> 2, rows[row], from, to - from);
        }

        @Override
        void followAligned(int[] words, Pattern pattern, int base, Span span) {
            int[] values = span.rows[row];
            if (formsRuns(pattern, base, span)) {
                Move.LOAD_RUNS
                        .in(span, pattern)
                        .loadRuns(words, pattern.deltas, base, values, pattern.run, span.from, span.to);
            } else {
                Move.form(picksByVector(Move.PICK_DWORDS, words, pattern, span))
                        .pickDwords(words, pattern, base, values, span.from, span.to);
            }
        }

        /** Two copies bring each lane's dwords to its own place, as C2 needs them to use vectors. */
        @Override
        boolean shifted(int[] words, int at, Span span, int from, int to) {
            int[] values = span.rows[row];
            int[] next = span.places();
            int shift = 8 * (at & 3);
            System.arraycopy(words, at >> 2, values, from, to - from);
            System.arraycopy(words, (at >> 2) + 1, next, from, to - from);
            for (int lane = from; lane < to; lane++) {
                values[lane] = values[lane] >>> shift | next[lane] << -shift;
            }
            return true;
        }

        @Override
        boolean interleaved(int[] words, int bias, Span span) {
            int[] offsets = span.offsets;
            int[] values = span.rows[row];
            for (int lane = span.from, to = span.to; lane < to; lane++) {
                values[lane] = words[ScratchSpace.index(offsets[lane] + bias, lane)];
            }
            return true;
        }

        @Override
        int acrossPages(Region region, long origin, int[] offsets, int bias, int[][] rows, int from, int to) {
            int[] values = rows[row];
            for (int lane = from; lane < to; lane++) {
                long at = origin + (long) (offsets[lane] + bias);
                if ((at & 3) != 0) {
                    return lane;
                }
                values[lane] = region.pageToRead(at)[Region.wordIndex(at)];
            }
            return to;
        }
    }

    private static final class Pairs extends Load {
        Pairs(Element element, int row) {
            super(element, row, false);
        }

        @Override
        int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            int end = alignedEnd(words, offsets, bias, from, to);
            Move.PLAIN.splitPairs(words, offsets, bias, rows, row, from, end);
            return end;
        }

        @Override
        void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            Move.SPLIT_PAIRS.in(wave, from, to).splitPairs(words, offsets, bias, rows, row, from, to);
        }

        @Override
        void followAligned(int[] words, Pattern pattern, int base, Span span) {
            RunLoops loops = formsRuns(pattern, base, span) ? Move.SPLIT_PAIRS.in(span) : Move.PLAIN;
            loops.splitPairs(words, pattern.deltas, base, span.rows, row, span.from, span.to);
        }
    }

    private static final class Quads extends Load {
        Quads(Element element, int row) {
            super(element, row, false);
        }

        @Override
        int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            int end = alignedEnd(words, offsets, bias, from, to);
            Move.PLAIN.splitQuads(words, offsets, bias, rows, row, from, end);
            return end;
        }

        @Override
        void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            Move.SPLIT_QUADS.in(wave, from, to).splitQuads(words, offsets, bias, rows, row, from, to);
        }

        @Override
        void followAligned(int[] words, Pattern pattern, int base, Span span) {
            RunLoops loops = formsRuns(pattern, base, span) ? Move.SPLIT_QUADS.in(span) : Move.PLAIN;
            loops.splitQuads(words, pattern.deltas, base, span.rows, row, span.from, span.to);
        }
    }
}
