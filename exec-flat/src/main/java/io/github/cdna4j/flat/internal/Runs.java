package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.VectorTier;
import io.github.cdna4j.core.internal.gang.Pattern;
import java.util.List;

/**
 * Moves a dword for every lane, where the lanes' addresses are a base plus a pattern whose runs are each consecutive, or
 * each one address. All lie within the array, and a run has at least {@link Transfer#SHORTEST_RUN} lanes.
 */
final class Runs {
    private static final int HOT_AFTER = 5_000;
    private static final Tier LOAD = new Tier(Move.LOAD);
    private static final Tier SPREAD = new Tier(Move.SPREAD);
    private static final Tier STORE = new Tier(Move.STORE);

    private enum Move {
        LOAD,
        SPREAD,
        STORE
    }

    private Runs() {}

    static void load(int[] words, Pattern pattern, int base, int[] row, Span span) {
        form(LOAD, pattern, span).loadRuns(words, pattern.deltas, base, row, pattern.run, span.from, span.to);
    }

    /** Loads one dword into all lanes of each run. */
    static void spread(int[] words, Pattern pattern, int base, int[] row, Span span) {
        Loop.form(SPREAD.isReady(span.wave, span.lanes()))
                .spreadRuns(words, pattern.deltas, base, row, span.from, span.to);
    }

    static void store(int[] words, Pattern pattern, int base, int[] row, Span span) {
        form(STORE, pattern, span).storeRuns(words, pattern.deltas, base, row, pattern.run, span.from, span.to);
    }

    /** Long runs are best left to the JVM's own copy. */
    private static RowLoops form(Tier tier, Pattern pattern, Span span) {
        return Loop.form(pattern.run < LANES && tier.isReady(span.wave, span.lanes()));
    }

    static List<VectorTier> tiers() {
        return List.of(LOAD, SPREAD, STORE);
    }

    private static final class Tier extends VectorTier {
        private final Move move;
        private final int[] words = new int[LANES];
        private final int[] deltas = Rows.ramp(Integer.BYTES);
        private final int[] row = new int[LANES];

        Tier(Move move) {
            super(HOT_AFTER);
            this.move = move;
        }

        @Override
        protected void rehearse(boolean vector, int round) {
            RowLoops loops = Loop.form(vector);
            switch (move) {
                case LOAD -> loops.loadRuns(words, deltas, 0, row, Transfer.SHORTEST_RUN, 0, LANES);
                case SPREAD -> loops.spreadRuns(words, deltas, 0, row, 0, LANES);
                case STORE -> loops.storeRuns(words, deltas, 0, row, Transfer.SHORTEST_RUN, 0, LANES);
            }
        }
    }
}
