package io.github.cdna4j.internal.report;

import java.io.IOException;
import java.util.Locale;

/** Writes markup. Only {@link #raw} writes anything unescaped, and nothing from a user goes through it. */
final class Html {
    private final Appendable out;

    Html(Appendable out) {
        this.out = out;
    }

    Html raw(String markup) throws IOException {
        out.append(markup);
        return this;
    }

    Html text(String text) throws IOException {
        return raw(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
    }

    Html element(String tag, String style, String text) throws IOException {
        return raw("<" + tag + (style.isEmpty() ? ">" : " class=\"" + style + "\">"))
                .text(text)
                .raw("</" + tag + ">");
    }

    /** A link to an instruction's row. */
    Html link(long codeOffset, String text) throws IOException {
        return raw("<a href=\"#i" + Long.toHexString(codeOffset) + "\">")
                .text(text)
                .raw("</a>");
    }

    Html link(long codeOffset) throws IOException {
        return link(codeOffset, "0x" + Long.toHexString(codeOffset));
    }

    static String number(long value) {
        return value < 1000 ? Long.toString(value) : String.format(Locale.ROOT, "%,d", value);
    }

    /** With one decimal, unless that is zero. */
    static String decimal(double value) {
        long tenths = Math.round(10 * value);
        return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
    }
}
