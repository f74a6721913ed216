package io.github.cdna4j.alu;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;

/** The instructions that move data between lanes, apart from {@link Dpp}. */
final class CrossLane {
    private CrossLane() {}

    private static int resultSlot(Shape shape) {
        return shape.instruction().register(Role.SDST).index();
    }

    static final class ReadLane extends Operation {
        private final LaneSource source;
        private final ScalarSource lane;
        private final int slot;

        ReadLane(Shape shape) {
            source = shape.raw(Role.SRC0).get(0);
            lane = ScalarSource.of(shape.operand(Role.SRC1));
            slot = resultSlot(shape);
        }

        @Override
        public void execute(Wave wave) {
            wave.scalars[slot] = source.lanes(wave)[lane.read(wave) & (LANES - 1)];
        }
    }

    static final class ReadFirstLane extends Operation {
        private final LaneSource source;
        private final int slot;

        ReadFirstLane(Shape shape) {
            source = shape.raw(Role.SRC0).get(0);
            slot = resultSlot(shape);
        }

        @Override
        public void execute(Wave wave) {
            // With no lane active the count is 64, which wraps to lane 0 as it should.
            wave.scalars[slot] = source.lanes(wave)[Long.numberOfTrailingZeros(wave.exec()) & (LANES - 1)];
        }
    }

    static final class WriteLane extends Operation {
        private final ScalarSource value;
        private final ScalarSource lane;
        private final int row;

        WriteLane(Shape shape) {
            value = ScalarSource.of(shape.operand(Role.SRC0));
            lane = ScalarSource.of(shape.operand(Role.SRC1));
            row = shape.resultRow();
        }

        @Override
        public void execute(Wave wave) {
            wave.rows[row][lane.read(wave) & (LANES - 1)] = value.read(wave);
        }
    }

    /**
     * Swaps the odd runs of lanes in VDST with the even runs in SRC0. A lane is written only if it is active. If its
     * partner is not, fi fetches from it all the same, or else bound_ctrl gives zero, or else the lane is left alone.
     */
    static final class SwapRows extends Operation {
        private final int oddRow;
        private final int evenRow;
        private final int run;
        private final boolean fetchesInactive;
        private final boolean missingIsZero;

        SwapRows(Shape shape, int run) {
            this.oddRow = shape.resultRow();
            this.evenRow = shape.row(Role.SRC0);
            this.run = run;
            this.fetchesInactive = shape.modifier(Modifier.FI) != 0;
            this.missingIsZero = shape.modifier(Modifier.BOUND_CTRL) != 0;
        }

        @Override
        public void execute(Wave wave) {
            int[] odd = wave.rows[oddRow];
            int[] even = wave.rows[evenRow];
            long exec = wave.exec();
            for (int first = 0; first < LANES; first += 2 * run) {
                for (int lane = first; lane < first + run; lane++) {
                    int partner = lane + run;
                    int down = odd[partner];
                    int up = even[lane];
                    receive(even, lane, partner, down, exec);
                    receive(odd, partner, lane, up, exec);
                }
            }
        }

        private void receive(int[] row, int lane, int partner, int value, long exec) {
            boolean found = fetchesInactive || ((exec >>> partner) & 1) != 0;
            if (((exec >>> lane) & 1) != 0 && (found || missingIsZero)) {
                row[lane] = found ? value : 0;
            }
        }
    }
}
