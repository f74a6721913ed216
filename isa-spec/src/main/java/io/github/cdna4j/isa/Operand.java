package io.github.cdna4j.isa;

/** What an instruction reads or writes. */
public sealed interface Operand {
    /**
     * Consecutive registers.
     *
     * @param file where they live
     * @param index the first one; in the scalar file, its hardware operand number
     * @param count how many dwords
     */
    record Register(RegisterFile file, int index, int count) implements Operand {
        /** The operand number of vcc_lo. */
        public static final int VCC = 106;

        /** The index of m0, also on gfx11 and gfx12, whose encodings have 125 for it. */
        public static final int M0 = 124;

        /** The operand number of exec_lo. */
        public static final int EXEC = 126;

        // Written out because a record's own methods take milliseconds to bootstrap.
        @Override
        public boolean equals(Object other) {
            return other instanceof Register that && file == that.file && index == that.index && count == that.count;
        }

        @Override
        public int hashCode() {
            return file.ordinal() << 16 | index << 6 | count;
        }
    }

    /**
     * An inline constant or a literal.
     *
     * @param bits the value as an operand of its type sees it. Unless the type is B64, I64 or F64 (or a lane mask) it
     *     is a zero-extended dword, of which a 16-bit operand reads one half: inline 1.0 is 0x3c00 for f16, and inline
     *     -1 is 0xffffffff. A literal is the high half of an F64, and is sign-extended only for an I64.
     * @param literal whether the value follows the instruction in a dword of its own
     */
    record Constant(long bits, boolean literal) implements Operand {
        @Override
        public boolean equals(Object other) {
            return other instanceof Constant that && bits == that.bits && literal == that.literal;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(bits) * 2 + (literal ? 1 : 0);
        }
    }

    /** A read-only value that hardware supplies. */
    enum Special implements Operand {
        /** The start of the LDS aperture. */
        SRC_SHARED_BASE,
        /** The end of the LDS aperture. */
        SRC_SHARED_LIMIT,
        /** The start of the scratch aperture. */
        SRC_PRIVATE_BASE,
        /** The end of the scratch aperture. */
        SRC_PRIVATE_LIMIT,
        /** A counter of primitive-ordered pixel shading. */
        SRC_POPS_EXITING_WAVE_ID,
        /** Whether VCC is zero. */
        SRC_VCCZ,
        /** Whether EXEC is zero. */
        SRC_EXECZ,
        /** The scalar condition code. */
        SRC_SCC
    }
}
