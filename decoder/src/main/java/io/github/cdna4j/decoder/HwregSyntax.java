package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.internal.HwregField;
import java.util.List;

/** The {@code hwreg(...)} of {@code s_getreg} and {@code s_setreg}. */
final class HwregSyntax {
    private static final String PREFIX = "HW_REG_";
    private static final List<String> NAMES = List.of(
            "",
            "MODE",
            "STATUS",
            "TRAPSTS",
            "HW_ID",
            "GPR_ALLOC",
            "LDS_ALLOC",
            "IB_STS",
            "",
            "",
            "",
            "",
            "",
            "",
            "",
            "SH_MEM_BASES",
            "TBA_LO",
            "TBA_HI",
            "TMA_LO",
            "TMA_HI",
            "XCC_ID",
            "SQ_PERF_SNAPSHOT_DATA",
            "SQ_PERF_SNAPSHOT_DATA1",
            "SQ_PERF_SNAPSHOT_PC_LO",
            "SQ_PERF_SNAPSHOT_PC_HI");

    private HwregSyntax() {}

    static String print(int value) {
        HwregField field = HwregField.decode(value);
        int id = field.id();
        boolean named = id < NAMES.size() && !NAMES.get(id).isEmpty();
        String register = named ? PREFIX + NAMES.get(id) : Integer.toString(id);
        boolean whole = field.offset() == 0 && field.width() == 32;
        return "hwreg(" + register + (whole ? "" : ", " + field.offset() + ", " + field.width()) + ")";
    }

    /** Reads from after the opening parenthesis. */
    static int read(Cursor cursor, Expressions expressions) {
        int id = cursor.acceptPrefix(PREFIX) ? cursor.choice(NAMES) : expressions.bounded(cursor, 0, 63);
        int offset = 0;
        int width = 32;
        if (cursor.accept(',')) {
            offset = expressions.bounded(cursor, 0, 31);
            cursor.expect(',');
            width = expressions.bounded(cursor, 1, 32);
        }
        cursor.expect(')');
        return new HwregField(id, offset, width).encode();
    }
}
