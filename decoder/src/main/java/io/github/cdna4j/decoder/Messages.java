package io.github.cdna4j.decoder;

import java.util.List;

/** The {@code sendmsg(...)} of {@code s_sendmsg}. */
final class Messages {
    private static final String PREFIX = "MSG_";
    private static final String GS_PREFIX = "GS_OP_";
    private static final String SYSTEM_PREFIX = "SYSMSG_OP_";
    private static final List<String> NAMES = List.of(
            "",
            "INTERRUPT",
            "GS",
            "GS_DONE",
            "SAVEWAVE",
            "STALL_WAVE_GEN",
            "HALT_WAVES",
            "ORDERED_PS_DONE",
            "EARLY_PRIM_DEALLOC",
            "GS_ALLOC_REQ",
            "GET_DOORBELL",
            "",
            "",
            "",
            "",
            "SYSMSG");
    private static final List<String> GS_OPERATIONS = List.of("NOP", "CUT", "EMIT", "EMIT_CUT", "", "", "", "");
    private static final List<String> SYSTEM_OPERATIONS =
            List.of("", "ECC_ERR_INTERRUPT", "REG_RD", "", "TTRACE_PC", "", "", "");
    private static final int GS = 2;
    private static final int GS_DONE = 3;
    private static final int SYSTEM = 15;
    private static final int FIELDS = 0x37f;

    private Messages() {}

    static String print(int value) {
        if ((value & ~FIELDS) != 0) {
            return Integer.toString(value);
        }
        int id = value & 15;
        int operation = value >> 4 & 7;
        int stream = value >> 8;
        String name = "sendmsg(" + PREFIX + NAMES.get(id);
        if (id == GS || id == GS_DONE) {
            String gs = GS_OPERATIONS.get(operation);
            if (operation == 0 ? id == GS_DONE && stream == 0 : !gs.isEmpty()) {
                return name + ", " + GS_PREFIX + gs + (operation == 0 ? "" : ", " + stream) + ")";
            }
        } else if (id == SYSTEM) {
            if (stream == 0 && !SYSTEM_OPERATIONS.get(operation).isEmpty()) {
                return name + ", " + SYSTEM_PREFIX + SYSTEM_OPERATIONS.get(operation) + ")";
            }
        } else if (value == id && !NAMES.get(id).isEmpty()) {
            return name + ")";
        }
        return "sendmsg(" + id + ", " + operation + ", " + stream + ")";
    }

    /** Reads from after the opening parenthesis. */
    static int read(Cursor cursor, Expressions expressions) {
        int value = cursor.acceptPrefix(PREFIX) ? cursor.choice(NAMES) : expressions.bounded(cursor, 0, 15);
        if (cursor.accept(',')) {
            value |= readOperation(cursor, expressions) << 4;
            value |= cursor.accept(',') ? expressions.bounded(cursor, 0, 3) << 8 : 0;
        }
        cursor.expect(')');
        return value;
    }

    private static int readOperation(Cursor cursor, Expressions expressions) {
        if (cursor.acceptPrefix(GS_PREFIX)) {
            return cursor.choice(GS_OPERATIONS);
        }
        return cursor.acceptPrefix(SYSTEM_PREFIX)
                ? cursor.choice(SYSTEM_OPERATIONS)
                : expressions.bounded(cursor, 0, 7);
    }
}
