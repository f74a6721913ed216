package io.github.cdna4j.core.internal.gang;

/** Sets of a gang's waves, as the bits of a long. */
public final class WaveSet {
    private WaveSet() {}

    /** The waves from one up to, but without, another. */
    public static long range(int from, int to) {
        return from == to ? 0 : -1L >>> from - to << from;
    }

    /** The lowest wave of a set that is not empty. */
    public static int first(long waves) {
        return Long.numberOfTrailingZeros(waves);
    }

    /** The wave after the highest. */
    public static int end(long waves) {
        return Long.SIZE - Long.numberOfLeadingZeros(waves);
    }

    /** The lowest wave, and those that follow it without a gap. */
    public static long firstRun(long waves) {
        return waves & ~(waves + Long.lowestOneBit(waves));
    }
}
