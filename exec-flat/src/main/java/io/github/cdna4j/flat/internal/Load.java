package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Region;
import io.github.cdna4j.core.internal.Wave;

/** Moves an element from memory to registers. */
public final class Load extends Transfer {
    private final int row;

    // For a byte or a short: how its sign-extended value is cut and placed, and what stays of the register.
    private final int valueMask;
    private final int shift;
    private final int keptMask;

    /** A load that writes whole registers. */
    public Load(Element element, int row) {
        this(element, row, false);
    }

    /** With {@code keepsOtherHalf}, a D16 load leaves the other half of its register, as chips without ECC do. */
    Load(Element element, int row, boolean keepsOtherHalf) {
        super(
                MemoryAccess.Kind.LOAD,
                element.bytes(),
                element.d16() && keepsOtherHalf ? rowsFrom(row, 1) : NO_ROWS,
                rowsFrom(row, element.dwords()));
        int registerMask = element.d16() ? 0xffff : -1;
        this.row = row;
        this.valueMask = element.signed() ? registerMask : -1 >>> -8 * bytes;
        this.shift = element.high() ? Short.SIZE : 0;
        this.keptMask = inputs.length == 0 ? 0 : ~(registerMask << shift);
    }

    @Override
    int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        if (bytes == Integer.BYTES) {
            return Gathers.dwords(words, offsets, bias, rows[row], from, to);
        }
        if (bytes < Integer.BYTES) {
            return shift != 0 || keptMask != 0
                    ? anyAlignment(words, offsets, bias, rows, from, to)
                    : Gathers.narrow(words, offsets, bias, rows[row], from, to, bytes, valueMask);
        }
        return switch (bytes) {
            case 8 -> Gathers.pairs(words, offsets, bias, rows[row], rows[row + 1], from, to);
            case 16 -> Gathers.quads(words, offsets, bias, rows, row, from, to);
            default -> anyAlignment(words, offsets, bias, rows, from, to);
        };
    }

    @Override
    int anyAlignment(int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int at = offsets[lane] + bias;
            if (!Words.holds(words, at, bytes)) {
                return lane;
            }
            if (bytes < Integer.BYTES) {
                int extended = Words.read(words, at, bytes) << -8 * bytes >> -8 * bytes;
                rows[row][lane] = rows[row][lane] & keptMask | (extended & valueMask) << shift;
            }
            for (int dword = 0; dword < bytes >> 2; dword++) {
                rows[row + dword][lane] = Words.read(words, at + dword * Integer.BYTES, Integer.BYTES);
            }
        }
        return to;
    }

    @Override
    void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        if (bytes == Integer.BYTES) {
            System.arraycopy(words, offsets[from] + bias >> 2, rows[row], from, to - from);
        } else {
            aligned(wave, words, offsets, bias, rows, from, to);
        }
    }

    @Override
    int acrossPages(Region region, long origin, int[] offsets, int bias, int[][] rows, int from, int to) {
        return bytes == Integer.BYTES ? Gathers.acrossPages(region, origin, offsets, bias, rows[row], from, to) : from;
    }

    @Override
    Transfer makeDword(int dword) {
        return new Load(Element.ofBytes(Integer.BYTES), row + dword);
    }
}
