package io.github.cdna4j.decoder;

import java.util.ArrayList;
import java.util.List;

/** The {@code gpr_idx(...)} of GPR indexing. */
final class IndexModes {
    private static final List<String> NAMES = List.of("SRC0", "SRC1", "SRC2", "DST");

    private IndexModes() {}

    static String print(int value) {
        if (value >> NAMES.size() != 0) {
            return Printer.hex(value);
        }
        List<String> names = new ArrayList<>();
        for (int bit = 0; bit < NAMES.size(); bit++) {
            if ((value >> bit & 1) != 0) {
                names.add(NAMES.get(bit));
            }
        }
        return "gpr_idx(" + String.join(",", names) + ")";
    }

    /** Reads from after the opening parenthesis. */
    static int read(Cursor cursor) {
        int value = 0;
        if (!cursor.accept(')')) {
            do {
                value |= 1 << cursor.choice(NAMES);
            } while (cursor.accept(','));
            cursor.expect(')');
        }
        return value;
    }
}
