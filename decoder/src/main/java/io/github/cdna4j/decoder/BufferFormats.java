package io.github.cdna4j.decoder;

import java.util.ArrayList;
import java.util.List;

/** The {@code format:[...]} of typed buffer instructions. */
final class BufferFormats {
    private static final String DATA = "BUF_DATA_FORMAT_";
    private static final String NUMBER = "BUF_NUM_FORMAT_";
    private static final int DATA_BITS = 4;
    private static final int DEFAULT_DATA = 1;
    private static final List<String> DATA_FORMATS = List.of(
            "INVALID",
            "8",
            "16",
            "8_8",
            "32",
            "16_16",
            "10_11_11",
            "11_11_10",
            "10_10_10_2",
            "2_10_10_10",
            "8_8_8_8",
            "32_32",
            "16_16_16_16",
            "32_32_32",
            "32_32_32_32",
            "RESERVED_15");
    private static final List<String> NUMBER_FORMATS =
            List.of("UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "RESERVED_6", "FLOAT");

    private BufferFormats() {}

    static String print(int data, int number) {
        List<String> names = new ArrayList<>();
        if (data != DEFAULT_DATA) {
            names.add(DATA + DATA_FORMATS.get(data));
        }
        if (number != 0) {
            names.add(NUMBER + NUMBER_FORMATS.get(number));
        }
        return names.isEmpty() ? "" : "format:[" + String.join(",", names) + "]";
    }

    /** Reads what follows the colon, as one number that holds both formats. */
    static int read(Cursor cursor, Expressions expressions) {
        if (!cursor.accept('[')) {
            return expressions.bounded(cursor, 0, 127);
        }
        int data = DEFAULT_DATA;
        int number = 0;
        do {
            if (cursor.acceptPrefix(NUMBER)) {
                number = cursor.choice(NUMBER_FORMATS);
            } else if (cursor.acceptPrefix(DATA)) {
                data = cursor.choice(DATA_FORMATS);
            } else {
                throw cursor.error("expected " + DATA + "... or " + NUMBER + "...");
            }
        } while (cursor.accept(','));
        cursor.expect(']');
        return number << DATA_BITS | data;
    }

    static int dataFormat(int format) {
        return format & (1 << DATA_BITS) - 1;
    }

    static int numberFormat(int format) {
        return format >> DATA_BITS;
    }
}
