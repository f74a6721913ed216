package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Region;
import io.github.cdna4j.core.internal.Wave;

/** Moves an element from registers to memory. Where lanes share an address, the highest wins. */
public final class Store extends Transfer {
    private final int row;
    private final int shift;

    public Store(Element element, int row) {
        super(MemoryAccess.Kind.STORE, element.bytes(), rowsFrom(row, element.dwords()), NO_ROWS);
        this.row = row;
        this.shift = element.high() ? Short.SIZE : 0;
    }

    @Override
    int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        if (bytes == Integer.BYTES) {
            return Scatters.dwords(words, offsets, bias, rows[row], from, to);
        }
        if (bytes < Integer.BYTES) {
            return Scatters.narrow(words, offsets, bias, rows[row], from, to, bytes, shift);
        }
        return switch (bytes) {
            case 8 -> Scatters.pairs(words, offsets, bias, rows[row], rows[row + 1], from, to);
            case 16 -> Scatters.quads(words, offsets, bias, rows, row, from, to);
            default -> Scatters.triples(words, offsets, bias, rows, row, from, to);
        };
    }

    @Override
    int anyAlignment(int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        int piece = Math.min(bytes, Integer.BYTES);
        for (int lane = from; lane < to; lane++) {
            int at = offsets[lane] + bias;
            if (!Words.holds(words, at, bytes)) {
                return lane;
            }
            for (int dword = 0; dword < inputs.length; dword++) {
                Words.write(words, at + dword * Integer.BYTES, piece, rows[row + dword][lane] >>> shift);
            }
        }
        return to;
    }

    @Override
    void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        int index = offsets[from] + bias >> 2;
        switch (bytes) {
            case 4 -> System.arraycopy(rows[row], from, words, index, to - from);
            case 2 -> Scatters.contiguousShorts(words, index, rows[row], from, to, shift);
            case 1 -> Scatters.contiguousBytes(words, index, rows[row], from, to, shift);
            default -> aligned(wave, words, offsets, bias, rows, from, to);
        }
    }

    @Override
    int acrossPages(Region region, long origin, int[] offsets, int bias, int[][] rows, int from, int to) {
        return bytes == Integer.BYTES ? Scatters.acrossPages(region, origin, offsets, bias, rows[row], from, to) : from;
    }

    @Override
    Transfer makeDword(int dword) {
        return new Store(Element.ofBytes(Integer.BYTES), row + dword);
    }
}
