package io.github.cdna4j.testsuite.fuzz;

import io.github.cdna4j.decoder.DecodeException;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.isa.internal.Bits;
import io.github.cdna4j.isa.internal.Form;
import io.github.cdna4j.isa.internal.OpcodeTable;
import io.github.cdna4j.isa.internal.Row;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes valid instructions from the opcode tables, with random operands and modifiers. */
final class RandomInstructions {
    private static final int ATTEMPTS = 10_000;
    private static final int LONGEST_BYTES = 16;

    // Operand numbers.
    private static final int FIRST_VGPR = 256;
    private static final int FIRST_AGPR = 768;
    private static final int FIRST_CONSTANT = 128;
    private static final int[] NAMED_SCALARS = {Register.VCC, Register.M0, Register.EXEC, Register.EXEC + 1};
    private static final int[] SPECIALS = {235, 236, 237, 238, 239, 251, 252, 253};
    private static final int[] FLOATS_AND_LITERAL = {240, 241, 242, 243, 244, 245, 246, 247, 248, 255, 255, 255};

    private final Target target;
    private final Decoder decoder;
    private final RandomGenerator random;
    private final List<List<Row>> rowsByFormat;

    RandomInstructions(Target target, RandomGenerator random) {
        this.target = target;
        this.decoder = Decoder.of(target);
        this.random = random;
        this.rowsByFormat = List.copyOf(OpcodeTable.of(target).rows().stream()
                .collect(Collectors.groupingBy(Row::format, TreeMap::new, Collectors.toList()))
                .values());
    }

    /** Every format is as likely as the others, so that memory accesses, waits and branches meet in short programs. */
    Instruction any() {
        List<Row> rows = rowsByFormat.get(random.nextInt(rowsByFormat.size()));
        List<Form> forms = rows.get(random.nextInt(rows.size())).forms();
        return of(forms.get(random.nextInt(forms.size())));
    }

    Instruction of(Form form) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Instruction instruction = attempt(form);
            if (instruction != null) {
                return instruction;
            }
        }
        throw new AssertionError("found no " + form.encoding() + " form of " + form.row() + " on " + target);
    }

    private @Nullable Instruction attempt(Form form) {
        Bits bits = form.blank();
        // Among few registers, operands often overlap.
        int registers = random.nextBoolean() ? 8 : 256;
        for (OperandSlot slot : form.operands()) {
            slot.field().write(bits, operand(slot, registers));
        }
        int rarity = 1 << random.nextInt(4);
        for (ModifierSlot slot : form.modifiers()) {
            int value = random.nextInt(rarity) == 0 ? random.nextInt() & slot.allowed() : slot.unwritten();
            slot.field().write(bits, value | slot.filler());
        }
        if (form.row().match(bits.low(), bits.high()) != form) {
            return null;
        }
        long literal = form.takesLiteral() ? RandomValues.any(random) << 32 : 0;
        ByteBuffer code = ByteBuffer.allocate(LONGEST_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try {
            return decoder.decode(
                    code.putLong(bits.low() | literal).putLong(bits.high()).array(), 0);
        } catch (DecodeException refusal) {
            return null;
        }
    }

    private int operand(OperandSlot slot, int registers) {
        int dwords = slot.dwords();
        for (int attempt = 0; attempt < ATTEMPTS && !slot.field().isConstant(); attempt++) {
            int kind = 1 << random.nextInt(5);
            int code = switch (kind) {
                case OperandSlot.VGPR, OperandSlot.AGPR ->
                    (kind == OperandSlot.VGPR ? FIRST_VGPR : FIRST_AGPR)
                            + (Math.min(random.nextInt(registers + 8), 256 - dwords)
                                    & (dwords > 1 && target.isCdna() && !slot.takes(OperandSlot.UNALIGNED) ? -2 : -1));
                case OperandSlot.SCALAR ->
                    (random.nextInt(5) == 0 ? pick(NAMED_SCALARS) : random.nextInt(Math.min(registers, FIRST_CONSTANT)))
                            & -Math.min(Integer.highestOneBit(dwords), 4);
                case OperandSlot.SPECIAL -> pick(SPECIALS);
                default -> random.nextBoolean() ? FIRST_CONSTANT + random.nextInt(81) : pick(FLOATS_AND_LITERAL);
            };
            if (slot.takes(kind) && slot.field().holds(code)) {
                return code;
            }
        }
        return slot.field().min();
    }

    private int pick(int[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
