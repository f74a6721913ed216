package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Region;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Pattern;

/** Moves an element from registers to memory. Where lanes share an address, the highest wins. */
public class Store extends Transfer {
    final int row;

    /** The bit of the register at which a byte or a short begins. */
    final int shift;

    private Store(Element element, int row) {
        super(MemoryAccess.Kind.STORE, element.bytes(), rowsFrom(row, element.dwords()), NO_ROWS);
        this.row = row;
        this.shift = element.high() ? Short.SIZE : 0;
    }

    public static Store of(Element element, int row) {
        return switch (element.bytes()) {
            case 1, 2 -> new Narrow(element, row);
            case 4 -> new Dwords(element, row);
            case 8 -> new Pairs(element, row);
            case 16 -> new Quads(element, row);
            default -> new Store(element, row);
        };
    }

    @Override
    final int anyAlignment(int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int at = offsets[lane] + bias;
            if (!Words.holds(words, at, bytes)) {
                return lane;
            }
            write(words, at, rows, lane);
        }
        return to;
    }

    /** Straight-line code, since a loop of at most four rounds costs more than its body. */
    private void write(int[] words, int at, int[][] rows, int lane) {
        Words.write(words, at, Math.min(bytes, Integer.BYTES), rows[row][lane] >>> shift);
        if (bytes > 4) {
            Words.write(words, at + 4, Integer.BYTES, rows[row + 1][lane]);
        }
        if (bytes > 8) {
            Words.write(words, at + 8, Integer.BYTES, rows[row + 2][lane]);
        }
        if (bytes > 12) {
            Words.write(words, at + 12, Integer.BYTES, rows[row + 3][lane]);
        }
    }

    @Override
    final boolean alignedWritesWholeDwords() {
        return bytes == 4 || bytes == 8 || bytes == 16;
    }

    @Override
    final Transfer makeDword(int dword) {
        return of(Element.ofBytes(Integer.BYTES), row + dword);
    }

    private static final class Narrow extends Store {
        Narrow(Element element, int row) {
            super(element, row);
        }

        @Override
        int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            int end = alignedEnd(words, offsets, bias, from, to);
            insert(words, offsets, bias, rows[row], from, end);
            return end;
        }

        @Override
        void followAligned(int[] words, Pattern pattern, int base, Span span) {
            if (!tryLongRuns(words, pattern, base, span)) {
                insert(words, pattern.deltas, base, span.rows[row], span.from, span.to);
            }
        }

        private void insert(int[] words, int[] offsets, int bias, int[] values, int from, int to) {
            int mask = -1 >>> -8 * bytes;
            int dropped = shift;
            for (int lane = from; lane < to; lane++) {
                int at = offsets[lane] + bias;
                int word = words[at >> 2];
                words[at >> 2] = word ^ ((word >>> 8 * at ^ values[lane] >>> dropped) & mask) << 8 * at;
            }
        }

        @Override
        void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            int[] values = rows[row];
            int index = offsets[from] + bias >> 2;
            for (int lane = from; bytes == Short.BYTES && lane < to; lane += 2) {
                words[index++] = values[lane] >>> shift & 0xffff | values[lane + 1] >>> shift << 16;
            }
            for (int lane = from; bytes == Byte.BYTES && lane < to; lane += 4) {
                words[index++] = values[lane] >>> shift & 0xff
                        | (values[lane + 1] >>> shift & 0xff) << 8
                        | (values[lane + 2] >>> shift & 0xff) << 16
                        | values[lane + 3] >>> shift << 24;
            }
        }
    }

    private static final class Dwords extends Store {
        Dwords(Element element, int row) {
            super(element, row);
        }

        @Override
        void followAligned(int[] words, Pattern pattern, int base, Span span) {
            if (formsRuns(pattern, base, span)) {
                Move.STORE_RUNS
                        .in(span, pattern)
                        .storeRuns(words, pattern.deltas, base, span.rows[row], pattern.run, span.from, span.to);
                return;
            }
            int[] deltas = pattern.deltas;
            int[] values = span.rows[row];
            for (int lane = span.from, to = span.to; lane < to; lane++) {
                words[base + deltas[lane] >> 2] = values[lane];
            }
        }

        @Override
        boolean shifted(int[] words, int at, Span span, int from, int to) {
            int[] values = span.rows[row];
            int[] joined = span.places();
            int shift = 8 * (at & 3);
            System.arraycopy(values, from, joined, from + 1, to - from - 1);
            for (int lane = from + 1; lane < to; lane++) {
                joined[lane] = values[lane] << shift | joined[lane] >>> -shift;
            }
            System.arraycopy(joined, from + 1, words, (at >> 2) + 1, to - from - 1);
            Words.write(words, at, Integer.BYTES, values[from]);
            Words.write(words, at + (to - 1 - from) * Integer.BYTES, Integer.BYTES, values[to - 1]);
            return true;
        }

        @Override
        int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            return Loop.STORE_DWORDS.in(wave, to - from).storeDwords(words, offsets, bias, rows[row], from, to);
        }

        @Override
        void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            System.arraycopy(rows[row], from, words, offsets[from] + bias >> 2, to - from);
        }

        @Override
        boolean interleaved(int[] words, int bias, Span span) {
            int[] offsets = span.offsets;
            int[] values = span.rows[row];
            for (int lane = span.from, to = span.to; lane < to; lane++) {
                words[ScratchSpace.index(offsets[lane] + bias, lane)] = values[lane];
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
                region.pageToWrite(at)[Region.wordIndex(at)] = values[lane];
            }
            return to;
        }
    }

    private static final class Pairs extends Store {
        Pairs(Element element, int row) {
            super(element, row);
        }

        @Override
        int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            int end = alignedEnd(words, offsets, bias, from, to);
            Move.PLAIN.joinPairs(words, offsets, bias, rows, row, from, end);
            return end;
        }

        @Override
        void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            Move.JOIN_PAIRS.in(wave, from, to).joinPairs(words, offsets, bias, rows, row, from, to);
        }

        @Override
        void followAligned(int[] words, Pattern pattern, int base, Span span) {
            RunLoops loops = formsRuns(pattern, base, span) ? Move.JOIN_PAIRS.in(span) : Move.PLAIN;
            loops.joinPairs(words, pattern.deltas, base, span.rows, row, span.from, span.to);
        }
    }

    private static final class Quads extends Store {
        Quads(Element element, int row) {
            super(element, row);
        }

        @Override
        int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            int end = alignedEnd(words, offsets, bias, from, to);
            Move.PLAIN.joinQuads(words, offsets, bias, rows, row, from, end);
            return end;
        }

        @Override
        void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            Move.JOIN_QUADS.in(wave, from, to).joinQuads(words, offsets, bias, rows, row, from, to);
        }

        @Override
        void followAligned(int[] words, Pattern pattern, int base, Span span) {
            RunLoops loops = formsRuns(pattern, base, span) ? Move.JOIN_QUADS.in(span) : Move.PLAIN;
            loops.joinQuads(words, pattern.deltas, base, span.rows, row, span.from, span.to);
        }
    }
}
