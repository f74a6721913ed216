package io.github.cdna4j.decoder;

import java.util.List;

/** The counters of {@code s_waitcnt}. A counter at its maximum is not waited for. */
final class WaitCounts {
    private static final List<String> NAMES = List.of("vmcnt", "expcnt", "lgkmcnt");
    private static final String SATURATING = "_sat";
    private static final int[] MASKS = {0xc00f, 0x0070, 0x0f00};
    private static final int NO_WAIT = 0xcf7f;

    private WaitCounts() {}

    static String print(int value) {
        if ((value & ~NO_WAIT) != 0 && (value & NO_WAIT) == NO_WAIT) {
            return Printer.hex(value);
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < MASKS.length; i++) {
            if (value == NO_WAIT || (value & MASKS[i]) != MASKS[i]) {
                text.append(text.isEmpty() ? "" : " ").append(NAMES.get(i));
                text.append('(').append(gather(value, MASKS[i])).append(')');
            }
        }
        return text.toString();
    }

    static int read(Cursor cursor, Expressions expressions) {
        int value = NO_WAIT;
        do {
            int position = cursor.next();
            String word = cursor.lowerCaseWord();
            boolean saturates = word.endsWith(SATURATING);
            int counter = NAMES.indexOf(saturates ? word.substring(0, word.length() - SATURATING.length()) : word);
            if (counter < 0) {
                throw cursor.errorAt(position, "expected vmcnt, expcnt or lgkmcnt");
            }
            int mask = MASKS[counter];
            int max = gather(mask, mask);
            cursor.expect('(');
            int count = Math.min(max, expressions.bounded(cursor, 0, saturates ? Integer.MAX_VALUE : max));
            cursor.expect(')');
            value = value & ~mask | scatter(count, mask);
        } while (cursor.accept('&') || cursor.accept(',') || !cursor.atEnd());
        return value;
    }

    private static int gather(int value, int mask) {
        int count = 0;
        for (int rest = mask; rest != 0; rest ^= Integer.highestOneBit(rest)) {
            count = count << 1 | ((value & Integer.highestOneBit(rest)) != 0 ? 1 : 0);
        }
        return count;
    }

    private static int scatter(int count, int mask) {
        int value = 0;
        for (int rest = mask, bits = count; rest != 0; rest &= rest - 1, bits >>= 1) {
            value |= (bits & 1) != 0 ? Integer.lowestOneBit(rest) : 0;
        }
        return value;
    }
}
