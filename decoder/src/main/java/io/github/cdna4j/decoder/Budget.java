package io.github.cdna4j.decoder;

import java.util.List;

/** Bounds the time and memory that a text can take, however its macros and repeats multiply. */
final class Budget {
    static final int MAX_TEXT_CHARS = 32 << 20;
    static final int MAX_CODE_BYTES = 16 << 20;
    static final int MAX_SYMBOLS = 250_000;
    static final int MAX_SYMBOL_CHARS = 8 << 20;
    static final int MAX_MACROS = 10_000;
    static final int MAX_PARAMETERS = 100;
    static final int MAX_NESTING = 64;

    private static final int MAX_LINES = 1_000_000;
    private static final int MAX_STEPS = 4_000_000;
    private static final int MAX_STEP_CHARS = 4 * MAX_TEXT_CHARS;

    private int lines;
    private long lineChars;
    private int steps;
    private long stepChars;

    /** Counts a line that is held in memory. */
    void keep(Line line) {
        lineChars += line.text().length();
        if (++lines > MAX_LINES || lineChars > MAX_TEXT_CHARS) {
            throw tooLong(line);
        }
    }

    /** Gives back lines that are no longer held. */
    void release(List<Line> released) {
        for (Line line : released) {
            lines--;
            lineChars -= line.text().length();
        }
    }

    /** Refuses a line that has grown too long while it is being made. */
    void admit(Line origin, int chars) {
        if (lineChars + chars > MAX_TEXT_CHARS) {
            throw tooLong(origin);
        }
    }

    /** Counts a line that is assembled, skipped or copied. */
    void step(Line line) {
        stepChars += line.text().length();
        if (++steps > MAX_STEPS || stepChars > MAX_STEP_CHARS) {
            throw new Cursor(line)
                    .error("macros and repeats expand to more than the limit of " + MAX_STEPS + " lines or "
                            + MAX_STEP_CHARS + " characters");
        }
    }

    void startPass() {
        steps = 0;
        stepChars = 0;
    }

    private static AssemblyException tooLong(Line line) {
        return new Cursor(line)
                .error("the text is longer than the limit of " + MAX_LINES + " lines or " + MAX_TEXT_CHARS
                        + " characters");
    }
}
