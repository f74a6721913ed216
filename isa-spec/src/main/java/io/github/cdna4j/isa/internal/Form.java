package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import java.util.Arrays;
import java.util.List;

/**
 * One way to encode and write an opcode: the bits that identify it, and a slot for each part. Decoding, encoding,
 * printing and parsing all walk these slots. The arrays are shared, and nobody changes them.
 */
public final class Form {
    private static final int ROLES = Role.values().length;

    private final Row row;
    private final Encoding encoding;
    private final int dwords;
    private final long maskLow;
    private final long maskHigh;
    private final long low;
    private final long high;
    private final Slot[] arguments;
    private final OperandSlot[] operands;
    private final ModifierSlot[] modifiers;
    private final byte[] placeOfRole = new byte[ROLES];

    /** The bits that hold modifiers; or all, if clear bits are not simply the absence of them. */
    private final long modifiersLow;

    private final long modifiersHigh;

    Form(
            Row row,
            Encoding encoding,
            int dwords,
            Bits fixed,
            Bits preset,
            List<Slot> arguments,
            List<OperandSlot> operands,
            List<ModifierSlot> modifiers) {
        this.row = row;
        this.encoding = encoding;
        this.dwords = dwords;
        this.maskLow = fixed.writtenLow();
        this.maskHigh = fixed.writtenHigh();
        this.low = fixed.low() | preset.low();
        this.high = fixed.high() | preset.high();
        this.arguments = arguments.toArray(new Slot[0]);
        this.operands = operands.toArray(new OperandSlot[0]);
        this.modifiers = modifiers.toArray(new ModifierSlot[0]);
        Arrays.fill(placeOfRole, (byte) -1);
        for (int i = 0; i < this.operands.length; i++) {
            placeOfRole[this.operands[i].role().ordinal()] = (byte) i;
        }
        Bits used = new Bits();
        boolean clearIsAbsent = encoding != Encoding.DPP;
        for (ModifierSlot slot : modifiers) {
            slot.field().write(used, 0);
            clearIsAbsent &= slot.field().read(0, 0) == 0;
        }
        this.modifiersLow = clearIsAbsent ? used.writtenLow() : -1;
        this.modifiersHigh = used.writtenHigh();
    }

    public Row row() {
        return row;
    }

    public Encoding encoding() {
        return encoding;
    }

    /** The length without a literal. */
    public int dwords() {
        return dwords;
    }

    /** Whether a literal may follow. */
    public boolean takesLiteral() {
        return dwords == 1;
    }

    /** What is written between commas, in order. */
    public Slot[] arguments() {
        return arguments;
    }

    /** Every operand, written or not. */
    public OperandSlot[] operands() {
        return operands;
    }

    /** Where a role is among the {@link #operands}, or -1. */
    public int placeOf(Role role) {
        return placeOfRole[role.ordinal()];
    }

    /** Every modifier, in the order of the text. */
    public ModifierSlot[] modifiers() {
        return modifiers;
    }

    /** A quick test, which is false only if every modifier of an instruction is zero and valid. */
    public boolean mayHaveModifiers(long otherLow, long otherHigh) {
        return (otherLow & modifiersLow | otherHigh & modifiersHigh) != 0;
    }

    /** The bits that every instruction of this form starts from. */
    public Bits blank() {
        return new Bits(low, high, maskLow, maskHigh);
    }

    /** The fixed bits of the first two dwords that an instruction contradicts. */
    public long mismatch(long otherLow) {
        return (otherLow ^ low) & maskLow;
    }

    boolean matches(long otherLow, long otherHigh) {
        return (mismatch(otherLow) | (otherHigh ^ high) & maskHigh) == 0;
    }

    int fixedBitCount() {
        return Long.bitCount(maskLow) + Long.bitCount(maskHigh);
    }

    /** Whether some code matches both forms. */
    boolean overlaps(Form other) {
        return ((low ^ other.low) & maskLow & other.maskLow | (high ^ other.high) & maskHigh & other.maskHigh) == 0;
    }

    /** Whether this form fixes every bit that the other does, and more. */
    boolean narrows(Form other) {
        return (other.maskLow & ~maskLow | other.maskHigh & ~maskHigh) == 0 && fixedBitCount() > other.fixedBitCount();
    }
}
