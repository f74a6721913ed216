package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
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

    OpcodeTable(Target target, String... texts) {
        this.target = target;
        for (String text : texts) {
            new Reader().read(text);
        }
    }

    public static OpcodeTable of(Target target) {
        synchronized (LOADED) {
            OpcodeTable table = LOADED[target.ordinal()];
            if (table == null) {
                String others = target.isCdna() ? resource("cdna.txt") : "";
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
        return Clause.lookUp(layouts, name, "layout");
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(OpcodeTable.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class Reader {
        private final List<Family> rowFamilies = new ArrayList<>();
        private List<String> heading = List.of();
        private @Nullable Layout layout;

        void read(String text) {
            for (int at = 0; at < text.length(); ) {
                int end = text.indexOf('\n', at);
                end = end < 0 ? text.length() : end;
                char first = text.charAt(at);
                if (first != '\n' && first != '#') {
                    String line = text.substring(at, end);
                    if (first == 't' && !Words.of(line).contains(target.toString())) {
                        end = text.indexOf("\ntargets ", end);
                        end = end < 0 ? text.length() : end;
                    } else {
                        take(first, line);
                    }
                }
                at = end + 1;
            }
        }

        private void take(char first, String line) {
            try {
                if (first >= '0' && first <= '9') {
                    addRows(line);
                } else if (first == ' ' && layout != null) {
                    layout.add(line);
                } else {
                    declare(Words.of(line));
                }
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new IllegalStateException("bad table line \"" + line + "\": " + e.getMessage(), e);
            }
        }

        private void addRows(String line) {
            if (rowFamilies.isEmpty()) {
                throw new IllegalArgumentException("a row needs an \"opcodes\" line above it");
            }
            for (int i = 0; i < rowFamilies.size(); i++) {
                Family family = rowFamilies.get(i);
                Row row = new Row(OpcodeTable.this, family, heading, line);
                List<Family.Place> places = family.places();
                for (int j = 0; j < places.size(); j++) {
                    places.get(j).space().add(row.number() + places.get(j).offset(), row);
                }
                rows.add(row);
            }
        }

        private void declare(List<String> words) {
            layout = null;
            rowFamilies.clear();
            String name = words.get(1);
            switch (words.get(0)) {
                case "targets" -> {}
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
                    for (String family : name.split(",", -1)) {
                        rowFamilies.add(Clause.lookUp(families, family, "family"));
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
                Space space = Clause.lookUp(spaces, place.substring(0, plus), "space");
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
