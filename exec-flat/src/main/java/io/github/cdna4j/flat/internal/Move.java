package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.VectorTier;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Pattern;
import org.jspecify.annotations.Nullable;

/** One of the {@link RunLoops}, with the tier that chooses its form. */
enum Move {
    LOAD_RUNS(4),
    STORE_RUNS(4),
    SPREAD(0),
    PICK_DWORDS(4),
    PICK_NARROW(2),
    SPLIT_PAIRS(8),
    SPLIT_QUADS(16),
    JOIN_PAIRS(8),
    JOIN_QUADS(16);

    static final RunLoops PLAIN = new RunLoops();

    private static final int HOT_AFTER = 10_000;

    /** The bytes from one lane to the next when the loop is rehearsed. */
    final int step;

    @SuppressWarnings("ImmutableEnumChecker") // It mirrors the JIT's state, and never changes a result.
    final VectorTier tier = new Tier();

    Move(int step) {
        this.step = step;
    }

    /** Whether the vector form is to run for a range of lanes. */
    boolean isReady(Wave wave, int from, int to) {
        return (from | to) % Transfer.SHORTEST_RUN == 0 && tier.isReady(wave, to - from);
    }

    /** The loops, of which this one runs in its fastest form. */
    RunLoops in(Wave wave, int from, int to) {
        return form(isReady(wave, from, to));
    }

    RunLoops in(Span span) {
        return in(span.wave, span.from, span.to);
    }

    /** The same for runs of dwords. Long ones are best left to the JVM's own copy. */
    RunLoops in(Span span, Pattern pattern) {
        return pattern.run < LANES ? in(span) : PLAIN;
    }

    static RunLoops form(boolean vector) {
        return vector ? Twin.LOOPS : PLAIN;
    }

    /** Runs the loop on rows from row 0. */
    void run(RunLoops loops, int[] words, Pattern pattern, int base, int[][] rows, int from, int to) {
        int[] deltas = pattern.deltas;
        switch (this) {
            case LOAD_RUNS -> loops.loadRuns(words, deltas, base, rows[0], Transfer.SHORTEST_RUN, from, to);
            case STORE_RUNS -> loops.storeRuns(words, deltas, base, rows[0], Transfer.SHORTEST_RUN, from, to);
            case SPREAD -> loops.spread(words, deltas, base, rows[0], from, to);
            case PICK_DWORDS -> loops.pickDwords(words, pattern, base, rows[0], from, to);
            case PICK_NARROW -> loops.pickNarrow(words, pattern, base, rows[0], from, to, step, -1);
            case SPLIT_PAIRS -> loops.splitPairs(words, deltas, base, rows, 0, from, to);
            case SPLIT_QUADS -> loops.splitQuads(words, deltas, base, rows, 0, from, to);
            case JOIN_PAIRS -> loops.joinPairs(words, deltas, base, rows, 0, from, to);
            case JOIN_QUADS -> loops.joinQuads(words, deltas, base, rows, 0, from, to);
        }
    }

    private static final class Twin {
        static final RunLoops LOOPS = VectorTier.twinOf(RunLoops.class);
    }

    private final class Tier extends VectorTier {
        private @Nullable Rehearsal rehearsal;

        Tier() {
            super(HOT_AFTER);
        }

        @Override
        protected void rehearse(boolean vector, int round) {
            play(vector, LANES);
        }

        @Override
        protected boolean knock() {
            play(true, 0);
            return true;
        }

        private void play(boolean vector, int lanes) {
            if (rehearsal == null) {
                rehearsal = new Rehearsal(new int[4 * LANES], new Pattern(Rows.ramp(step)), new int[4][LANES]);
            }
            run(form(vector), rehearsal.words, rehearsal.pattern, 0, rehearsal.rows, 0, lanes);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Rehearsal(int[] words, Pattern pattern, int[][] rows) {}
}
