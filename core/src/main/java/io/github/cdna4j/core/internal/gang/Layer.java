package io.github.cdna4j.core.internal.gang;

import static io.github.cdna4j.core.Wavefront.LANES;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Values for all lanes of a gang: in an array, or as a base and a pattern from which the array is filled when needed. */
final class Layer {
    int @Nullable [] lanes;

    /** Null if only the array holds the values. */
    @Nullable
    Pattern pattern = Pattern.UNIFORM;

    int base;

    /** The waves for which the array holds the pattern's values. */
    private long filled;

    void know(int newBase, Pattern newPattern, Spares spares) {
        if (lanes != null) {
            spares.give(lanes);
            lanes = null;
        }
        base = newBase;
        pattern = newPattern;
        filled = 0;
    }

    void hold(int[] newLanes, Spares spares) {
        if (lanes != null) {
            spares.give(lanes);
        }
        lanes = newLanes;
        pattern = null;
    }

    /** The array, up to date for some waves. */
    int[] lanes(long waves, Spares spares) {
        int[] array = lanes;
        if (array == null) {
            array = spares.take();
            lanes = array;
        }
        if (pattern != null && (waves & ~filled) != 0) {
            pattern.fill(array, base, WaveSet.first(waves & ~filled) * LANES, WaveSet.end(waves & ~filled) * LANES);
            filled |= waves;
        }
        return array;
    }

    /** The array, for a change in place. Only the given waves keep their values. */
    int[] open(long waves, Spares spares) {
        int[] array = lanes(waves, spares);
        pattern = null;
        return array;
    }

    int get(int lane) {
        return pattern != null ? base + pattern.deltas[lane] : Objects.requireNonNull(lanes)[lane];
    }
}
