package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.internal.Spelling;
import java.util.List;

/** The {@code th:} and {@code scope:} names of gfx12. */
final class CacheHints {
    static final List<String> SCOPES = List.of("SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS");

    // An empty name marks a hint that is written as a number.
    private static final List<String> LOADS = List.of("RT", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT", "");
    private static final List<String> STORES = List.of("RT", "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB");
    private static final List<String> ATOMICS =
            List.of("RT", "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "", "CASCADE_NT", "");
    private static final int BYPASS = 3;
    private static final int CASCADE = 4;
    private static final int DEVICE = 2;
    private static final int SYSTEM = 3;

    private CacheHints() {}

    static String print(Spelling spelling, int hint, int scope) {
        boolean atomic = spelling == Spelling.TH_ATOMIC;
        String name = !atomic && hint == BYPASS && scope == SYSTEM
                ? "BYPASS"
                : names(spelling).get(hint);
        if (name.isEmpty() || atomic && hint >= CASCADE && scope < DEVICE) {
            return Printer.hex(hint);
        }
        return spelling.name() + "_" + name;
    }

    /** The hint that an upper-case name stands for, or -1 if this kind of instruction has none of that name. */
    static int hint(Spelling spelling, String name) {
        if (name.equals("TH_DEFAULT")) {
            return 0;
        }
        String prefix = spelling.name().concat("_");
        if (!name.startsWith(prefix) || name.equals(prefix)) {
            return -1;
        }
        String rest = name.substring(prefix.length());
        if (spelling == Spelling.TH_ATOMIC) {
            return ATOMICS.indexOf(rest.equals("RT_RETURN") ? "RETURN" : rest);
        }
        return rest.equals("BYPASS") ? BYPASS : names(spelling).indexOf(rest);
    }

    private static List<String> names(Spelling spelling) {
        return spelling == Spelling.TH_LOAD ? LOADS : spelling == Spelling.TH_STORE ? STORES : ATOMICS;
    }
}
