package io.github.cdna4j.alu;

import java.util.ArrayList;
import java.util.List;

/**
 * What a definition takes from registers, and what it gives.
 *
 * @param sources the parameters that come from operands, in order
 * @param result the value, or {@link Kind#NONE} if there is only a flag
 * @param hasFlag whether it writes a lane mask, or SCC
 */
record Signature(List<Kind> sources, Kind result, boolean hasFlag) {
    enum Kind {
        NONE(0),
        FLAG(0),
        INT(1),
        HALF(1),
        FLOAT(1),
        LONG(2),
        DOUBLE(2);

        private final int dwords;

        Kind(int dwords) {
            this.dwords = dwords;
        }

        int dwords() {
            return dwords;
        }
    }

    int sourceDwords() {
        int dwords = 0;
        for (Kind kind : sources) {
            dwords += kind.dwords();
        }
        return dwords;
    }

    /** Reads a generated class's own account of itself: a letter for each source, the result, and the flag or none. */
    static Signature parse(String letters) {
        Kind[] all = Kind.values();
        List<Kind> kinds = new ArrayList<>();
        for (int i = 0; i < letters.length(); i++) {
            kinds.add(all["VZIHFJD".indexOf(letters.charAt(i))]);
        }
        int sources = kinds.size() - 2;
        return new Signature(
                List.copyOf(kinds.subList(0, sources)), kinds.get(sources), kinds.get(sources + 1) == Kind.FLAG);
    }
}
