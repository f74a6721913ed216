package io.github.cdna4j.decoder;

import java.util.List;
import java.util.Locale;

/** The {@code swizzle(...)} patterns of {@code ds_swizzle_b32}. */
final class Swizzles {
    private static final List<String> MODES =
            List.of("QUAD_PERM", "BITMASK_PERM", "SWAP", "REVERSE", "BROADCAST", "FFT", "ROTATE");
    private static final int QUAD = 0x8000;
    private static final int ROTATE = 0xc000;
    private static final int FFT = 0xe000;
    private static final int LANE_BITS = 5;
    private static final int LANES = 31;

    private Swizzles() {}

    /** A pattern that has bits which its name would lose is printed as a number. */
    static String print(int pattern) {
        if (pattern < QUAD) {
            return printMasks(pattern);
        }
        if ((pattern & ~0xff) == QUAD) {
            return "swizzle(QUAD_PERM," + DppControl.quad(pattern) + ")";
        }
        if ((pattern & ~LANES) == FFT) {
            return "swizzle(FFT," + (pattern & LANES) + ")";
        }
        if ((pattern & ~0x7e0) == ROTATE) {
            return "swizzle(ROTATE," + (pattern >> 10 & 1) + "," + (pattern >> LANE_BITS & LANES) + ")";
        }
        return Integer.toString(pattern);
    }

    private static String printMasks(int pattern) {
        int and = pattern & LANES;
        int or = pattern >> LANE_BITS & LANES;
        int xor = pattern >> 2 * LANE_BITS;
        if (and == LANES && or == 0 && Integer.bitCount(xor) == 1) {
            return "swizzle(SWAP," + xor + ")";
        }
        if (and == LANES && or == 0 && xor > 0 && Integer.bitCount(xor + 1) == 1) {
            return "swizzle(REVERSE," + (xor + 1) + ")";
        }
        int group = LANES - and + 1;
        if (group > 1 && Integer.bitCount(group) == 1 && or < group && xor == 0) {
            return "swizzle(BROADCAST," + group + "," + or + ")";
        }
        if ((and & or | xor & ~and) != 0) {
            return Integer.toString(pattern);
        }
        StringBuilder bits = new StringBuilder();
        for (int bit = 1 << LANE_BITS - 1; bit != 0; bit >>= 1) {
            bits.append((and & bit) == 0 ? (or & bit) == 0 ? '0' : '1' : (xor & bit) == 0 ? 'p' : 'i');
        }
        return "swizzle(BITMASK_PERM,\"" + bits + "\")";
    }

    /** Reads from after the opening parenthesis. */
    static int read(Cursor cursor, Expressions expressions) {
        String mode = MODES.get(cursor.choice(MODES));
        cursor.expect(',');
        int pattern = switch (mode) {
            case "QUAD_PERM" -> QUAD | DppControl.readQuad(cursor, expressions);
            case "BITMASK_PERM" -> readMasks(cursor);
            case "SWAP" -> masks(LANES, 0, powerOfTwo(cursor, expressions, 1, 16));
            case "REVERSE" -> masks(LANES, 0, powerOfTwo(cursor, expressions, 2, 32) - 1);
            case "FFT" -> FFT | expressions.bounded(cursor, 0, LANES);
            case "ROTATE" -> {
                int direction = expressions.bounded(cursor, 0, 1);
                cursor.expect(',');
                yield ROTATE | direction << 10 | expressions.bounded(cursor, 0, LANES) << LANE_BITS;
            }
            default -> {
                int group = powerOfTwo(cursor, expressions, 2, 32);
                cursor.expect(',');
                yield masks(LANES - group + 1, expressions.bounded(cursor, 0, group - 1), 0);
            }
        };
        cursor.expect(')');
        return pattern;
    }

    private static int readMasks(Cursor cursor) {
        int position = cursor.next();
        String bits = cursor.string().toLowerCase(Locale.ROOT);
        int pattern = 0;
        for (int i = 0; i < LANE_BITS; i++) {
            int kind = bits.length() == LANE_BITS ? "01pi".indexOf(bits.charAt(i)) : -1;
            if (kind < 0) {
                throw cursor.errorAt(position, "expected five of the characters 0, 1, p and i");
            }
            pattern |= masks(kind >= 2 ? 1 : 0, kind == 1 ? 1 : 0, kind == 3 ? 1 : 0) << LANE_BITS - 1 - i;
        }
        return pattern;
    }

    private static int masks(int and, int or, int xor) {
        return and | or << LANE_BITS | xor << 2 * LANE_BITS;
    }

    private static int powerOfTwo(Cursor cursor, Expressions expressions, int min, int max) {
        int position = cursor.next();
        int size = expressions.bounded(cursor, min, max);
        if (Integer.bitCount(size) != 1) {
            throw cursor.errorAt(position, "the group size must be a power of two");
        }
        return size;
    }
}
