package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Apertures;
import io.github.cdna4j.core.internal.KnownRows;
import io.github.cdna4j.core.internal.Pattern;
import io.github.cdna4j.core.internal.RowSet;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;

/** The address modes of FLAT, GLOBAL and SCRATCH instructions. */
final class FlatAddressing {
    private FlatAddressing() {}

    static Addressing of(Instruction instruction) {
        String name = instruction.canonicalName();
        int offset = instruction.modifier(Modifier.OFFSET);
        int row = VectorMemory.row(instruction, Role.ADDR);
        boolean hasBase = instruction.has(Role.SBASE);
        ScalarSource base = hasBase ? ScalarSource.of(instruction.operand(Role.SBASE)) : ScalarSource.constant(0);
        if (name.startsWith("flat_")) {
            // Before gfx12 the offset has 12 bits, and hardware ignores the 13th of its field.
            return new ByAperture(row, instruction.opcode().target() == Target.GFX1200 ? offset : offset & 0xfff);
        }
        if (name.startsWith("scratch_")) {
            return new Private(base, row, offset);
        }
        if (row == Access.NO_ROW) {
            return new ByLaneNumber(base, offset);
        }
        return hasBase ? new ScalarBase(base, row, offset) : new RegisterPair(row, offset);
    }

    private static class RegisterPair extends Addressing {
        final int row;
        final int offset;

        RegisterPair(int row, int offset) {
            this.row = row;
            this.offset = offset;
        }

        @Override
        protected void resolve(Wave wave, long lanes, Plan plan) {
            plan.addGlobalPairs(wave, lanes, offset, row);
        }

        @Override
        protected RowSet rows() {
            return RowSet.range(row, 2);
        }

        /** No region lies in an aperture, so this serves flat instructions too. */
        @Override
        protected boolean onPatterns(Wave wave, GlobalSpace global, Transfer transfer) {
            KnownRows known = wave.known;
            long base = ((long) known.base(row + 1) << 32) + offset;
            return known.pattern(row + 1) == Pattern.UNIFORM
                    && global.tryPattern(wave, base, known.base(row), known.pattern(row), transfer);
        }

        @Override
        int shortcut(Wave wave, GlobalSpace global, Transfer transfer, int from, int to) {
            int[] high = wave.rows[row + 1];
            long base = ((long) high[from] << 32) + offset;
            boolean done = Rows.steps(wave, high, from, to, 0)
                    && global.tryRange(wave, base, wave.rows[row], 0, transfer, wave.rows, from, to);
            return done ? to : from;
        }
    }

    /** A scalar register, or zero, plus the offset and a row. */
    private abstract static class FromScalar extends Addressing {
        final ScalarSource base;
        final int row;
        final int offset;

        FromScalar(ScalarSource base, int row, int offset) {
            this.base = base;
            this.row = row;
            this.offset = offset;
        }
    }

    private static final class ScalarBase extends FromScalar {
        ScalarBase(ScalarSource base, int row, int offset) {
            super(base, row, offset);
        }

        @Override
        protected void resolve(Wave wave, long lanes, Plan plan) {
            plan.addGlobal(lanes, start(wave), row, 0);
        }

        @Override
        int shortcut(Wave wave, GlobalSpace global, Transfer transfer, int from, int to) {
            return global.tryRange(wave, start(wave), wave.rows[row], 0, transfer, wave.rows, from, to) ? to : from;
        }

        @Override
        protected RowSet rows() {
            return RowSet.of(row);
        }

        @Override
        protected boolean onPatterns(Wave wave, GlobalSpace global, Transfer transfer) {
            return global.tryPattern(wave, start(wave), wave.known.base(row), wave.known.pattern(row), transfer);
        }

        private long start(Wave wave) {
            return base.readPair(wave) + offset;
        }
    }

    /** The {@code addtid} forms: each lane has the dword after that of the lane before. */
    private static final class ByLaneNumber extends FromScalar {
        private final int[] dwordOffsets = Rows.ramp(Integer.BYTES);

        ByLaneNumber(ScalarSource base, int offset) {
            super(base, Temporaries.ADDRESSES, offset);
        }

        @Override
        protected void resolve(Wave wave, long lanes, Plan plan) {
            Rows.copy(dwordOffsets, wave.rows[row], -1L);
            plan.addGlobal(lanes, base.readPair(wave) + offset, row, 0);
        }
    }

    private static final class Private extends FromScalar {
        Private(ScalarSource base, int row, int offset) {
            super(base, row, offset);
        }

        @Override
        protected void resolve(Wave wave, long lanes, Plan plan) {
            plan.addScratch(lanes, row, start(wave));
        }

        @Override
        int shortcut(Wave wave, GlobalSpace global, Transfer transfer, int from, int to) {
            int[][] rows = wave.rows;
            boolean done = row == Access.NO_ROW
                    ? ScratchSpace.tryUniform(wave, start(wave), transfer, from, to)
                    : ScratchSpace.tryRange(wave, rows[row], start(wave), Rows.LANE_NUMBERS, transfer, rows, from, to);
            return done ? to : from;
        }

        @Override
        protected RowSet rows() {
            return RowSet.of(row);
        }

        @Override
        protected boolean onPatterns(Wave wave, GlobalSpace global, Transfer transfer) {
            if (row == Access.NO_ROW) {
                return ScratchSpace.tryUniform(wave, start(wave), transfer, 0, LANES);
            }
            return wave.known.pattern(row) == Pattern.UNIFORM
                    && ScratchSpace.tryUniform(wave, start(wave) + wave.known.base(row), transfer, 0, LANES);
        }

        private int start(Wave wave) {
            return base.read(wave) + offset;
        }
    }

    /** Each lane goes where its own high dword says, before the offset is added. */
    private static final class ByAperture extends RegisterPair {
        ByAperture(int row, int offset) {
            super(row, offset);
        }

        /** Unoptimised code reaches its stack through flat pointers. */
        @Override
        protected boolean onPatterns(Wave wave, GlobalSpace global, Transfer transfer) {
            KnownRows known = wave.known;
            if (known.base(row + 1) != Apertures.PRIVATE_HIGH) {
                return super.onPatterns(wave, global, transfer);
            }
            return known.pattern(row) == Pattern.UNIFORM
                    && known.pattern(row + 1) == Pattern.UNIFORM
                    && !transfer.isAtomic()
                    && ScratchSpace.tryUniform(wave, known.base(row) + offset, transfer, 0, LANES);
        }

        @Override
        int shortcut(Wave wave, GlobalSpace global, Transfer transfer, int from, int to) {
            int high = wave.rows[row + 1][from];
            return high == Apertures.SHARED_HIGH || high == Apertures.PRIVATE_HIGH
                    ? from
                    : super.shortcut(wave, global, transfer, from, to);
        }

        @Override
        protected void resolve(Wave wave, long lanes, Plan plan) {
            int[] high = wave.rows[row + 1];
            boolean uniform = Rows.steps(wave, high, Rows.first(lanes), Rows.end(lanes), 0);
            long inLds = within(wave, Apertures.SHARED_HIGH, high, lanes, uniform);
            long inScratch = within(wave, Apertures.PRIVATE_HIGH, high, lanes, uniform);
            long inGlobalMemory = lanes & ~inLds & ~inScratch;
            if (inGlobalMemory != 0) {
                plan.addGlobalPairs(wave, inGlobalMemory, offset, row);
            }
            if (inLds != 0) {
                plan.addLds(inLds, row, offset);
            }
            if (inScratch != 0) {
                plan.addScratch(inScratch, row, offset);
            }
        }

        private static long within(Wave wave, int aperture, int[] high, long lanes, boolean uniform) {
            if (uniform) {
                return high[Rows.first(lanes)] == aperture ? lanes : 0;
            }
            return Rows.holding(wave, high, lanes, aperture);
        }
    }
}
