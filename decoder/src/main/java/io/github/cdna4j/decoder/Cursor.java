package io.github.cdna4j.decoder;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A position in a line. Every reading method first passes over white space. */
final class Cursor {
    private static final int LONGEST_QUOTE = 60;

    private final Line line;
    private final String text;
    private int at;

    Cursor(Line line) {
        this.line = line;
        this.text = line.text();
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isWordPart(char c) {
        return c >= 'a' && c <= 'z'
                || isDigit(c)
                || c == '_'
                || c >= 'A' && c <= 'Z'
                || c == '.'
                || c == '$'
                || c > 127 && Character.isLetter(c);
    }

    /** Quotes a piece of the user's text for a message. */
    static String quote(String piece) {
        StringBuilder quoted = new StringBuilder("'");
        for (int i = 0; i < Math.min(piece.length(), LONGEST_QUOTE); i++) {
            quoted.append(Character.isISOControl(piece.charAt(i)) ? '?' : piece.charAt(i));
        }
        return quoted.append(piece.length() > LONGEST_QUOTE ? "...'" : "'").toString();
    }

    Line line() {
        return line;
    }

    int position() {
        return at;
    }

    void moveTo(int position) {
        at = position;
    }

    /** The position of the next character that is not white space. */
    int next() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    boolean atEnd() {
        return next() == text.length();
    }

    /** The next character, or a line feed at the end. */
    char peek() {
        return charAt(next());
    }

    char charAt(int position) {
        return position < text.length() ? text.charAt(position) : '\n';
    }

    boolean accept(char c) {
        boolean found = peek() == c;
        at += found ? 1 : 0;
        return found;
    }

    /** Passes some characters, in any letter case. */
    boolean acceptPrefix(String prefix) {
        boolean found = text.regionMatches(true, next(), prefix, 0, prefix.length());
        at += found ? prefix.length() : 0;
        return found;
    }

    /** Passes a name and an opening parenthesis. */
    boolean acceptCall(String name) {
        int start = at;
        if (acceptPrefix(name) && accept('(')) {
            return true;
        }
        at = start;
        return false;
    }

    void expect(char c) {
        if (!accept(c)) {
            throw unexpected("'" + c + "'");
        }
    }

    void expectEnd() {
        if (!atEnd()) {
            throw unexpected("the end of the line");
        }
    }

    /** A name; empty if none starts here. */
    String word() {
        char first = peek();
        return isDigit(first) || first == '.' && isDigit(charAt(at + 1)) ? "" : token();
    }

    String lowerCaseWord() {
        return word().toLowerCase(Locale.ROOT);
    }

    /** A run of the characters that names and numbers have. */
    String token() {
        int start = next();
        while (at < text.length() && isWordPart(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    /** A name, bare or in quotes. */
    String name() {
        String name = peek() == '"' ? string() : word();
        if (name.isEmpty()) {
            throw unexpected("a name");
        }
        return name;
    }

    /** What stands between quotes, as it is written. */
    String string() {
        expect('"');
        int start = at;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        if (at >= text.length()) {
            throw errorAt(start - 1, "this string has no closing quote");
        }
        return text.substring(start, at++);
    }

    /** Reads one of some names, in any letter case, and gives its index. Empty names are gaps. */
    int choice(List<String> names) {
        int start = next();
        int index = names.indexOf(token().toUpperCase(Locale.ROOT));
        if (index < 0 || at == start) {
            List<String> real = new ArrayList<>(names);
            real.removeAll(List.of(""));
            at = start;
            throw unexpected("one of " + String.join(", ", real));
        }
        return index;
    }

    String slice(int start, int end) {
        return text.substring(start, end);
    }

    String rest() {
        String rest = text.substring(next()).strip();
        at = text.length();
        return rest;
    }

    AssemblyException unexpected(String wanted) {
        int start = next();
        return errorAt(start, "expected " + wanted + (atEnd() ? ", but the line ends" : ", not " + quote(rest())));
    }

    AssemblyException error(String reason) {
        return errorAt(next(), reason);
    }

    AssemblyException errorAt(int position, String reason) {
        return new AssemblyException(line.number(), position + 1, reason);
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\f' || c == '\u00a0';
    }
}
