package io.github.cdna4j.isa.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a row and its heading say. Remembers which flags were asked for, so that a misspelt one is caught. */
final class RowClauses {
    private final List<Clause> clauses = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> asked = new HashSet<>();

    RowClauses(List<String> words) {
        for (String word : words) {
            Clause clause = new Clause(word);
            clauses.add(clause);
            if (clause.kind == Clause.Kind.FLAG || clause.kind == Clause.Kind.OPERAND) {
                names.add(clause.name);
            }
        }
    }

    List<Clause> all() {
        return clauses;
    }

    /** Whether the row has a flag, or names an operand. */
    boolean has(String name) {
        boolean has = names.contains(name);
        if (has) {
            asked.add(name);
        }
        return has;
    }

    /** Whether the conditions at the start of a layout's line hold. */
    boolean meets(Clause[] line) {
        for (Clause clause : line) {
            if (clause.kind != Clause.Kind.IF && clause.kind != Clause.Kind.UNLESS) {
                break;
            }
            if (has(clause.name) != (clause.kind == Clause.Kind.IF)) {
                return false;
            }
        }
        return true;
    }

    void requireEveryFlagUsed() {
        for (Clause clause : clauses) {
            if (clause.kind == Clause.Kind.FLAG && !asked.contains(clause.name)) {
                throw new IllegalArgumentException("the flag " + clause.name + " means nothing here");
            }
        }
    }
}
