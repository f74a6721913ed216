package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.internal.Row;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Spelling;

/** Which values of a modifier's field mean something. */
final class ModifierValues {
    private static final int LAST_SELECTION = 6;
    private static final int LAST_UNUSED = 2;

    private ModifierValues() {}

    static boolean isValid(ModifierSlot slot, int value) {
        if ((value & ~slot.allowed()) != 0) {
            return false;
        }
        Spelling spelling = slot.spelling();
        Modifier modifier = spelling.modifier();
        if (modifier == Modifier.DPP_CTRL) {
            return spelling == Spelling.DPP ? DppControl.isValid(value) : DppControl.isBroadcast(value);
        }
        if (modifier == Modifier.DST_SEL || modifier == Modifier.SRC0_SEL || modifier == Modifier.SRC1_SEL) {
            return value <= LAST_SELECTION;
        }
        return modifier != Modifier.DST_UNUSED || value <= LAST_UNUSED;
    }

    static String objection(Row row, ModifierSlot slot, int value) {
        String keyword = slot.spelling().keyword();
        if (slot.allowed() == 0) {
            return row + " takes no " + keyword;
        }
        if ((value & ~slot.allowed()) != 0) {
            return row + " takes no " + keyword + " for source "
                    + Integer.numberOfTrailingZeros(value & ~slot.allowed());
        }
        if (slot.spelling() == Spelling.DPP64) {
            return row + " has 64-bit operands, so its only DPP control is row_newbcast";
        }
        return keyword + " " + value + " of " + row + " is reserved";
    }
}
