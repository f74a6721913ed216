package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;

/** A place in a {@link Form} for one part of an instruction. */
public sealed interface Slot {
    /** An operand that is written as {@code off} and has no bits. */
    record Off(Role role) implements Slot {}

    /**
     * An operand.
     *
     * @param kinds the kinds of operand that it takes, as far as its field can hold them
     */
    record OperandSlot(Role role, OperandType type, int dwords, int kinds, Field field) implements Slot {
        /** The letters of the kinds in the tables, from the lowest bit up. */
        static final String KIND_LETTERS = "vasxcu";

        public static final int VGPR = 1;
        public static final int AGPR = 2;
        public static final int SCALAR = 4;
        public static final int SPECIAL = 8;
        public static final int CONSTANT = 16;
        public static final int UNALIGNED = 32;

        public boolean takes(int kind) {
            return (kinds & kind) != 0;
        }
    }

    /**
     * A modifier.
     *
     * @param allowed the bits of the value that may be set
     * @param filler bits of the field that are no part of the value: encoded as ones, and ignored by the decoder
     * @param unwritten the value when the text does not give one
     * @param length the number of entries, if it is written as a list
     * @param written whether the text may have it
     */
    record ModifierSlot(
            Spelling spelling, Field field, int allowed, int filler, int unwritten, int length, boolean written)
            implements Slot {
        /** The bit of the value that an entry of the list stands for. */
        public int bitOfEntry(int entry) {
            return spelling == Spelling.OP_SEL_DST && entry == length - 1 ? 3 : entry;
        }
    }
}
