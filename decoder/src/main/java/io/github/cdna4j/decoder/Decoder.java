package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.isa.internal.Form;
import io.github.cdna4j.isa.internal.OpcodeTable;
import io.github.cdna4j.isa.internal.Row;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import io.github.cdna4j.isa.internal.Space;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Turns machine code into instructions. Thread-safe. */
public final class Decoder {
    private static final int[] NO_MODIFIERS = new int[Modifier.values().length];

    private final OpcodeTable table;
    private final OperandCodes codes;

    private Decoder(Target target) {
        this.table = OpcodeTable.of(target);
        this.codes = new OperandCodes(target);
    }

    /** The decoder of a target. */
    public static Decoder of(Target target) {
        return new Decoder(target);
    }

    /**
     * Decodes the instruction that starts at {@code words[index]}.
     *
     * @throws DecodeException if there is none, or the array ends too soon
     */
    public Instruction decode(int[] words, int index) {
        int available = words.length - index;
        if (index < 0 || available <= 0) {
            throw DecodeFailures.outsideTheCode();
        }
        return decode(pair(words, index), available > 2 ? pair(words, index + 2) : 0, available);
    }

    /**
     * Decodes the instruction that starts at {@code bytes[offset]}.
     *
     * @throws DecodeException if there is none, or the array ends too soon
     */
    public Instruction decode(byte[] bytes, int offset) {
        int available = (bytes.length - offset) / Integer.BYTES;
        if (offset < 0 || available <= 0) {
            throw DecodeFailures.outsideTheCode();
        }
        ByteBuffer code = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return decode(pair(code, offset), available > 2 ? pair(code, offset + Long.BYTES) : 0, available);
    }

    /** Takes the next four dwords, of which so many exist; the rest are zero. */
    private Instruction decode(long low, long high, int available) {
        Space space = table.space((int) low);
        Row row = space == null ? null : space.row(space.number((int) low));
        if (space == null || row == null) {
            throw DecodeFailures.unknownOpcode(table, (int) low);
        }
        if (available < space.dwords()) {
            throw DecodeFailures.truncated(row, space.dwords());
        }
        Form form = row.match(low, high);
        if (form == null) {
            throw DecodeFailures.noForm(row, low);
        }
        return decode(form, low, high, available);
    }

    private static long pair(ByteBuffer code, int offset) {
        return code.limit() - offset >= Long.BYTES ? code.getLong(offset) : code.getInt(offset) & 0xffffffffL;
    }

    private static long pair(int[] words, int index) {
        long second = index + 1 < words.length ? words[index + 1] : 0;
        return second << 32 | words[index] & 0xffffffffL;
    }

    private Instruction decode(Form form, long low, long high, int available) {
        int dwords = form.dwords();
        if (available < dwords) {
            throw DecodeFailures.truncated(form.row(), dwords);
        }
        OperandSlot[] slots = form.operands();
        Operand[] operands = new Operand[slots.length];
        for (int i = 0; i < slots.length; i++) {
            OperandSlot slot = slots[i];
            int code = slot.field().read(low, high);
            Operand known = OperandCodes.singleVgpr(slot, code);
            if (known != null) {
                operands[i] = known;
                continue;
            }
            String objection = codes.objection(form, slot, code);
            if (objection != null) {
                throw DecodeFailures.badOperand(form, slot, code, objection);
            }
            if (OperandCodes.isLiteral(code)) {
                dwords = 2;
            }
            operands[i] = codes.operand(slot, code, (int) (low >>> 32));
        }
        if (available < dwords) {
            throw DecodeFailures.truncated(form.row(), dwords);
        }
        int[] modifiers = form.mayHaveModifiers(low, high) ? modifiers(form, low, high) : NO_MODIFIERS;
        return new DecodedInstruction(form, 4 * dwords, operands, modifiers);
    }

    private static int[] modifiers(Form form, long low, long high) {
        int[] modifiers = null;
        for (ModifierSlot slot : form.modifiers()) {
            int value = slot.field().read(low, high) & ~slot.filler();
            if (!ModifierValues.isValid(slot, value)) {
                throw DecodeFailures.badModifier(form, slot, value);
            }
            if (value != 0) {
                modifiers = modifiers != null ? modifiers : new int[NO_MODIFIERS.length];
                modifiers[slot.spelling().modifier().ordinal()] = value;
            }
        }
        return modifiers != null ? modifiers : NO_MODIFIERS;
    }
}
