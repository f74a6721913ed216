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
            int[] values = rows[row];
            int mask = -1 >>> -8 * bytes;
            for (int lane = from; lane < to; lane++) {
                int at = offsets[lane] + bias;
                int index = at >> 2;
                if (index < 0 || index >= words.length || (at & bytes - 1) != 0) {
                    return lane;
                }
                words[index] = words[index] & ~(mask << 8 * at) | (values[lane] >>> shift & mask) << 8 * at;
            }
            return to;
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
        void follow(int[] words, Pattern pattern, int base, Span span) {
            if (formsRuns(pattern, base, span)) {
                Runs.store(words, pattern, base, span.rows[row], span);
            } else {
                super.follow(words, pattern, base, span);
            }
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
            return Loop.STORE_PAIRS
                    .in(wave, to - from)
                    .storePairs(words, offsets, bias, rows[row], rows[row + 1], from, to);
        }
    }

    private static final class Quads extends Store {
        Quads(Element element, int row) {
            super(element, row);
        }

        @Override
        int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
            return Loop.STORE_QUADS.in(wave, to - from).storeQuads(words, offsets, bias, rows, row, from, to);
        }
    }
}
