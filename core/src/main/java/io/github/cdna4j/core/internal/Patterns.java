package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Wavefront;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The patterns that a program's waves have shown. Thread-safe. */
public final class Patterns {
    /** Then all are dropped, which costs only speed. */
    private static final int MOST = 4096;

    private final Map<IntBuffer, Pattern> byDeltas = new HashMap<>();

    /** The pattern of a row, whose base is its lane 0. */
    public synchronized Pattern of(int[] row) {
        int[] deltas = new int[Wavefront.LANES];
        for (int lane = 0; lane < Wavefront.LANES; lane++) {
            deltas[lane] = row[lane] - row[0];
        }
        if (Arrays.equals(deltas, Pattern.UNIFORM.deltas)) {
            return Pattern.UNIFORM;
        }
        IntBuffer key = IntBuffer.wrap(deltas);
        Pattern pattern = byDeltas.get(key);
        if (pattern == null) {
            if (byDeltas.size() == MOST) {
                byDeltas.clear();
            }
            pattern = new Pattern(deltas);
            byDeltas.put(key, pattern);
        }
        return pattern;
    }
}
