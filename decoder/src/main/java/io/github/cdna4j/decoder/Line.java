package io.github.cdna4j.decoder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A line of the text, with its comments blanked so that columns stay as they were. */
record Line(String text, int number) {
    private static final String METADATA = ".amdgpu_metadata";
    private static final char BYTE_ORDER_MARK = '\ufeff';

    /** The lines of a text that hold more than comments. The YAML of a metadata block is left out. */
    static List<Line> split(String source, Budget budget) {
        List<Line> lines = new ArrayList<>();
        CommentBlanker blanker = new CommentBlanker();
        Line metadata = null;
        int number = 0;
        int at = !source.isEmpty() && source.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
        while (at < source.length()) {
            int end = at;
            while (end < source.length() && source.charAt(end) != '\n' && source.charAt(end) != '\r') {
                end++;
            }
            Line raw = new Line(source.substring(at, end), ++number);
            at = end + (source.startsWith("\r\n", end) ? 2 : 1);
            if (metadata != null) {
                metadata = raw.directive().equals(".end_amdgpu_metadata") ? null : metadata;
                continue;
            }
            Line line = blanker.blank(raw);
            if (line.directive().equals(METADATA)) {
                metadata = line;
            } else if (!line.text.isBlank()) {
                budget.keep(line);
                lines.add(line);
            }
        }
        blanker.finish();
        if (metadata != null) {
            throw new Cursor(metadata).error(METADATA + " has no .end_amdgpu_metadata");
        }
        return lines;
    }

    /** The directive that the line starts with, in lower case; otherwise empty. */
    String directive() {
        Cursor cursor = new Cursor(this);
        return cursor.peek() == '.' ? cursor.lowerCaseWord() : "";
    }

    private static final class CommentBlanker {
        // Where the block comment that is still open began.
        private int openLine;
        private int openColumn;

        Line blank(Line line) {
            String text = line.text;
            char[] blanked = null;
            int end = text.length();
            boolean quoted = false;
            for (int at = 0; at < end; at++) {
                char c = text.charAt(at);
                if (quoted) {
                    quoted = c != '"';
                    at += c == '\\' ? 1 : 0;
                } else if (openLine != 0 || c == '/' && text.startsWith("/*", at)) {
                    int close = text.indexOf("*/", openLine != 0 ? at : at + 2);
                    int after = close < 0 ? end : close + 2;
                    openColumn = openLine != 0 ? openColumn : at + 1;
                    openLine = close >= 0 ? 0 : openLine != 0 ? openLine : line.number;
                    blanked = blanked != null ? blanked : text.toCharArray();
                    Arrays.fill(blanked, at, after, ' ');
                    at = after - 1;
                } else if (c == ';' || c == '/' && text.startsWith("//", at) || c == '#' && startsLine(text, at)) {
                    end = at;
                } else {
                    quoted = c == '"';
                }
            }
            return new Line(blanked != null ? new String(blanked, 0, end) : text.substring(0, end), line.number);
        }

        void finish() {
            if (openLine != 0) {
                throw new AssemblyException(openLine, openColumn, "this comment has no closing */");
            }
        }

        private static boolean startsLine(String text, int position) {
            int at = position;
            while (at > 0 && text.charAt(at - 1) <= ' ') {
                at--;
            }
            return at == 0;
        }
    }
}
