package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Region;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.NamedRegisters;
import io.github.cdna4j.core.internal.gang.Pattern;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What passes between registers and memory: a load, a store or an atomic, bound to its rows.
 *
 * <p>Its loops work on one array of dwords, in which a lane's bytes begin at {@code offsets[lane] + bias}. They take
 * the lanes of a range in ascending order, and return the first that they could not do, or the range's end. A lane's
 * offset is read before its registers are written, so the two may overlap.
 */
public abstract class Transfer {
    static final int[] NO_ROWS = {};

    /** A vector has at most this many lanes, and a shorter run does not repay a copy of its own. */
    static final int SHORTEST_RUN = 16;

    final MemoryAccess.Kind kind;
    final int bytes;

    /** The rows that are read. */
    final int[] inputs;

    /** The rows that are written. */
    final int[] outputs;

    /** Both kinds, each once. */
    final int[] operands;

    private final @Nullable Transfer[] byDword;

    Transfer(MemoryAccess.Kind kind, int bytes, int[] inputs, int[] outputs) {
        this.kind = kind;
        this.bytes = bytes;
        this.inputs = inputs;
        this.outputs = outputs;
        this.operands = union(inputs, outputs);
        this.byDword = new Transfer[bytes / Integer.BYTES];
    }

    private static int[] union(int[] some, int[] others) {
        BitSet rows = new BitSet();
        for (int row : some) {
            rows.set(row);
        }
        for (int row : others) {
            rows.set(row);
        }
        return NamedRegisters.toArray(rows);
    }

    static int[] rowsFrom(int first, int count) {
        int[] rows = new int[count];
        for (int i = 0; i < count; i++) {
            rows[i] = first + i;
        }
        return rows;
    }

    /** The fast loop. It may stop at any lane that is not naturally aligned. */
    int aligned(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        return anyAlignment(words, offsets, bias, rows, from, to);
    }

    /** The general loop. It stops only at a lane whose bytes are not all in the array. */
    abstract int anyAlignment(int[] words, int[] offsets, int bias, int[][] rows, int from, int to);

    /** Does lanes whose elements lie end to end in the array, from the start of one dword to the end of another. */
    void contiguous(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        aligned(wave, words, offsets, bias, rows, from, to);
    }

    /** Like {@link #aligned}, for lanes all over a region: each at {@code origin + (offsets[lane] + bias)} in it. */
    int acrossPages(Region region, long origin, int[] offsets, int bias, int[][] rows, int from, int to) {
        return from;
    }

    /** Does a dword for each lane of a span in scratch, where all are aligned and in bounds; or returns false. */
    boolean interleaved(int[] words, int bias, Span span) {
        return false;
    }

    /** Whether {@link #aligned} only ever overwrites whole dwords, and so needs no lock among threads. */
    boolean alignedWritesWholeDwords() {
        return false;
    }

    /** The same transfer for one dword of the element. Atomics are never divided. */
    abstract Transfer makeDword(int dword);

    /** The same transfer under the rules of LDS. */
    Transfer inLds() {
        return this;
    }

    final Transfer dword(int dword) {
        Transfer part = byDword[dword];
        if (part == null) {
            part = makeDword(dword);
            byDword[dword] = part;
        }
        return part;
    }

    /** Does as many lanes as either loop can. */
    final int move(Wave wave, int[] words, int[] offsets, int bias, int[][] rows, int from, int to) {
        int next = aligned(wave, words, offsets, bias, rows, from, to);
        return next == to ? to : anyAlignment(words, offsets, bias, rows, next, to);
    }

    /** Whether a span's lanes, from an offset, lie end to end in runs of whole dwords that repay a copy each. */
    final boolean formsRuns(Pattern pattern, int base, Span span) {
        return pattern.step == bytes && hasRuns(pattern, base, span) && !isAtomic();
    }

    /** Whether a span consists of long runs, each of which begins at a dword. */
    static boolean hasRuns(Pattern pattern, int base, Span span) {
        return pattern.run >= SHORTEST_RUN
                && ((base | pattern.runBits) & 3) == 0
                && (span.from | span.to) % SHORTEST_RUN == 0;
    }

    /** Does a span's lanes, which lie within the array at a base plus a pattern. */
    void follow(int[] words, Pattern pattern, int base, Span span) {
        if (((base | pattern.bits) & alignmentBits()) == 0) {
            followAligned(words, pattern, base, span);
            return;
        }
        boolean inLongRuns = pattern.run >= LANES && pattern.step == Integer.BYTES && (pattern.bits & 3) == 0;
        for (int lane = span.from, next; lane < span.to; lane = next) {
            next = inLongRuns ? Math.min(span.to, (lane | pattern.run - 1) + 1) : span.to;
            if (!inLongRuns || !shifted(words, base + pattern.deltas[lane], span, lane, next)) {
                anyAlignment(words, pattern.deltas, base, span.rows, lane, next);
            }
        }
    }

    /** The same for elements that are naturally aligned, or begin at a dword. */
    void followAligned(int[] words, Pattern pattern, int base, Span span) {
        move(span.wave, words, pattern.deltas, base, span.rows, span.from, span.to);
    }

    /** Does consecutive dwords that begin within a dword, at a byte of the array; or returns false. */
    boolean shifted(int[] words, int at, Span span, int from, int to) {
        return false;
    }

    /** Does a span that consists of runs of at least a wave; or returns false. */
    final boolean tryLongRuns(int[] words, Pattern pattern, int base, Span span) {
        if (pattern.run < LANES || !formsRuns(pattern, base, span)) {
            return false;
        }
        for (int lane = span.from, next; lane < span.to; lane = next) {
            next = Math.min(span.to, (lane | pattern.run - 1) + 1);
            contiguous(span.wave, words, pattern.deltas, base, span.rows, lane, next);
        }
        return true;
    }

    private int alignmentBits() {
        return Math.min(bytes, Integer.BYTES) - 1;
    }

    /** The first lane of a range that is not aligned, or not within the array; or else the range's end. */
    final int alignedEnd(int[] words, int[] offsets, int bias, int from, int to) {
        int most = words.length * Integer.BYTES - bytes;
        int zeros = Integer.MIN_VALUE | alignmentBits();
        int lane = from;
        while (lane < to && offsets[lane] + bias <= most && (offsets[lane] + bias & zeros) == 0) {
            lane++;
        }
        return lane;
    }

    final boolean writes() {
        return kind != MemoryAccess.Kind.LOAD;
    }

    final boolean isAtomic() {
        return kind == MemoryAccess.Kind.ATOMIC;
    }

    /** The address bits that must be zero. */
    final int requiredZeros() {
        return isAtomic() ? bytes - 1 : 0;
    }
}
