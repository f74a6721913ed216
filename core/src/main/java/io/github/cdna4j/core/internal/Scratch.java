package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Wavefront;
import java.util.Arrays;

/** The private memory of a wave's lanes, interleaved by dword: dword d of a lane is at {@code 64 * d + lane}. */
public final class Scratch {
    private final int bytesPerLane;
    private int[] words = new int[0];
    private int usedWords;

    Scratch(int bytesPerLane) {
        this.bytesPerLane = bytesPerLane;
    }

    public int bytesPerLane() {
        return bytesPerLane;
    }

    /** The storage, holding at least so many dwords for each lane. A large stack costs only what is used of it. */
    public int[] words(int dwordsPerLane) {
        int needed = dwordsPerLane * Wavefront.LANES;
        if (needed > usedWords) {
            if (needed > words.length) {
                words = Arrays.copyOf(words, Math.max(needed, 2 * words.length));
            }
            usedWords = needed;
        }
        return words;
    }

    int[] copyOfUsed() {
        return Arrays.copyOf(words, usedWords);
    }

    public void reset() {
        Arrays.fill(words, 0, usedWords, 0);
        usedWords = 0;
    }
}
