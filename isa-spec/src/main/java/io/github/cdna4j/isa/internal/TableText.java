package io.github.cdna4j.isa.internal;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Takes the tables' lines apart, without the start-up cost of a regular expression. */
final class TableText {
    private TableText() {}

    static String text(byte[] table, int start, int end) {
        return new String(table, start, end - start, StandardCharsets.ISO_8859_1);
    }

    static List<String> of(String line) {
        byte[] bytes = line.getBytes(StandardCharsets.ISO_8859_1);
        List<String> words = new ArrayList<>();
        for (int at = spacesEnd(bytes, 0, bytes.length); at < bytes.length; ) {
            int end = wordEnd(bytes, at, bytes.length);
            words.add(text(bytes, at, end));
            at = spacesEnd(bytes, end, bytes.length);
        }
        return words;
    }

    /** The second word of a line. */
    static String second(byte[] table, int start, int end) {
        int at = spacesEnd(table, wordEnd(table, start, end), end);
        return text(table, at, wordEnd(table, at, end));
    }

    static <T> T lookUp(Map<String, T> known, String name, String what) {
        T found = known.get(name);
        if (found == null) {
            throw new IllegalArgumentException("unknown " + what + " " + name);
        }
        return found;
    }

    private static int wordEnd(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end && bytes[at] != ' ') {
            at++;
        }
        return at;
    }

    private static int spacesEnd(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end && bytes[at] == ' ') {
            at++;
        }
        return at;
    }
}
