package io.github.cdna4j.decoder;

import java.util.List;
import java.util.Set;

/** Hands out lines one by one, or as the body of a block that a directive has opened. */
final class Blocks {
    private static final Set<String> CONDITIONALS = Set.of(
            ".if",
            ".ifdef",
            ".ifndef",
            ".ifnotdef",
            ".ifb",
            ".ifnb",
            ".ifc",
            ".ifnc",
            ".ifeq",
            ".ifne",
            ".ifgt",
            ".ifge",
            ".iflt",
            ".ifle");

    enum Kind {
        MACRO(".endm"),
        REPEAT(".endr"),
        CONDITIONAL(".endif"),
        KERNEL(".end_amdhsa_kernel");

        private final String end;

        Kind(String end) {
            this.end = end;
        }

        boolean isOpenedBy(String directive) {
            return this == MACRO && directive.equals(".macro")
                    || this == REPEAT && (directive.equals(".rept") || directive.equals(".irp"))
                    || this == CONDITIONAL && isConditional(directive);
        }

        boolean isClosedBy(String directive) {
            return directive.equals(end) || this == MACRO && directive.equals(".endmacro");
        }

        boolean isDividedBy(String directive) {
            return this == CONDITIONAL && (directive.equals(".else") || directive.equals(".elseif"));
        }
    }

    private final List<Line> lines;
    private final Budget budget;
    private int next;

    Blocks(List<Line> lines, Budget budget) {
        this.lines = lines;
        this.budget = budget;
    }

    static boolean isConditional(String directive) {
        return CONDITIONALS.contains(directive);
    }

    boolean hasNext() {
        return next < lines.size();
    }

    Line next() {
        Line line = lines.get(next++);
        budget.step(line);
        return line;
    }

    /** The line that was passed last, which after a body is the one that ended it. */
    Line last() {
        return lines.get(next - 1);
    }

    /** Passes the lines up to the end of a block, or of a branch of a conditional, and gives those before it. */
    List<Line> body(Kind kind, Cursor opening, int position) {
        int start = next;
        int open = 1;
        while (hasNext()) {
            String directive = next().directive();
            open += kind.isOpenedBy(directive) ? 1 : kind.isClosedBy(directive) ? -1 : 0;
            if (open == 0 || open == 1 && kind.isDividedBy(directive)) {
                return lines.subList(start, next - 1);
            }
        }
        throw opening.errorAt(position, "this block has no " + kind.end);
    }
}
