package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.isa.Target;
import org.jspecify.annotations.Nullable;

/** Applies an {@link Atomic} for one lane after another, and returns the old values if asked. Addresses are aligned. */
public final class Update extends Transfer {
    private final Atomic atomic;
    private final Operands firstRows;
    private final AtomicDenormals denormals;
    private final Transfer inLds;

    /**
     * The first row of each operand.
     *
     * @param second the same as {@code data} if there is no second operand
     * @param result {@link Access#NO_ROW} if nothing is returned
     */
    public record Operands(int data, int second, int result) {
        int[] inputs(int dwords) {
            int[] rows = rowsFrom(data, second == data ? dwords : 2 * dwords);
            for (int i = dwords; i < rows.length; i++) {
                rows[i] = second + i - dwords;
            }
            return rows;
        }

        int[] outputs(int dwords) {
            return result == Access.NO_ROW ? NO_ROWS : rowsFrom(result, dwords);
        }
    }

    private Update(Atomic atomic, int bytes, Operands operands, AtomicDenormals denormals, @Nullable Update inLds) {
        super(MemoryAccess.Kind.ATOMIC, bytes, operands.inputs(bytes >> 2), operands.outputs(bytes >> 2));
        this.atomic = atomic;
        this.firstRows = operands;
        this.denormals = denormals;
        this.inLds = inLds == null ? this : inLds;
    }

    /** The atomic of a DS instruction. */
    public static Update ofLds(Atomic atomic, int bytes, Operands operands, Mode mode) {
        return new Update(atomic, bytes, operands, AtomicDenormals.inLds(atomic, bytes, mode), null);
    }

    /** Any other atomic. Its second operand, if any, is in the rows after the data. */
    static Update of(Atomic atomic, int bytes, int data, int result, Mode mode, Target target) {
        Operands operands = new Operands(data, atomic.compares() ? data + (bytes >> 2) : data, result);
        // On gfx12 a flat atomic keeps denormals even in LDS.
        Update inLds = target == Target.GFX1200 ? null : ofLds(atomic, bytes, operands, mode);
        return new Update(atomic, bytes, operands, AtomicDenormals.inGlobalMemory(atomic, bytes, mode, target), inLds);
    }

    @Override
    int anyAlignment(int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        if (bytes == Long.BYTES) {
            return updatePairs(words, offsets, bias, rows, from, to);
        }
        return atomic == Atomic.ADD && outputs.length == 0
                ? count(words, offsets, bias, rows[firstRows.data], from, to)
                : updateDwords(words, offsets, bias, rows, from, to);
    }

    /** Histograms and counters spend their time here, so the commonest atomic has a loop without a choice in it. */
    private static int count(int[] words, int[] offsets, int bias, int[] data, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int index = offsets[lane] + bias >> 2;
            if (index < 0 || index >= words.length) {
                return lane;
            }
            words[index] += data[lane];
        }
        return to;
    }

    private int updateDwords(int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        int[] data = rows[firstRows.data];
        int[] second = rows[firstRows.second];
        int[] result = outputs.length == 0 ? null : rows[firstRows.result];
        for (int lane = from; lane < to; lane++) {
            int index = offsets[lane] + bias >> 2;
            if (index < 0 || index >= words.length) {
                return lane;
            }
            int old = words[index];
            words[index] = (int) atomic.apply(old, data[lane], second[lane], Integer.BYTES, denormals);
            if (result != null) {
                result[lane] = old;
            }
        }
        return to;
    }

    private int updatePairs(int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int index = offsets[lane] + bias >> 2;
            if (index < 0 || index >= words.length - 1) {
                return lane;
            }
            long old = Atomic.pair(words[index], words[index + 1]);
            long data = Atomic.pair(rows[firstRows.data][lane], rows[firstRows.data + 1][lane]);
            long second = Atomic.pair(rows[firstRows.second][lane], rows[firstRows.second + 1][lane]);
            long updated = atomic.apply(old, data, second, Long.BYTES, denormals);
            words[index] = (int) updated;
            words[index + 1] = (int) (updated >> 32);
            if (outputs.length != 0) {
                rows[firstRows.result][lane] = (int) old;
                rows[firstRows.result + 1][lane] = (int) (old >> 32);
            }
        }
        return to;
    }

    @Override
    Transfer makeDword(int dword) {
        throw new AssertionError("an atomic is never divided");
    }

    @Override
    Transfer inLds() {
        return inLds;
    }
}
