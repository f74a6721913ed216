package io.github.cdna4j.core.internal.gang;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The patterns that a gang's rows have shown. */
public final class Patterns {
    /** When they hold so many lanes together all are dropped, which costs only speed. */
    private static final int MOST_LANES = 1 << 20;

    /** The lanes of all that instructions keep, which would otherwise grow with the code. */
    private static final int MOST_KEPT_LANES = 1 << 22;

    private final int lanes;
    private final Map<Deltas, Pattern> byDeltas = new HashMap<>();
    private int keptLanes;

    Patterns(int lanes) {
        this.lanes = lanes;
    }

    private static final class Deltas {
        private final int[] values;

        Deltas(int[] values) {
            this.values = values;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Deltas deltas && Arrays.equals(values, deltas.values);
        }

        /** A sample that meets every place within a run, and every wave. */
        @Override
        public int hashCode() {
            int hash = 0;
            for (int lane = 1; lane < values.length; lane += 17) {
                hash = 31 * hash + values[lane];
            }
            return hash;
        }
    }

    /** Whether an instruction may keep the patterns of one more result. If so, counts them. */
    public boolean reserve() {
        if (keptLanes >= MOST_KEPT_LANES) {
            return false;
        }
        keptLanes += lanes;
        return true;
    }

    /** The pattern of a row, whose base is its first lane. */
    public Pattern of(int[] row) {
        int[] deltas = new int[lanes];
        int base = row[0];
        for (int lane = 0; lane < deltas.length; lane++) {
            deltas[lane] = row[lane] - base;
        }
        if (Arrays.equals(deltas, 0, lanes, Pattern.UNIFORM.deltas, 0, lanes)) {
            return Pattern.UNIFORM;
        }
        Deltas key = new Deltas(deltas);
        Pattern pattern = byDeltas.get(key);
        if (pattern == null) {
            if (byDeltas.size() >= MOST_LANES / lanes) {
                byDeltas.clear();
            }
            pattern = new Pattern(deltas);
            byDeltas.put(key, pattern);
        }
        return pattern;
    }
}
