package io.github.cdna4j.internal.check;

import io.github.cdna4j.Finding.Kind;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Step;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.internal.check.History.Recent;
import io.github.cdna4j.internal.check.History.Transition;
import io.github.cdna4j.internal.check.History.Violation;

/** Finds {@code missing-nop} in one wave. */
final class WaitStateChecker {
    private static final int LONGEST_NOP = 16;

    /** A power of two above the longest hazard. */
    private static final int REMEMBERED = 32;

    private final Histories histories;
    private final Tally tally;
    private final long[] recentExec = new long[REMEMBERED];
    private int executed;
    private History history;

    WaitStateChecker(Histories histories, Tally tally) {
        this.histories = histories;
        this.tally = tally;
        this.history = histories.start;
    }

    void reset() {
        history = histories.start;
    }

    /** Checks the wave's next instruction, and returns what is known about it. */
    Usage advance(Wave wave, Site site) {
        Transition transition = histories.follow(history, site);
        history = transition.next();
        Violation violation = transition.violation();
        if (violation != null) {
            report(wave, transition.usage(), violation);
        }
        recentExec[++executed & REMEMBERED - 1] = wave.exec();
        return transition.usage();
    }

    Leap leapOver(Step[] steps, int from) {
        Leap leap = history.knownLeap(steps, from);
        return leap != null ? leap : history.link(steps, from, Leap.over(steps, from, history, histories));
    }

    void take(Wave wave, Leap leap) {
        long exec = wave.exec();
        history = leap.next();
        for (int i = Math.min(leap.count(), REMEMBERED); i > 0; i--) {
            recentExec[++executed & REMEMBERED - 1] = exec;
        }
    }

    private void report(Wave wave, Usage usage, Violation violation) {
        if (!tally.count(Kind.MISSING_NOP, usage, wave)) {
            return;
        }
        Recent first = violation.first();
        int missing = violation.missing();
        String nops = missing > LONGEST_NOP
                ? "s_nop " + (LONGEST_NOP - 1) + " and s_nop " + (missing - LONGEST_NOP - 1)
                : "s_nop " + (missing - 1);
        tally.describe(
                violation.hazard().describe(violation.register(), first.waitStates(), violation.needed()),
                usage.place(wave.index(), wave.exec()),
                first.timing().usage.place(wave.index(), recentExec[executed - first.distance() & REMEMBERED - 1]),
                "insert " + nops + " before " + usage.offset());
    }
}
