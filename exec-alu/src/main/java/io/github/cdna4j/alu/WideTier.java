package io.github.cdna4j.alu;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.VectorTier;
import io.github.cdna4j.core.internal.Wave;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The two {@link WideLoop}s of a definition for one choice of uniform sources, and the choice between them. */
final class WideTier extends VectorTier {
    private static final int HOT_AFTER = 20_000;
    private static final int REHEARSED_WAVES = 1;
    private static final int INFINITY = 0x7f80_0000;

    /** Like the JIT's work on them, the loops last as long as the JVM. */
    private static final Map<Key, WideTier> ALL = new ConcurrentHashMap<>();

    final int uniform;
    private final LaneFunction function;
    private final WideLoop plain;
    private final boolean wantsVector;
    private final int resultRow;

    private @Nullable WideLoop vector;
    private @Nullable Batch rehearsal;

    private static final class Key {
        private final Class<?> function;
        private final int uniform;

        Key(Class<?> function, int uniform) {
            this.function = function;
            this.uniform = uniform;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && key.function == function && key.uniform == uniform;
        }

        @Override
        public int hashCode() {
            return function.hashCode() + uniform;
        }
    }

    private WideTier(LaneFunction function, int uniform) {
        super(HOT_AFTER);
        this.function = function;
        this.uniform = uniform;
        this.plain = Objects.requireNonNull(WideLoop.copy(function, false, uniform));
        this.wantsVector = function.hasVectorLoop() && (plain.shiftCounts() & ~uniform) != 0;
        this.resultRow = function.signature().sourceDwords();
    }

    static WideTier of(LaneFunction function, int uniform) {
        Key key = new Key(function.getClass(), uniform);
        WideTier tier = ALL.get(key);
        if (tier == null) {
            ALL.putIfAbsent(key, new WideTier(function, uniform));
            tier = Objects.requireNonNull(ALL.get(key));
        }
        return tier;
    }

    void run(Wave anyWave, Batch batch, int fromWave, int toWave) {
        run(wantsVector && isReady(anyWave, (toWave - fromWave) * LANES), batch, fromWave, toWave);
    }

    void run(boolean byVector, Batch batch, int fromWave, int toWave) {
        if (byVector && loop(true).run(batch, fromWave, toWave)) {
            redo(batch, fromWave, toWave);
        } else if (!plain.runDrafts(batch, fromWave, toWave)) {
            plain.run(batch, fromWave, toWave);
        } else if (hasNan(batch.rows[resultRow], fromWave * LANES, toWave * LANES)) {
            for (int wave = fromWave; wave < toWave; wave++) {
                batch.redone[wave] = hasNan(batch.rows[resultRow], wave * LANES, (wave + 1) * LANES) ? -1L : 0;
            }
            redo(batch, fromWave, toWave);
        }
    }

    private void redo(Batch batch, int fromWave, int toWave) {
        long[] active = batch.active;
        long[] redone = batch.redone;
        for (int wave = fromWave; wave < toWave; wave++) {
            long lanes = redone[wave] & active[wave];
            if (lanes != 0) {
                long standing = batch.flags[wave] & ~lanes;
                redone[wave] = lanes;
                batch.active = redone;
                plain.run(batch, wave, wave + 1);
                batch.active = active;
                batch.flags[wave] |= standing;
            }
            redone[wave] = 0;
        }
    }

    private static boolean hasNan(int[] floats, int from, int to) {
        int margins = 0;
        for (int lane = from; lane < to; lane++) {
            margins |= INFINITY - (floats[lane] & Integer.MAX_VALUE);
        }
        return margins < 0;
    }

    /** Racy by design: a loop has no state, and either copy will do. */
    private WideLoop loop(boolean ofVectors) {
        if (!ofVectors) {
            return plain;
        }
        WideLoop loop = vector;
        if (loop == null) {
            loop = Objects.requireNonNull(WideLoop.copy(function, true, uniform));
            vector = loop;
        }
        return loop;
    }

    @Override
    protected void rehearse(boolean ofVectors, int round) {
        loop(ofVectors).run(rehearsal(), 0, REHEARSED_WAVES);
    }

    @Override
    protected boolean knock() {
        loop(true).run(rehearsal(), 0, 0);
        return true;
    }

    private Batch rehearsal() {
        if (rehearsal == null) {
            rehearsal = new Batch();
            for (int row = 0; row < rehearsal.rows.length; row++) {
                rehearsal.rows[row] = new int[REHEARSED_WAVES * LANES];
                Arrays.fill(rehearsal.rows[row], LaneTier.ORDINARY);
            }
            Arrays.fill(rehearsal.values, LaneTier.ORDINARY);
            Arrays.fill(rehearsal.active, -1L);
        }
        return rehearsal;
    }
}
