package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.VectorTier;
import io.github.cdna4j.core.internal.Wave;
import org.jspecify.annotations.Nullable;

/** One of the {@link RowLoops}, with the tier that chooses its form. */
enum Loop {
    STEPS(4),
    SURVEY(4),
    ABOVE(4),
    LOAD_NARROW(2),
    LOAD_DWORDS(4),
    STORE_DWORDS(4);

    private static final int HOT_AFTER = 10_000;
    private static final RowLoops PLAIN = new RowLoops();

    /** The size of the elements that the loop is rehearsed with. */
    final int bytes;

    @SuppressWarnings("ImmutableEnumChecker") // It mirrors the JIT's state, and never changes a result.
    final VectorTier tier = new Tier();

    Loop(int bytes) {
        this.bytes = bytes;
    }

    /** The loops, of which this one runs in its fastest form, for a run over so many lanes. */
    RowLoops in(Wave wave, int lanes) {
        return tier.isReady(wave, lanes) ? Twin.LOOPS : PLAIN;
    }

    static RowLoops form(boolean vector) {
        return vector ? Twin.LOOPS : PLAIN;
    }

    /** Runs the loop on elements of its size, with the offsets in row 0 and the data after it. Returns its result. */
    long run(RowLoops loops, int[] words, int bias, int[][] rows, int from, int to) {
        int[] offsets = rows[0];
        return switch (this) {
            case STEPS -> loops.steps(offsets, from, to, offsets[0] == offsets[1] ? 0 : bytes) ? 1 : 0;
            case SURVEY -> loops.survey(offsets, from, to, bias, words.length * Integer.BYTES - bytes);
            case ABOVE -> loops.above(offsets, bias, words.length * Integer.BYTES - bytes);
            case LOAD_NARROW -> loops.loadNarrow(words, offsets, bias, rows[1], from, to, bytes, -1);
            case LOAD_DWORDS -> loops.loadDwords(words, offsets, bias, rows[1], from, to);
            case STORE_DWORDS -> loops.storeDwords(words, offsets, bias, rows[1], from, to);
        };
    }

    private static final class Twin {
        static final RowLoops LOOPS = VectorTier.twinOf(RowLoops.class);
    }

    private final class Tier extends VectorTier {
        private @Nullable Rehearsal rehearsal;

        Tier() {
            super(HOT_AFTER);
        }

        @Override
        protected void rehearse(boolean vector, int round) {
            if (rehearsal == null) {
                rehearsal = new Rehearsal();
            }
            rehearsal.play(form(vector), round % 16);
        }
    }

    /**
     * Mostly consecutive lanes, and once each the patterns at which a vector loop takes another way. No lane lies outside
     * the array: a plain loop that has been seen to stop early is compiled to slower code.
     */
    private final class Rehearsal {
        private final int[] words = new int[8 * LANES];
        private final int[] tiny = new int[bytes + 3 >> 2];
        private final int[][] consecutive = rows(bytes);
        private final int[][] uniform = rows(0);
        private final int[][] reversed = rows(-bytes);
        private final int[][] strided = rows(2 * bytes);

        /** Keeps the JIT from dropping the work. */
        @SuppressWarnings("unused")
        private long results;

        private static int[][] rows(int step) {
            int[][] rows = new int[2][LANES];
            rows[0] = Rows.ramp(step);
            return rows;
        }

        void play(RowLoops loops, int round) {
            int last = words.length * Integer.BYTES - bytes;
            results += switch (round) {
                case 0 -> run(loops, words, 0, strided, 0, LANES);
                case 1 -> run(loops, words, last, reversed, 0, LANES);
                case 2 -> run(loops, words, 0, uniform, 0, LANES);
                case 3 -> run(loops, tiny, 0, uniform, 0, LANES);
                case 4 -> run(loops, words, 0, consecutive, 1, LANES);
                case 5 -> run(loops, words, 0, consecutive, 0, 7);
                default -> run(loops, words, 0, consecutive, 0, LANES);
            };
        }
    }
}
