package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.isa.internal.Family;
import io.github.cdna4j.isa.internal.Form;
import io.github.cdna4j.isa.internal.OpcodeTable;
import io.github.cdna4j.isa.internal.Row;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import io.github.cdna4j.isa.internal.Space;
import java.util.HexFormat;
import java.util.List;

/** Says why code cannot be decoded. */
final class DecodeFailures {
    private DecodeFailures() {}

    static String onlyFlatFamily(Target target) {
        return "only FLAT, GLOBAL and SCRATCH instructions are supported on " + target;
    }

    static DecodeException outsideTheCode() {
        return new DecodeException(DecodeException.Kind.TRUNCATED, "there is no whole dword of code here");
    }

    static DecodeException truncated(Row row, int dwords) {
        return new DecodeException(
                DecodeException.Kind.TRUNCATED,
                "the code ends within " + row + ", which needs " + 4 * dwords + " bytes");
    }

    static DecodeException unknownOpcode(OpcodeTable table, int word) {
        Target target = table.target();
        Space space = table.space(word);
        String hex = "0x" + HexFormat.of().toHexDigits(word);
        if (space == null) {
            return target.isCdna()
                    ? illegal("no format of " + target + " starts with " + hex + elsewhere(word))
                    : new DecodeException(
                            DecodeException.Kind.UNSUPPORTED,
                            hex + " is not supported: " + onlyFlatFamily(target) + elsewhere(word));
        }
        int number = space.number(word);
        if (space.name().equals("FLAT")) {
            return unknownFlatOpcode(table, space, word);
        }
        return illegal(target + " has no " + space.name() + " opcode " + number + elsewhere(word));
    }

    /** The number in the FLAT space has the segment above the opcode. */
    private static DecodeException unknownFlatOpcode(OpcodeTable table, Space space, int word) {
        int opcodes = table.target() == Target.GFX1200 ? 256 : 128;
        int segment = space.number(word) / opcodes;
        int opcode = space.number(word) % opcodes;
        String name = null;
        String hint = "";
        for (Family family : table.families()) {
            if (family.format() != Format.FLAT) {
                continue;
            }
            Row sibling = space.row(family.home().offset() + opcode);
            if (family.home().offset() == segment * opcodes) {
                name = family.name();
            } else if (sibling != null && !hint.contains("global_")) {
                hint = "; " + sibling + " does not exist in this segment";
            }
        }
        if (name == null) {
            return illegal("segment " + segment + " of the FLAT format is reserved (seg=" + segment + ")");
        }
        return illegal(
                table.target() + " has no " + name + " opcode " + opcode + (hint.isEmpty() ? elsewhere(word) : hint));
    }

    /** Names the instruction if a newer target has it, which is the usual cause. */
    private static String elsewhere(int word) {
        for (Target other : List.of(Target.GFX950, Target.GFX942, Target.GFX1200)) {
            Space space = OpcodeTable.of(other).space(word);
            Row row = space == null ? null : space.row(space.number(word));
            if (row != null) {
                return "; on " + other + " it is " + row + ", which is not supported here";
            }
        }
        return "";
    }

    static DecodeException noForm(Row row, long low) {
        long fewest = -1;
        for (Form form : row.forms()) {
            long wrong = form.mismatch(low);
            fewest = Long.bitCount(wrong) < Long.bitCount(fewest) ? wrong : fewest;
        }
        if (Long.numberOfLeadingZeros(fewest & 0xffffffffL) < 32 + 2) {
            return illegal(row + " has no 64-bit encoding");
        }
        int bit = Long.numberOfTrailingZeros(fewest);
        return illegal("bit " + bit + " of " + row + " must be " + (~low >>> bit & 1));
    }

    static DecodeException badOperand(Form form, OperandSlot slot, int code, String objection) {
        return illegal(slot.role() + " of " + form.row() + " (operand number " + (code & 511) + "): " + objection);
    }

    static DecodeException badModifier(Form form, ModifierSlot slot, int value) {
        return illegal(ModifierValues.objection(form.row(), slot, value));
    }

    private static DecodeException illegal(String reason) {
        return new DecodeException(DecodeException.Kind.ILLEGAL, reason);
    }
}
