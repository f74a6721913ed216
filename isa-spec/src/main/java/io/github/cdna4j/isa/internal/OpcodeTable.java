package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The opcodes of one target. Reading the text only indexes its lines; the rest waits until it is needed. */
public final class OpcodeTable {
    private static final @Nullable OpcodeTable[] LOADED = new OpcodeTable[Target.values().length];

    private final Target target;
    private final @Nullable Space[] byTopBits = new Space[1 << Space.PREFIX_BITS];
    private final Map<String, Space> spaces = new HashMap<>();
    private final Map<String, Family> families = new HashMap<>();
    private final Map<String, Layout> layouts = new HashMap<>();
    private final List<Row> rows = new ArrayList<>();
    private volatile @Nullable Map<String, Row> byMnemonic;
    private volatile @Nullable Map<String, Row> byAlias;

    OpcodeTable(Target target, byte[]... texts) {
        this.target = target;
        for (byte[] text : texts) {
            new Reader().read(text);
        }
    }

    public static OpcodeTable of(Target target) {
        synchronized (LOADED) {
            OpcodeTable table = LOADED[target.ordinal()];
            if (table == null) {
                byte[] others = target.isCdna() ? resource("cdna.txt") : new byte[0];
                table = new OpcodeTable(target, resource("layouts.txt"), others, resource("flat.txt"));
                LOADED[target.ordinal()] = table;
            }
            return table;
        }
    }

    public Target target() {
        return target;
    }

    public List<Row> rows() {
        return Collections.unmodifiableList(rows);
    }

    public List<Family> families() {
        return List.copyOf(families.values());
    }

    /** The space that a first dword lies in. */
    public @Nullable Space space(int word) {
        return byTopBits[word >>> 32 - Space.PREFIX_BITS];
    }

    public @Nullable Row named(String mnemonic) {
        Map<String, Row> index = byMnemonic;
        if (index == null) {
            index = new HashMap<>(2 * rows.size());
            for (Row row : rows) {
                if (index.put(row.mnemonic(), row) != null) {
                    throw new IllegalStateException("two table rows are named " + row);
                }
            }
            byMnemonic = index;
        }
        return index.get(mnemonic);
    }

    /** Finds a row by another name that LLVM takes for it. */
    public @Nullable Row aliased(String alias) {
        Map<String, Row> index = byAlias;
        if (index == null) {
            index = new HashMap<>();
            for (Row row : rows) {
                for (String name : row.aliases()) {
                    index.put(name, row);
                }
            }
            byAlias = index;
        }
        return index.get(alias);
    }

    Layout layout(String name) {
        return TableText.lookUp(layouts, name, "layout");
    }

    private static byte[] resource(String name) {
        try (InputStream in = Objects.requireNonNull(OpcodeTable.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class Reader {
        private final String targetName = target.toString();
        private boolean holds = true;
        private Family[] rowFamilies = {};
        private List<String> heading = List.of();
        private @Nullable Layout layout;

        // This runs before the JIT has seen it, where every call costs: hence bytes and arrays.
        void read(byte[] text) {
            int start = 0;
            for (int end = 0; end < text.length; end++) {
                if (text[end] != '\n') {
                    continue;
                }
                byte first = text[start];
                try {
                    if (holds && first >= '0' && first <= '9') {
                        addRows(text, start, end);
                    } else if (first != '\n' && first != '#' && (holds || first == 't')) {
                        take(TableText.text(text, start, end));
                    }
                } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                    String line = TableText.text(text, start, end);
                    throw new IllegalStateException("bad table line \"" + line + "\": " + e.getMessage(), e);
                }
                start = end + 1;
            }
            if (start < text.length) {
                throw new IllegalStateException("a table must end with a line feed");
            }
        }

        private void take(String line) {
            if (line.charAt(0) == ' ' && layout != null) {
                layout.add(line);
            } else {
                declare(TableText.of(line));
            }
        }

        private void addRows(byte[] text, int start, int end) {
            if (rowFamilies.length == 0) {
                throw new IllegalArgumentException("a row needs an \"opcodes\" line above it");
            }
            for (Family family : rowFamilies) {
                Row row = new Row(OpcodeTable.this, family, heading, text, start, end);
                family.add(row);
                rows.add(row);
            }
        }

        private void declare(List<String> words) {
            layout = null;
            rowFamilies = new Family[0];
            String name = words.get(1);
            switch (words.get(0)) {
                case "targets" -> holds = words.contains(targetName);
                case "space" -> {
                    Space space =
                            new Space(name, words.get(2), new Field(words.get(3)), Integer.parseInt(words.get(4)));
                    space.claim(byTopBits);
                    define(spaces, name, space);
                }
                case "family" -> define(families, name, family(words));
                case "layout" -> {
                    layout = new Layout();
                    define(layouts, name, layout);
                }
                case "opcodes" -> {
                    String[] names = name.split(",", -1);
                    rowFamilies = new Family[names.length];
                    for (int i = 0; i < names.length; i++) {
                        rowFamilies[i] = TableText.lookUp(families, names[i], "family");
                    }
                    heading = words.subList(2, words.size());
                }
                default -> throw new IllegalArgumentException("unknown kind of line");
            }
        }

        private Family family(List<String> words) {
            List<Family.Place> places = new ArrayList<>();
            for (String place : words.subList(5, words.size())) {
                int plus = place.indexOf('+');
                Space space = TableText.lookUp(spaces, place.substring(0, plus), "space");
                places.add(new Family.Place(space, Integer.parseInt(place.substring(plus + 1))));
            }
            String stem = words.get(4).equals("-") ? "" : words.get(4);
            return new Family(words.get(1), Format.valueOf(words.get(2)), words.get(3), stem, places);
        }

        private <T> void define(Map<String, T> defined, String name, T value) {
            if (defined.put(name, value) != null) {
                throw new IllegalArgumentException(name + " is defined twice");
            }
        }
    }
}
