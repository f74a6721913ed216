package io.github.cdna4j.core.internal.gang;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Wave;
import org.jspecify.annotations.Nullable;

/**
 * One vector register of a gang, with wave after wave in one array. A result replaces the top layer whole, even when
 * some lanes are not active: their old values stay in the layer below. So no lane loop needs a mask, and only lanes
 * whose activity changes are ever copied.
 */
public final class Row {
    private final Wave[] waves;
    private final Schedule schedule;
    private final Spares spares;

    /** Whether only the instruction that writes it reads it, so that inactive lanes need not be kept. */
    private final boolean isTemporary;

    private Layer top = new Layer();
    private Layer below = new Layer();

    /** By wave, the lanes whose values are in the top layer. Means nothing while the version is whole. */
    private final long[] covered;

    /** That of a mask equal to {@link #covered}, or negative if there may be none. */
    private long version = LaneMask.WHOLE;

    /** That of a mask within {@link #covered}. */
    private long coveredVersion;

    Row(Wave[] waves, Schedule schedule, Spares spares, boolean isTemporary) {
        this.waves = waves;
        this.schedule = schedule;
        this.spares = spares;
        this.isTemporary = isTemporary;
        this.covered = new long[waves.length];
    }

    /** Gives every lane a value. */
    void reset(int base, Pattern pattern) {
        version = LaneMask.WHOLE;
        top.know(base, pattern, spares);
    }

    /** The pattern that the lanes of a mask follow from {@link #base}, or null if none is known. */
    public @Nullable Pattern pattern(LaneMask mask) {
        cover(mask);
        return top.pattern;
    }

    public int base() {
        return top.base;
    }

    /** An array that is right in the lanes of a mask. It holds until the row is written; the caller must not change it. */
    public int[] read(LaneMask mask) {
        cover(mask);
        return top.lanes(mask.any, spares);
    }

    /** One lane of one wave. */
    public int get(int wave, int lane) {
        boolean onTop = version == LaneMask.WHOLE || (covered[wave] >>> lane & 1) != 0;
        return (onTop ? top : below).get(wave * LANES + lane);
    }

    /** Gives the lanes of a mask their values in an array from the {@link Spares}, which the row keeps. */
    public void write(int[] lanes, LaneMask mask) {
        uncover(mask);
        top.hold(lanes, spares);
    }

    /** Gives the lanes of a mask values that follow a pattern. */
    public void write(int base, Pattern pattern, LaneMask mask) {
        uncover(mask);
        top.know(base, pattern, spares);
    }

    /** An array in which the caller may read and change the lanes of a mask. */
    public int[] update(LaneMask mask) {
        cover(mask);
        return top.open(schedule.live, spares);
    }

    private void cover(LaneMask mask) {
        if (version != LaneMask.WHOLE && version != mask.version && coveredVersion != mask.version) {
            raise(mask);
        }
    }

    /** Brings the lanes of a mask to the top. */
    private void raise(LaneMask mask) {
        long[] wanted = mask.lanes;
        int[] upper = null;
        int[] lower = null;
        for (int wave = 0; wave < wanted.length; wave++) {
            long missing = wanted[wave] & ~covered[wave];
            if (missing != 0) {
                if (upper == null || lower == null) {
                    upper = top.open(schedule.live, spares);
                    lower = below.lanes(schedule.live, spares);
                    version = -1;
                }
                Merge.copy(waves[wave], lower, upper, wave * LANES, missing);
                covered[wave] |= missing;
            }
        }
        if (mask.version == LaneMask.WHOLE) {
            version = LaneMask.WHOLE;
        } else {
            coveredVersion = mask.version;
        }
    }

    /** Moves the lanes outside a mask below, so that the top can be replaced. */
    private void uncover(LaneMask mask) {
        if (mask.version == LaneMask.WHOLE || isTemporary) {
            version = LaneMask.WHOLE;
        } else if (version != mask.version) {
            sink(mask);
        }
    }

    private void sink(LaneMask mask) {
        if (version == LaneMask.WHOLE) {
            Layer old = top;
            top = below;
            below = old;
        } else {
            sinkLeaving(mask.lanes);
        }
        System.arraycopy(mask.lanes, 0, covered, 0, covered.length);
        version = mask.version;
        coveredVersion = mask.version;
    }

    private void sinkLeaving(long[] staying) {
        long live = schedule.live;
        int[] lower = null;
        for (int wave = 0; wave < staying.length; wave++) {
            long leaving = covered[wave] & ~staying[wave];
            if (leaving != 0 && (live >>> wave & 1) != 0) {
                lower = lower == null ? below.open(live, spares) : lower;
                Merge.copy(waves[wave], top.lanes(1L << wave, spares), lower, wave * LANES, leaving);
            }
        }
    }
}
