package io.github.cdna4j.alu;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.GangSource;
import io.github.cdna4j.core.internal.gang.Row;
import io.github.cdna4j.core.internal.gang.WaveByWave;
import io.github.cdna4j.core.internal.gang.WaveSet;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;
import java.util.List;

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

        @Override
        public GangOperation inGang(Gang gang, Instruction instruction) {
            return new ReadInGang(gang, source, slot) {
                @Override
                int laneOf(Gang gang, int wave) {
                    return gang.scalars.get(lane, wave);
                }
            };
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

        @Override
        public GangOperation inGang(Gang gang, Instruction instruction) {
            return new ReadInGang(gang, source, slot) {
                @Override
                int laneOf(Gang gang, int wave) {
                    return Long.numberOfTrailingZeros(gang.masks.exec().lanes[wave]);
                }
            };
        }
    }

    private abstract static class ReadInGang extends GangOperation {
        private final GangSource source;
        private final int slot;

        ReadInGang(Gang gang, LaneSource source, int slot) {
            this.source = new GangSource(gang, source);
            this.slot = slot;
        }

        abstract int laneOf(Gang gang, int wave);

        @Override
        public final void execute(Gang gang) {
            int[] values = gang.spares.take();
            for (long rest = gang.schedule.active; rest != 0; rest &= rest - 1) {
                int wave = WaveSet.first(rest);
                values[wave] = source.get(wave, laneOf(gang, wave) & (LANES - 1));
            }
            gang.scalars.set(slot, values);
            gang.spares.give(values);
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

        @Override
        public GangOperation inGang(Gang owner, Instruction instruction) {
            Row result = owner.row(row);
            return new GangOperation() {
                @Override
                public void execute(Gang gang) {
                    int[] lanes = result.update(gang.masks.allLanesOf(gang.schedule.active));
                    for (long rest = gang.schedule.active; rest != 0; rest &= rest - 1) {
                        int wave = WaveSet.first(rest);
                        lanes[wave * LANES + (gang.scalars.get(lane, wave) & (LANES - 1))] =
                                gang.scalars.get(value, wave);
                    }
                }
            };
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

        @Override
        public GangOperation inGang(Gang gang, Instruction instruction) {
            List<Role> both = List.of(Role.VDST, Role.SRC0);
            return new WaveByWave(this, instruction, both, both);
        }

        private void receive(int[] row, int lane, int partner, int value, long exec) {
            boolean found = fetchesInactive || ((exec >>> partner) & 1) != 0;
            if (((exec >>> lane) & 1) != 0 && (found || missingIsZero)) {
                row[lane] = found ? value : 0;
            }
        }
    }
}
