package io.github.cdna4j.internal.check;

import io.github.cdna4j.core.internal.Step;
import io.github.cdna4j.internal.check.History.Transition;
import java.util.ArrayList;
import java.util.List;

/**
 * Quiet steps that follow a {@link History} with no violation, all under one EXEC. Immutable.
 *
 * @param count how many, perhaps none
 * @param next the history after them
 * @param touched all that they read or write
 */
record Leap(int count, History next, RegisterMask touched) {
    static Leap over(Step[] steps, int from, History start, Histories histories) {
        List<Span> reads = new ArrayList<>();
        List<Span> writes = new ArrayList<>();
        History history = start;
        int end = from;
        for (boolean goesOn = true; goesOn && end < steps.length && steps[end].isQuiet; end++) {
            Transition transition = histories.follow(history, steps[end].site);
            if (transition.violation() != null) {
                break;
            }
            history = transition.next();
            reads.addAll(transition.usage().reads);
            writes.addAll(transition.usage().writes);
            goesOn = !mayChangeExec(transition.usage());
        }
        return new Leap(end - from, history, new RegisterMask(reads, writes));
    }

    private static boolean mayChangeExec(Usage usage) {
        return usage.name.contains("exec_")
                || usage.name.startsWith("s_movreld")
                || usage.touched.intersects(Span.EXEC);
    }
}
