package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.internal.Spelling;
import io.github.cdna4j.isa.internal.Spelling.Style;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the modifiers that stand after the operands. {@link ModifierPrinter} writes them. */
final class ModifierReader {
    private static final int LONGEST_LIST = 4;
    private static final Map<String, Style> STYLES = new HashMap<>();

    static {
        for (Spelling spelling : Spelling.values()) {
            if (spelling.style() != Style.ARGUMENT && spelling.style() != Style.ON_SOURCE) {
                STYLES.put(spelling.keyword(), spelling.style());
            }
        }
    }

    /**
     * One modifier of the text.
     *
     * @param name the symbolic value, where its meaning depends on the opcode; otherwise empty
     */
    record Setting(String keyword, long value, String name, int position) {}

    private final Cursor cursor;
    private final Expressions expressions;
    private final List<Setting> settings = new ArrayList<>();
    private int position;

    ModifierReader(Cursor cursor, Expressions expressions) {
        this.cursor = cursor;
        this.expressions = expressions;
    }

    static String whyUnknown(String word) {
        List<String> known = new ArrayList<>(STYLES.keySet());
        known.addAll(DppControl.keywords());
        return "unknown modifier " + Cursor.quote(word) + Suggestions.among(known, word);
    }

    List<Setting> settings() {
        return settings;
    }

    /** Reads the modifier that starts with a lower-case word, which the cursor has passed, if it is one. */
    boolean read(String word) {
        position = cursor.position() - word.length();
        if (cursor.accept(':')) {
            readValued(word);
        } else if (STYLES.get(word) == Style.FLAG) {
            add(word, 1);
        } else if (word.startsWith("no") && STYLES.get(word.substring(2)) == Style.FLAG) {
            add(word.substring(2), 0);
        } else if (word.startsWith("row_") && DppControl.bare(word) >= 0) {
            add(Spelling.DPP.keyword(), DppControl.bare(word));
        } else {
            return false;
        }
        return true;
    }

    private void readValued(String word) {
        switch (word) {
            case "offset" -> add(word, cursor.acceptCall("swizzle") ? Swizzles.read(cursor, expressions) : number());
            case "mul", "div" -> {
                int scale =
                        ModifierPrinter.OUTPUT_SCALES.indexOf(word.concat(":").concat(Long.toString(number())));
                if (scale < 0) {
                    throw cursor.errorAt(position, "expected mul:2, mul:4 or div:2");
                }
                add(Spelling.OMOD.keyword(), scale);
            }
            case "dst_sel", "src0_sel", "src1_sel" -> add(word, cursor.choice(ModifierPrinter.SELECTIONS));
            case "dst_unused" -> add(word, cursor.choice(ModifierPrinter.UNUSED));
            case "scope" -> add(word, cursor.choice(CacheHints.SCOPES));
            case "th" -> {
                String name = cursor.word().toUpperCase(Locale.ROOT);
                add(new Setting(word, name.isEmpty() ? number() : 0, name, position));
            }
            case "bound_ctrl" -> {
                // Both numbers set the bit: older assemblers spelt it bound_ctrl:0.
                expressions.bounded(cursor, 0, 1);
                add(word, 1);
            }
            case "format" -> {
                int format = BufferFormats.read(cursor, expressions);
                add(Spelling.DFMT.keyword(), BufferFormats.dataFormat(format));
                add(Spelling.NFMT.keyword(), BufferFormats.numberFormat(format));
            }
            default -> readPlain(word);
        }
    }

    private void readPlain(String word) {
        Style style = STYLES.get(word);
        if (style == Style.LIST) {
            readList(word);
        } else if (style == Style.VALUE) {
            add(word, number());
        } else if (DppControl.isKeyword(word)) {
            add(Spelling.DPP.keyword(), DppControl.read(word, cursor, expressions));
        } else if (style == Style.FLAG) {
            throw cursor.errorAt(position, word + " takes no value");
        } else {
            throw cursor.errorAt(position, whyUnknown(word));
        }
    }

    private void readList(String word) {
        cursor.expect('[');
        long value = 0;
        int entries = 0;
        do {
            value |= expressions.bounded(cursor, 0, 1) << entries++;
        } while (entries < LONGEST_LIST && cursor.accept(','));
        cursor.expect(']');
        add(word, value);
    }

    private long number() {
        return expressions.absolute(cursor);
    }

    private void add(String keyword, long value) {
        add(new Setting(keyword, value, "", position));
    }

    private void add(Setting setting) {
        for (Setting earlier : settings) {
            if (earlier.keyword().equals(setting.keyword())) {
                throw cursor.errorAt(position, setting.keyword() + " is given twice");
            }
        }
        settings.add(setting);
    }
}
