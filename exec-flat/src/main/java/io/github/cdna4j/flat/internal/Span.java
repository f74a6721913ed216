package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Neighbouring lanes that make one access, in the rows of a wave or of a gang. A lane's 32-bit offset is
 * {@code offsets[lane] + base}. Working storage, filled in before each use.
 */
@SuppressWarnings("NullAway.Init")
public final class Span {
    /** Has the memories that the lanes reach, and the scalars from which their addresses are formed. */
    public Wave wave;

    /** The data, numbered as in {@link Wave#rows}. */
    int[][] rows;

    int from;
    int to;
    int[] offsets;
    int base;

    /** That of the offsets, if it is known. */
    @Nullable
    Pattern pattern;

    /** The high dword of all lanes' addresses, where that comes from a register. */
    int high;

    /** The lane that each place stands for, if the rows are packed. */
    int @Nullable [] laneNumbers;

    private final int lanes;
    private int @Nullable [] places;

    Span(int lanes) {
        this.lanes = lanes;
    }

    /** Makes this a span of which nothing is known. A reference is stored only if it changes, to spare a barrier. */
    @SuppressWarnings("ReferenceEquality")
    Span of(Wave newWave, int[][] newRows, int[] newOffsets, int newFrom, int newTo) {
        if (wave != newWave) {
            wave = newWave;
        }
        if (rows != newRows) {
            rows = newRows;
        }
        offsets = newOffsets;
        from = newFrom;
        to = newTo;
        base = 0;
        pattern = null;
        laneNumbers = null;
        return this;
    }

    void follow(int newBase, Pattern newPattern) {
        base = newBase;
        pattern = newPattern;
        offsets = newPattern.deltas;
    }

    int lanes() {
        return to - from;
    }

    /** The least delta in the span's waves. */
    int least(Pattern known) {
        return spans(known) ? known.least : known.leastOfWaves(from / LANES, (to + LANES - 1) / LANES);
    }

    /** The greatest delta in the span's waves. */
    int most(Pattern known) {
        return spans(known) ? known.most : known.mostOfWaves(from / LANES, (to + LANES - 1) / LANES);
    }

    private boolean spans(Pattern known) {
        return known == Pattern.UNIFORM || lanes() == known.deltas.length;
    }

    /** Whether a base plus the pattern is surely from 0 to a limit in every lane. */
    boolean liesWithin(Pattern known, long first, int limit) {
        return first + known.least >= 0 && first + known.most <= limit
                || first + least(known) >= 0 && first + most(known) <= limit;
    }

    /** A row for computed offsets. */
    int[] places() {
        if (places == null) {
            places = new int[lanes];
        }
        return places;
    }
}
