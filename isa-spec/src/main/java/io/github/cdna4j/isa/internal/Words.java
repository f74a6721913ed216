package io.github.cdna4j.isa.internal;

import java.util.ArrayList;
import java.util.List;

/** Splits a line of a table at its runs of spaces, without the start-up cost of a regular expression. */
final class Words {
    private Words() {}

    static List<String> of(String line) {
        List<String> words = new ArrayList<>();
        for (int at = 0; at < line.length(); ) {
            int space = line.indexOf(' ', at);
            int end = space < 0 ? line.length() : space;
            if (end > at) {
                words.add(line.substring(at, end));
            }
            at = end + 1;
        }
        return words;
    }
}
