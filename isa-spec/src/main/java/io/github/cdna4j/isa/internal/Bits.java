package io.github.cdna4j.isa.internal;

/** Up to four dwords under construction, which know the bits that have been written. */
public final class Bits {
    private long low;
    private long high;
    private long writtenLow;
    private long writtenHigh;

    Bits() {}

    Bits(long low, long high, long writtenLow, long writtenHigh) {
        this.low = low;
        this.high = high;
        this.writtenLow = writtenLow;
        this.writtenHigh = writtenHigh;
    }

    /** Writes bits that lie within one half, unless they contradict an earlier write. */
    boolean put(int position, long mask, long value) {
        long placedMask = mask << position;
        long placed = (value & mask) << position;
        if (position < 64) {
            boolean agrees = ((low ^ placed) & placedMask & writtenLow) == 0;
            low = low & ~placedMask | placed;
            writtenLow |= placedMask;
            return agrees;
        }
        boolean agrees = ((high ^ placed) & placedMask & writtenHigh) == 0;
        high = high & ~placedMask | placed;
        writtenHigh |= placedMask;
        return agrees;
    }

    /** The first two dwords. */
    public long low() {
        return low;
    }

    /** The last two dwords. */
    public long high() {
        return high;
    }

    long writtenLow() {
        return writtenLow;
    }

    long writtenHigh() {
        return writtenHigh;
    }
}
