package io.github.cdna4j.core.internal.gang;

/** Some lanes of each wave of a gang. Only its owner in {@link Masks} changes it. */
public final class LaneMask {
    /** The version of a mask that holds every lane of every wave that has not ended. */
    static final long WHOLE = 0;

    /** By wave. */
    public final long[] lanes;

    /** The waves that have any lane. */
    public long any;

    /** The waves that have every lane. */
    public long full;

    /** Masks of one version have the same lanes. */
    long version = -1;

    LaneMask(int waves) {
        this.lanes = new long[waves];
    }
}
