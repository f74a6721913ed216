package io.github.cdna4j.isa.internal;

import java.util.Arrays;

/** A number that is gathered from runs of an instruction's bits, and from constant bits. */
public final class Field {
    // Three ints for each run: its position in the instruction, its mask, and its position in the number.
    private final int[] runs;

    // The first two runs again, with a mask of zero if there are fewer. Few fields have more, and a loop costs as much
    // as all the rest of decoding.
    private final int position0;
    private final int mask0;
    private final int place0;
    private final int position1;
    private final int mask1;
    private final int place1;

    private final int constantMask;
    private final int flipped;
    private final int width;
    private final int signShift;

    /** Reads the notation of layouts.txt. */
    Field(String text) {
        boolean signed = text.startsWith("s");
        String[] pieces = text.substring(signed ? 1 : 0).split(",", -1);
        int[] found = new int[3 * pieces.length + 3];
        int used = 0;
        int constants = 0;
        int flips = 0;
        int place = 0;
        for (int i = pieces.length - 1; i >= 0; i--) {
            String piece = pieces[i];
            if (piece.startsWith("'")) {
                constants |= (1 << piece.length() - 1) - 1 << place;
                flips |= Integer.parseInt(piece.substring(1), 2) << place;
                place += piece.length() - 1;
                continue;
            }
            boolean inverted = piece.startsWith("~");
            int colon = piece.indexOf(':');
            int top = Integer.parseInt(piece.substring(inverted ? 1 : 0, colon < 0 ? piece.length() : colon));
            int bottom = colon < 0 ? top : Integer.parseInt(piece.substring(colon + 1));
            if (bottom < 0 || top < bottom || top > 127 || top / 32 != bottom / 32 || top - bottom > 30) {
                throw new IllegalArgumentException("bits " + piece + " are not a run within one dword");
            }
            int mask = (1 << top - bottom + 1) - 1;
            found[used++] = bottom;
            found[used++] = mask;
            found[used++] = place;
            flips |= inverted ? mask << place : 0;
            place += top - bottom + 1;
        }
        runs = Arrays.copyOf(found, used);
        position0 = found[0];
        mask0 = found[1];
        place0 = found[2];
        position1 = found[3];
        mask1 = found[4];
        place1 = found[5];
        constantMask = constants;
        flipped = flips;
        width = place;
        signShift = signed ? 32 - place : 0;
    }

    /** The number that an instruction holds. */
    public int read(long low, long high) {
        int value = flipped
                ^ (from(low, high, position0) & mask0) << place0
                ^ (from(low, high, position1) & mask1) << place1;
        for (int i = 6; i < runs.length; i += 3) {
            value ^= (from(low, high, runs[i]) & runs[i + 1]) << runs[i + 2];
        }
        return value << signShift >> signShift;
    }

    private static int from(long low, long high, int position) {
        return (int) ((position < 64 ? low : high) >>> position);
    }

    /** Whether the field can hold a number. */
    public boolean holds(long value) {
        return value >= min() && value <= max() && ((value ^ flipped) & constantMask) == 0;
    }

    /** Writes a number that the field {@link #holds}, and tells whether that agrees with the bits written so far. */
    public boolean write(Bits bits, int value) {
        boolean agrees = true;
        for (int i = 0; i < runs.length; i += 3) {
            agrees &= bits.put(runs[i], runs[i + 1], (value ^ flipped) >>> runs[i + 2]);
        }
        return agrees;
    }

    /** Whether the number is the same in every instruction. */
    public boolean isConstant() {
        return runs.length == 0;
    }

    public int min() {
        return signShift == 0 ? 0 : -(1 << width - 1);
    }

    public int max() {
        return (1 << (signShift == 0 ? width : width - 1)) - 1;
    }
}
