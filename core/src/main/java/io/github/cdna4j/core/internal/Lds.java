package io.github.cdna4j.core.internal;

import io.github.cdna4j.isa.Target;
import java.util.Arrays;

/** A workgroup's local data share, as little-endian dwords. */
public final class Lds {
    /** As long as hardware's allocation, which is the declared size rounded up. */
    public final int[] words;

    private final int declaredBytes;
    private long resets;

    Lds(Target target, int declaredBytes) {
        int granule = target.ldsGranuleBytes();
        this.declaredBytes = declaredBytes;
        this.words = new int[(declaredBytes + granule - 1) / granule * granule / Integer.BYTES];
    }

    public int declaredBytes() {
        return declaredBytes;
    }

    /** Tells a new workgroup's LDS from one that a host runs more code on. */
    public long resets() {
        return resets;
    }

    public void reset() {
        resets++;
        Arrays.fill(words, 0);
    }
}
