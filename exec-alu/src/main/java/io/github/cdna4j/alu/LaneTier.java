package io.github.cdna4j.alu;

import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.internal.VectorTier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Warms the vector loop of a {@link LaneFunction}. */
final class LaneTier extends VectorTier {
    /** For vector loops: element n holds bit n. */
    static final int[] LANE_BITS = new int[Integer.SIZE];

    static {
        for (int lane = 0; lane < LANE_BITS.length; lane++) {
            LANE_BITS[lane] = 1 << lane;
        }
    }

    private static final int HOT_AFTER = 5_000;

    /** An ordinary number as a float, as two halves, and twice over as a double. */
    static final int ORDINARY = 0x3ff0_3c00;

    private static final int NAN = 0x7fff_7fff;

    private final LaneFunction function;
    private int @Nullable [][] operands;

    LaneTier(LaneFunction function) {
        super(HOT_AFTER);
        this.function = function;
    }

    @Override
    protected void rehearse(boolean vector, int round) {
        int[][] rows = rows();
        // One round hands over to the plain loop, and one meets a NaN in a lane that is not active.
        int last = Wavefront.LANES - 1;
        int probe = vector && round % 16 < 2 ? NAN : ORDINARY;
        rows[0][last] = probe;
        rows[1][last] = probe;
        function.loop(vector, rows, round % 4 == 1 ? -1L >>> 1 : -1L);
    }

    @Override
    protected boolean knock() {
        function.loop(true, rows(), 0);
        return true;
    }

    private int[][] rows() {
        if (operands == null) {
            operands = new int[LaneFunction.MOST_SOURCES + 2][Wavefront.LANES];
            for (int[] row : operands) {
                Arrays.fill(row, ORDINARY);
            }
        }
        return operands;
    }
}
