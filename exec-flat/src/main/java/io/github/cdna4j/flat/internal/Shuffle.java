package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.core.internal.gang.WaveSet;

/** Moves lanes about within a gang's row, as a load whose memory is the row. */
public final class Shuffle {
    private static final Transfer LOAD = Load.of(Element.ofBytes(Integer.BYTES), 0);

    private final Pattern pattern;
    private final int base;

    /** Takes, for each lane of the gang, four times the number of the lane that it receives from. */
    public Shuffle(Gang gang, int[] sources) {
        this.pattern = gang.patterns.of(sources);
        this.base = sources[0];
    }

    /** Fills all lanes of some waves. */
    public void apply(Gang gang, long waves, int[] supplied, int[] received) {
        GangStorage storage = GangStorage.of(gang);
        storage.rows[0] = received;
        Span span = storage.span.of(gang.waves[0], storage.rows, pattern.deltas, 0, 0);
        for (long rest = waves, run; rest != 0; rest ^= run) {
            run = WaveSet.firstRun(rest);
            span.from = WaveSet.first(run) * LANES;
            span.to = WaveSet.end(run) * LANES;
            LOAD.followAligned(supplied, pattern, base, span);
        }
    }
}
