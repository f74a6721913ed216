package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Apertures;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.core.internal.gang.WaveSet;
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
            super(row, row + 1, Pattern.UNIFORM);
            this.row = row;
            this.offset = offset;
        }

        @Override
        protected void resolve(Wave wave, long lanes, Plan plan) {
            plan.addGlobalPairs(wave, lanes, offset, row);
        }

        @Override
        protected boolean trySpan(GlobalSpace global, Transfer transfer, Span span) {
            return global.trySpan(((long) span.high << 32) + offset, 0, transfer, span);
        }
    }

    /** A scalar register, or zero, plus the offset and a row. */
    private abstract static class FromScalar extends Addressing {
        final ScalarSource base;
        final int row;
        final int offset;

        FromScalar(ScalarSource base, int row, int offset) {
            super(row, Access.NO_ROW, Pattern.UNIFORM);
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
        protected boolean trySpan(GlobalSpace global, Transfer transfer, Span span) {
            return global.trySpan(start(span.wave), 0, transfer, span);
        }

        private long start(Wave wave) {
            return base.readPair(wave) + offset;
        }
    }

    /** The {@code addtid} forms: each lane has the dword after that of the lane before. */
    private static final class ByLaneNumber extends FromScalar {
        private final int[] dwordOffsets = Rows.ramp(Integer.BYTES);

        ByLaneNumber(ScalarSource base, int offset) {
            super(base, Access.NO_ROW, offset);
        }

        @Override
        protected void resolve(Wave wave, long lanes, Plan plan) {
            Rows.copy(dwordOffsets, wave.rows[Temporaries.ADDRESSES], -1L);
            plan.addGlobal(lanes, base.readPair(wave) + offset, Temporaries.ADDRESSES, 0);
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
        protected Scope scope(int high) {
            return Scope.WAVE;
        }

        @Override
        protected boolean trySpan(GlobalSpace global, Transfer transfer, Span span) {
            return ScratchSpace.trySpan(start(span.wave), transfer, span);
        }

        @Override
        protected boolean tryWaves(Gang gang, long waves, Transfer transfer, Span span) {
            return gang.scalars.isUniform(base.index())
                    && ScratchSpace.tryWaves(
                            gang, waves, gang.scalars.get(base, WaveSet.first(waves)) + offset, transfer, span);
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

        @Override
        protected Scope scope(int high) {
            return high == Apertures.PRIVATE_HIGH
                    ? Scope.WAVE
                    : high == Apertures.SHARED_HIGH ? Scope.WORKGROUP : Scope.DEVICE;
        }

        @Override
        protected boolean trySpan(GlobalSpace global, Transfer transfer, Span span) {
            return switch (scope(span.high)) {
                case WAVE -> ScratchSpace.trySpan(offset, transfer, span);
                case WORKGROUP -> LdsSpace.trySpan(offset, transfer.inLds(), span);
                case DEVICE -> super.trySpan(global, transfer, span);
            };
        }

        @Override
        protected boolean tryWaves(Gang gang, long waves, Transfer transfer, Span span) {
            return switch (scope(span.high)) {
                case WAVE -> ScratchSpace.tryWaves(gang, waves, offset, transfer, span);
                case WORKGROUP -> LdsSpace.tryWaves(gang, waves, offset, transfer.inLds(), span);
                case DEVICE -> false;
            };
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
