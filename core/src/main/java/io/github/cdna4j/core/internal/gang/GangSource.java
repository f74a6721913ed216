package io.github.cdna4j.core.internal.gang;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.LaneSource;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link LaneSource} in a gang. {@link #look} at it before each use. */
public final class GangSource {
    private final Gang gang;
    private final @Nullable Row row;
    private final int slot;

    /** Null if it is a scalar that differs between waves, or a row of which nothing is known. */
    public @Nullable Pattern pattern;

    public int base;

    /** An array from the spares, which holds the lanes of a source that is no row. */
    private int @Nullable [] borrowed;

    public GangSource(Gang gang, LaneSource source) {
        this.gang = gang;
        this.row = source.row() < 0 ? null : gang.row(source.row());
        this.slot = source.slot();
        int[] constant = source.constantLanes();
        if (constant != null) {
            base = constant[0];
            pattern = Arrays.equals(constant, 1, LANES, constant, 0, LANES - 1) ? Pattern.UNIFORM : repeated(constant);
        }
    }

    private Pattern repeated(int[] lanesOfAWave) {
        int[] lanes = new int[gang.lanes()];
        for (int first = 0; first < lanes.length; first += LANES) {
            System.arraycopy(lanesOfAWave, 0, lanes, first, LANES);
        }
        return gang.patterns.of(lanes);
    }

    /** Sets {@link #pattern} and {@link #base} for the lanes of a mask. Returns whether any pattern can hold of them. */
    public boolean look(LaneMask mask) {
        if (row != null) {
            pattern = row.pattern(mask);
            base = row.base();
            return pattern != null;
        }
        if (slot >= 0) {
            pattern = gang.scalars.isUniform(slot) ? Pattern.UNIFORM : null;
            base = gang.scalars.uniform(slot);
        }
        return true;
    }

    /** Whether a source that {@link #look} has passed follows a pattern. If so, {@link #base} is its base. */
    public boolean follows(Pattern expected, LaneMask mask) {
        if (pattern != null) {
            return pattern == expected;
        }
        int[] values = gang.scalars.byWave(slot);
        int first = WaveSet.first(mask.any);
        base = values[first] - expected.deltas[first * LANES];
        int differences = 0;
        for (long rest = mask.any; rest != 0; rest &= rest - 1) {
            int wave = WaveSet.first(rest);
            differences |= values[wave] - expected.deltas[wave * LANES] - base;
        }
        return differences == 0;
    }

    /** Finds the pattern of a source that {@link #look} has passed, even of a scalar that differs. That takes long. */
    public Pattern learn(LaneMask mask) {
        if (pattern == null) {
            int[] values = gang.scalars.byWave(slot);
            int[] lanes = new int[gang.lanes()];
            for (int wave = 0; wave < values.length; wave++) {
                int standIn = (mask.any >>> wave & 1) != 0 ? wave : WaveSet.first(mask.any);
                Arrays.fill(lanes, wave * LANES, (wave + 1) * LANES, values[standIn]);
            }
            base = lanes[0];
            pattern = gang.patterns.of(lanes);
        }
        return pattern;
    }

    /** An array that is right in the lanes of a mask, until {@link #release}. */
    public int[] read(LaneMask mask) {
        if (row != null) {
            return row.read(mask);
        }
        int[] lanes = gang.spares.take();
        borrowed = lanes;
        if (slot < 0) {
            Objects.requireNonNull(pattern).fill(lanes, base, 0, lanes.length);
            return lanes;
        }
        int[] values = gang.scalars.byWave(slot);
        for (long rest = mask.any; rest != 0; ) {
            long alike = gang.scalars.alike(slot, rest);
            Arrays.fill(lanes, WaveSet.first(alike) * LANES, WaveSet.end(alike) * LANES, values[WaveSet.first(alike)]);
            rest ^= alike;
        }
        return lanes;
    }

    public void release() {
        if (borrowed != null) {
            gang.spares.give(borrowed);
            borrowed = null;
        }
    }

    /** One lane of one wave. Needs no {@link #look}. */
    public int get(int wave, int lane) {
        if (row != null) {
            return row.get(wave, lane);
        }
        return slot >= 0 ? gang.scalars.get(slot, wave) : base + Objects.requireNonNull(pattern).deltas[lane];
    }
}
