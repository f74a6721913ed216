package io.github.cdna4j.lds.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.flat.internal.Access;
import io.github.cdna4j.flat.internal.Addressing;
import io.github.cdna4j.flat.internal.GlobalSpace;
import io.github.cdna4j.flat.internal.Plan;
import io.github.cdna4j.flat.internal.Rows;
import io.github.cdna4j.flat.internal.Span;
import io.github.cdna4j.flat.internal.Temporaries;
import io.github.cdna4j.flat.internal.Transfer;
import io.github.cdna4j.flat.internal.VectorMemory;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;

/** The address modes of LDS. All addresses wrap at 32 bits. */
final class LdsAddressing {
    private LdsAddressing() {}

    /** A register plus an offset: the mode of most DS instructions. */
    static Addressing byRegister(Instruction instruction, int offset) {
        return Addressing.inLds(VectorMemory.row(instruction, Role.ADDR), offset);
    }

    /** Some bits of M0, plus an offset, plus the lane's number times a stride. */
    static final class ByLaneNumber extends Addressing {
        /** The bits of M0 that DS instructions use. */
        static final int DS_BITS = 0xffff;

        private final int m0Bits;
        private final int offset;
        private final int[] laneOffsets;

        ByLaneNumber(Instruction instruction, int m0Bits, int stride) {
            super(Access.NO_ROW, Access.NO_ROW, new Pattern(Rows.ramp(stride)));
            this.m0Bits = m0Bits;
            this.offset = instruction.modifier(Modifier.OFFSET);
            this.laneOffsets = fixedOffsets.deltas;
        }

        private int start(Wave wave) {
            return (wave.m0() & m0Bits) + offset;
        }

        /** Those of the lanes whose bytes all lie within the allocation. */
        long fitting(Wave wave, long lanes, int bytes) {
            int start = start(wave);
            int most = wave.group.lds.words.length * Integer.BYTES - bytes;
            return start >= 0 && start + laneOffsets[LANES - 1] <= most
                    ? lanes
                    : Rows.atMost(wave, laneOffsets, lanes, start, most);
        }

        @Override
        protected Scope scope(int high) {
            return Scope.WORKGROUP;
        }

        @Override
        protected boolean readsM0() {
            return true;
        }

        @Override
        protected boolean trySpan(GlobalSpace global, Transfer transfer, Span span) {
            return inLds(start(span.wave), transfer, span);
        }

        @Override
        protected void resolve(Wave wave, long lanes, Plan plan) {
            Rows.copy(laneOffsets, wave.rows[Temporaries.ADDRESSES], -1L);
            plan.addLds(lanes, Temporaries.ADDRESSES, start(wave));
        }
    }

    /** The mode of {@code ds_condxchg32_rtn_b64}, which cuts the address to 16 bits and aligns it. */
    static final class Truncated extends Addressing {
        private final int row;
        private final int offset;

        Truncated(Instruction instruction) {
            super(Access.NO_ROW, Access.NO_ROW, Pattern.UNIFORM);
            this.row = VectorMemory.row(instruction, Role.ADDR);
            this.offset = instruction.modifier(Modifier.OFFSET);
        }

        @Override
        protected void resolve(Wave wave, long lanes, Plan plan) {
            for (int lane = 0; lane < LANES; lane++) {
                wave.rows[Temporaries.ADDRESSES][lane] = wave.rows[row][lane] + offset & 0xfff8;
            }
            plan.addLds(lanes, Temporaries.ADDRESSES, 0);
        }
    }
}
