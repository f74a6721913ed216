package io.github.cdna4j.isa.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clauses that a family's rows share, with the choices that give a row its several forms. */
final class Layout {
    private final List<String> lines = new ArrayList<>();

    // Parsed at first use, under the table's lock: for each step, its choices; for each choice, its clauses.
    private @Nullable List<Step> steps;

    private record Step(boolean isChoice, List<Clause[]> lines) {}

    void add(String line) {
        lines.add(line);
    }

    /** Continues each draft with this layout: a draft gives one result for each way through the choices. */
    List<Draft> apply(List<Draft> start, RowClauses row, OpcodeTable table) {
        List<Draft> drafts = start;
        for (Step step : steps()) {
            List<Clause[]> holding = new ArrayList<>();
            for (Clause[] line : step.lines()) {
                if (row.meets(line)) {
                    holding.add(line);
                }
            }
            if (holding.size() == 1) {
                drafts = apply(holding.get(0), drafts, row, table);
            } else if (step.isChoice()) {
                List<Draft> forked = new ArrayList<>();
                for (Draft draft : drafts) {
                    for (Clause[] line : holding) {
                        forked.addAll(apply(line, List.of(draft.copy()), row, table));
                    }
                }
                drafts = forked;
            }
        }
        return drafts;
    }

    private static List<Draft> apply(Clause[] line, List<Draft> start, RowClauses row, OpcodeTable table) {
        List<Draft> drafts = start;
        for (Clause clause : line) {
            if (clause.kind == Clause.Kind.INCLUDE) {
                drafts = table.layout(clause.name).apply(drafts, row, table);
            } else {
                for (int i = 0; i < drafts.size(); i++) {
                    drafts.get(i).apply(clause);
                }
            }
        }
        return drafts;
    }

    private List<Step> steps() {
        if (steps == null) {
            List<Step> parsed = new ArrayList<>();
            for (String line : lines) {
                List<String> words = TableText.of(line);
                boolean starts = words.get(0).equals("either");
                boolean continues = words.get(0).equals("or");
                if (!continues) {
                    parsed.add(new Step(starts, new ArrayList<>()));
                } else if (parsed.isEmpty() || !parsed.getLast().isChoice()) {
                    throw new IllegalArgumentException("\"or\" without \"either\": " + line.strip());
                }
                Clause[] clauses = new Clause[words.size() - (starts || continues ? 1 : 0)];
                for (int i = 0; i < clauses.length; i++) {
                    clauses[i] = new Clause(words.get(words.size() - clauses.length + i));
                }
                parsed.getLast().lines().add(clauses);
            }
            steps = parsed;
        }
        return steps;
    }
}
