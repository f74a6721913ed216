package io.github.cdna4j.internal.check;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Step;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The instructions that a wave has just executed, as far as they can still be the first of a {@link Hazard}. Histories
 * are the states of an automaton that grows as waves run, so the rules are applied once for each path through the code.
 */
final class History {
    /**
     * An instruction in a history.
     *
     * @param waitStates how many have passed since
     * @param distance how many instructions have been executed since
     */
    record Recent(Timing timing, int waitStates, int distance) {}

    /** Too few wait states between a recent instruction and the next. */
    record Violation(Hazard hazard, Recent first, String register, int needed) {
        int missing() {
            return needed - first.waitStates();
        }
    }

    /** What follows from executing one instruction. Immutable, so that threads may share it without locks. */
    record Transition(
            Site site,
            Usage usage,
            History next,
            @Nullable Violation violation,
            @Nullable Transition other) {}

    /** A host that hands in its own instructions can make any number of sites. */
    private static final int MOST_TRANSITIONS = 256;

    /** Newest first. */
    private final Recent[] recents;

    private @Nullable Transition transitions;
    private int transitionCount;

    // Racy by design: each is immutable, and a lost one is only made again. A branch has two successors.
    private @Nullable KnownLeap latestLeap;
    private @Nullable KnownLeap earlierLeap;

    @SuppressWarnings({"ArrayRecordComponent", "ReferenceEquality"}) // The array stands for its block.
    private record KnownLeap(Step[] steps, int from, Leap leap) {
        boolean isOver(Step[] otherSteps, int otherFrom) {
            return steps == otherSteps && from == otherFrom;
        }
    }

    History(Recent... recents) {
        this.recents = recents;
    }

    /** The transition for an instruction, if it has followed this history before. */
    @SuppressWarnings("ReferenceEquality") // An equal site only costs a second transition.
    @Nullable
    Transition known(Site site) {
        Transition transition = transitions;
        while (transition != null && transition.site != site) {
            transition = transition.other;
        }
        return transition;
    }

    Transition link(Site site, Usage usage, History next, @Nullable Violation violation) {
        if (transitionCount == MOST_TRANSITIONS) {
            forgetTransitions();
        }
        Transition transition = new Transition(site, usage, next, violation, transitions);
        transitionCount++;
        transitions = transition;
        return transition;
    }

    @Nullable
    Leap knownLeap(Step[] steps, int from) {
        KnownLeap known = latestLeap;
        if (known == null || !known.isOver(steps, from)) {
            known = earlierLeap;
        }
        return known != null && known.isOver(steps, from) ? known.leap : null;
    }

    Leap link(Step[] steps, int from, Leap leap) {
        earlierLeap = latestLeap;
        latestLeap = new KnownLeap(steps, from, leap);
        return leap;
    }

    void forgetTransitions() {
        latestLeap = null;
        earlierLeap = null;
        transitions = null;
        transitionCount = 0;
    }

    /** The hazard that lacks the most wait states if an instruction comes next. */
    @Nullable
    Violation worstViolation(Timing next) {
        Violation worst = null;
        for (Hazard hazard : next.exposures) {
            for (Span span : next.spans(hazard.second)) {
                Violation violation = violation(hazard, next.usage, span);
                if (violation != null && (worst == null || violation.missing() > worst.missing())) {
                    worst = violation;
                }
            }
        }
        return worst;
    }

    /** As in LLVM, only the newest instruction that overlaps an operand counts. */
    private @Nullable Violation violation(Hazard hazard, Usage later, Span span) {
        for (Recent recent : recents) {
            if (recent.waitStates >= hazard.most) {
                break;
            }
            for (Span earlier : recent.timing.spans(hazard.first)) {
                if (earlier.overlaps(span)) {
                    int needed = hazard.waitStates(recent.timing.usage, earlier, later, span);
                    return needed > recent.waitStates
                            ? new Violation(hazard, recent, earlier.nameShared(span), needed)
                            : null;
                }
            }
        }
        return null;
    }

    /** The history after some more wait states and then an instruction. */
    History then(int waitStates, Timing next) {
        Recent[] kept = new Recent[recents.length + 1];
        int count = 0;
        if (next.reach > 0) {
            kept[count++] = new Recent(next, 0, 0);
        }
        for (Recent recent : recents) {
            int passed = recent.waitStates + waitStates + next.waitStates;
            if (passed < recent.timing.reach) {
                kept[count++] = new Recent(recent.timing, passed, recent.distance + 1);
            }
        }
        return new History(Arrays.copyOf(kept, count));
    }

    /** Equal for histories that hold the same. */
    String key() {
        StringBuilder key = new StringBuilder();
        for (Recent recent : recents) {
            int id = recent.timing.usage.id;
            key.append((char) (id >> 16)).append((char) id).append((char) (recent.waitStates << 8 | recent.distance));
        }
        return key.toString();
    }
}
