package io.github.cdna4j.decoder;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lane patterns of DPP. */
final class DppControl {
    private static final int QUAD_PERMS = 0x100;
    private static final int NEW_BROADCAST = 0x150;

    /** The controls from {@code code} on stand for the numbers from {@code first} to {@code last}; -1 is no number. */
    private record Run(String keyword, int code, int first, int last) {
        boolean has(int control) {
            return control >= code && control <= code + last - first;
        }
    }

    private static final List<Run> RUNS = List.of(
            new Run("row_shl", 0x101, 1, 15),
            new Run("row_shr", 0x111, 1, 15),
            new Run("row_ror", 0x121, 1, 15),
            new Run("wave_shl", 0x130, 1, 1),
            new Run("wave_rol", 0x134, 1, 1),
            new Run("wave_shr", 0x138, 1, 1),
            new Run("wave_ror", 0x13c, 1, 1),
            new Run("row_mirror", 0x140, -1, -1),
            new Run("row_half_mirror", 0x141, -1, -1),
            new Run("row_bcast", 0x142, 15, 15),
            new Run("row_bcast", 0x143, 31, 31),
            new Run("row_newbcast", NEW_BROADCAST, 0, 15));

    private DppControl() {}

    static boolean isValid(int control) {
        return control < QUAD_PERMS || run(control) != null;
    }

    static boolean isBroadcast(int control) {
        return (control & ~15) == NEW_BROADCAST;
    }

    static String print(int control) {
        Run run = run(control);
        if (run == null) {
            return "quad_perm:[" + quad(control) + "]";
        }
        return run.first() < 0 ? run.keyword() : run.keyword() + ":" + (control - run.code() + run.first());
    }

    /** Four lanes of two bits each, between commas. */
    static String quad(int lanes) {
        return (lanes & 3) + "," + (lanes >> 2 & 3) + "," + (lanes >> 4 & 3) + "," + (lanes >> 6 & 3);
    }

    static int readQuad(Cursor cursor, Expressions expressions) {
        int lanes = 0;
        for (int lane = 0; lane < 4; lane++) {
            if (lane > 0) {
                cursor.expect(',');
            }
            lanes |= expressions.bounded(cursor, 0, 3) << 2 * lane;
        }
        return lanes;
    }

    static List<String> keywords() {
        List<String> keywords = new ArrayList<>(List.of("quad_perm"));
        for (Run run : RUNS) {
            keywords.add(run.keyword());
        }
        return keywords;
    }

    static boolean isKeyword(String word) {
        return keywords().contains(word);
    }

    /** The control of a keyword that takes no number, or -1. */
    static int bare(String word) {
        for (Run run : RUNS) {
            if (run.first() < 0 && run.keyword().equals(word)) {
                return run.code();
            }
        }
        return -1;
    }

    /** Reads what follows a keyword and its colon. */
    static int read(String keyword, Cursor cursor, Expressions expressions) {
        if (keyword.equals("quad_perm")) {
            cursor.expect('[');
            int lanes = readQuad(cursor, expressions);
            cursor.expect(']');
            return lanes;
        }
        int position = cursor.next();
        long number = expressions.known(cursor);
        for (Run run : RUNS) {
            if (run.keyword().equals(keyword) && number >= Math.max(0, run.first()) && number <= run.last()) {
                return run.code() + (int) number - run.first();
            }
        }
        throw cursor.errorAt(position, "there is no " + keyword + ":" + number);
    }

    private static @Nullable Run run(int control) {
        for (Run run : RUNS) {
            if (run.has(control)) {
                return run;
            }
        }
        return null;
    }
}
