package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One word of a layout or a row, in the notation that layouts.txt explains. Not changed once it is made. */
final class Clause {
    enum Kind {
        OPERAND,
        MODIFIER,
        FIXED,
        PRESET,
        INCLUDE,
        IF,
        UNLESS,
        SPACE,
        ENCODING,
        DWORDS,
        AS,
        ALIAS,
        FLAG
    }

    private static final Map<String, Role> ROLES = byName(Role.values());
    private static final Map<String, OperandType> TYPES = byName(OperandType.values());
    private static final Map<String, Spelling> SPELLINGS = byName(Spelling.values());
    private static final Map<String, Kind> KEYWORDS =
            byName(new Kind[] {Kind.IF, Kind.UNLESS, Kind.SPACE, Kind.ENCODING, Kind.DWORDS, Kind.AS, Kind.ALIAS});

    Kind kind = Kind.FLAG;

    /** The role, spelling, flag or layout, or what follows a keyword. */
    String name = "";

    @Nullable
    Role role;

    @Nullable
    OperandType type;

    @Nullable
    Spelling spelling;

    @Nullable
    Field field;

    boolean off;
    boolean none;
    boolean unwritten;
    boolean needsFlag;
    boolean ignoredWithoutFlag;

    /** An operand's dwords, or the value of fixed bits. */
    int number;

    int kinds;

    Clause(String word) {
        if (word.startsWith("@")) {
            kind = Kind.INCLUDE;
            name = word.substring(1);
        } else if (word.startsWith("[")) {
            readBits(word);
        } else {
            unwritten = word.startsWith("(") && word.endsWith(")");
            readNamed(unwritten ? word.substring(1, word.length() - 1) : word);
        }
    }

    Field requiredField() {
        if (field == null) {
            throw new IllegalArgumentException(name + " has no field");
        }
        return field;
    }

    private void readBits(String word) {
        int close = word.indexOf(']');
        kind = word.startsWith("]~", close) ? Kind.PRESET : Kind.FIXED;
        if (kind == Kind.FIXED && !word.startsWith("]=", close)) {
            throw new IllegalArgumentException("expected [FIELD]=N, not " + word);
        }
        name = word;
        field = new Field(word.substring(1, close));
        number = Integer.decode(word.substring(close + 2));
        if (!field.holds(number)) {
            throw new IllegalArgumentException("the value does not fit in " + word);
        }
    }

    private void readNamed(String word) {
        int end = endOfPart(word, 0);
        name = word.substring(0, end);
        role = ROLES.get(name);
        Kind keyword = KEYWORDS.get(name);
        if (role != null) {
            kind = Kind.OPERAND;
            readOperand(word, end);
        } else if (keyword != null && word.startsWith(":", end)) {
            kind = keyword;
            name = word.substring(end + 1);
        } else if (end < word.length()) {
            kind = Kind.MODIFIER;
            spelling = TableText.lookUp(SPELLINGS, name, "modifier");
            needsFlag = word.charAt(end) == '?';
            ignoredWithoutFlag = word.startsWith("?~", end);
            field = new Field(word.substring(end + (needsFlag ? 2 : 1)));
        }
    }

    private void readOperand(String word, int start) {
        for (int at = start; at < word.length(); ) {
            char mark = word.charAt(at);
            int end = mark == '=' ? word.length() : endOfPart(word, at + 1);
            String part = word.substring(at + 1, end);
            switch (mark) {
                case ':' -> type = TableText.lookUp(TYPES, part, "type");
                case '*' -> number = Integer.parseInt(part);
                case '/' -> kinds = kindsOf(part);
                default -> {
                    off = part.equals("off");
                    none = part.equals("none");
                    field = off || none ? null : new Field(part);
                }
            }
            at = end;
        }
    }

    private static int kindsOf(String letters) {
        int kinds = 0;
        for (int i = 0; i < letters.length(); i++) {
            int bit = OperandSlot.KIND_LETTERS.indexOf(letters.charAt(i));
            if (bit < 0) {
                throw new IllegalArgumentException("unknown operand kind in " + letters);
            }
            kinds |= 1 << bit;
        }
        return kinds;
    }

    private static int endOfPart(String word, int start) {
        for (int at = start; at < word.length(); at++) {
            char c = word.charAt(at);
            if (c == ':' || c == '*' || c == '/' || c == '=' || c == '?') {
                return at;
            }
        }
        return word.length();
    }

    private static <E extends Enum<E>> Map<String, E> byName(E[] values) {
        Map<String, E> map = new HashMap<>();
        for (E value : values) {
            map.put(value.name().toLowerCase(Locale.ROOT), value);
        }
        return map;
    }
}
