package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Spelling;
import io.github.cdna4j.isa.internal.Spelling.Style;
import java.util.List;

/** Writes modifiers. {@link ModifierReader} reads them. */
final class ModifierPrinter {
    static final List<String> SELECTIONS = List.of("BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD");
    static final List<String> UNUSED = List.of("UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE");
    static final List<String> OUTPUT_SCALES = List.of("mul:1", "mul:2", "mul:4", "div:2");

    private static final int LARGEST_DECIMAL_TABLE = 10;

    private ModifierPrinter() {}

    /** A modifier that stands among the operands. */
    static String argument(Spelling spelling, int value) {
        return switch (spelling) {
            case HEX, BYTE_OFFSET -> Printer.hex(value);
            case NUMBER, PROBE -> Constants.isInlineInteger(value) ? Integer.toString(value) : Printer.hex(value);
            case WAITCNT -> WaitCounts.print(value);
            case HWREG -> HwregSyntax.print(value);
            case SENDMSG -> Messages.print(value);
            case GPR_IDX -> IndexModes.print(value);
            default -> Integer.toString(value);
        };
    }

    /** Appends a modifier that stands after the operands, unless it goes without saying. */
    static void append(StringBuilder text, Instruction instruction, ModifierSlot slot) {
        Spelling spelling = slot.spelling();
        int value = instruction.modifier(spelling.modifier());
        if (spelling.style() == Style.FLAG && value != 0) {
            text.append(' ').append(spelling.keyword());
        } else if (spelling.style() == Style.LIST && (value != slot.unwritten() || spelling == Spelling.SCALE_SEL_HI)) {
            text.append(' ').append(spelling.keyword()).append(':');
            for (int entry = 0; entry < slot.length(); entry++) {
                text.append(entry == 0 ? '[' : ',').append(value >> slot.bitOfEntry(entry) & 1);
            }
            text.append(']');
        } else if (spelling.style() == Style.VALUE) {
            String whole = valued(instruction, spelling, value);
            text.append(whole.isEmpty() ? "" : " ").append(whole);
        }
    }

    private static String valued(Instruction instruction, Spelling spelling, int value) {
        return switch (spelling) {
            case DPP, DPP64 -> DppControl.print(value);
            case DFMT -> BufferFormats.print(value, instruction.modifier(Modifier.NFMT));
            case NFMT -> "";
            case OMOD -> value == 0 ? "" : OUTPUT_SCALES.get(value);
            case DST_SEL, SRC0_SEL, SRC1_SEL -> keyed(spelling, SELECTIONS.get(value));
            case DST_UNUSED -> keyed(spelling, UNUSED.get(value));
            case HEX_OFFSET, ROW_MASK, BANK_MASK -> keyed(spelling, Printer.hex(value));
            default -> value == 0 ? "" : keyed(spelling, nonZero(instruction, spelling, value));
        };
    }

    private static String nonZero(Instruction instruction, Spelling spelling, int value) {
        return switch (spelling) {
            case SWIZZLE -> Swizzles.print(value);
            case TH_LOAD, TH_STORE, TH_ATOMIC ->
                CacheHints.print(spelling, value, instruction.modifier(Modifier.SCOPE));
            case SCOPE -> CacheHints.SCOPES.get(value);
            case BITOP3 -> value <= LARGEST_DECIMAL_TABLE ? Integer.toString(value) : Printer.hex(value);
            default -> Integer.toString(value);
        };
    }

    private static String keyed(Spelling spelling, String value) {
        return spelling.keyword().concat(":").concat(value);
    }
}
