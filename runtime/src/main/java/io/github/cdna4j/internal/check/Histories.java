package io.github.cdna4j.internal.check;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.internal.check.History.Transition;
import io.github.cdna4j.internal.check.History.Violation;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Analyses each instruction once, and builds the automaton of {@link History} that all the waves share. */
final class Histories {
    /** Code that is dense with branches has very many paths. Past this many states the automaton starts afresh. */
    private static final int MOST_STATES = 1 << 16;

    /** LLVM looks back no further than this many wait states, though gfx950 can need one more. */
    private static final int COMPILER_HORIZON = 19;

    private final Map<Long, Timing> byPc = new HashMap<>();
    private final Map<String, History> states = new HashMap<>();
    private int analysed;

    /** The history of a wave that has executed nothing. */
    final History start = new History();

    /** Where to forget the history, by dword; or null to follow every path. */
    private final @Nullable BitSet blockStarts;

    Histories(@Nullable BitSet blockStarts) {
        this.blockStarts = blockStarts;
    }

    /** What follows from executing an instruction after a history. */
    Transition follow(History history, Site site) {
        Transition transition = history.known(site);
        return transition != null ? transition : extend(history, site);
    }

    private synchronized Transition extend(History history, Site site) {
        Timing timing = timing(site);
        History recent = blockStarts != null && blockStarts.get(site.codeOffset() / Integer.BYTES) ? start : history;
        Violation violation = recent.worstViolation(timing);
        if (blockStarts != null && violation != null && violation.first().waitStates() >= COMPILER_HORIZON) {
            violation = null;
        }
        // Going on as if the violation were mended keeps one missing s_nop from being reported at each later use.
        History next = blockStarts != null && timing.callsOrReturns
                ? new History()
                : recent.then(violation == null ? 0 : violation.missing(), timing);
        if (states.size() == MOST_STATES) {
            for (History state : states.values()) {
                state.forgetTransitions();
            }
            states.clear();
        }
        // The site is part of the key so that a state has as few transitions as its instruction has successors.
        History known = states.putIfAbsent(timing.usage.id + ":" + next.key(), next);
        return history.link(site, timing.usage, known == null ? next : known, violation);
    }

    private Timing timing(Site site) {
        Timing timing = byPc.get(site.pc());
        if (timing == null || !timing.usage.instruction.equals(site.instruction())) {
            timing = new Timing(new Usage(site, analysed++));
            byPc.put(site.pc(), timing);
        }
        return timing;
    }
}
