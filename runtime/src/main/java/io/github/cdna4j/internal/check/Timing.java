package io.github.cdna4j.internal.check;

import io.github.cdna4j.isa.Modifier;
import java.util.ArrayList;
import java.util.List;

/** The part that one instruction can play in each {@link Hazard}. Immutable. */
final class Timing {
    private static final Use[] USES = Use.values();
    private static final Hazard[] HAZARDS = Hazard.values();

    final Usage usage;

    /** The hazards in which it can be the second instruction. */
    final List<Hazard> exposures = new ArrayList<>();

    /** For how many wait states it can be the first. */
    final int reach;

    /** How many wait states it is. */
    final int waitStates;

    final boolean callsOrReturns;

    private final List<List<Span>> spans = new ArrayList<>(USES.length);

    Timing(Usage usage) {
        this.usage = usage;
        boolean modelled = usage.instruction.opcode().target().isCdna();
        for (Use use : USES) {
            spans.add(modelled ? use.in(usage) : List.of());
        }
        int longest = 0;
        for (Hazard hazard : HAZARDS) {
            if (!spans(hazard.first).isEmpty()) {
                longest = Math.max(longest, hazard.most);
            }
            if (!spans(hazard.second).isEmpty()) {
                exposures.add(hazard);
            }
        }
        String name = usage.name;
        this.reach = longest;
        this.waitStates = name.equals("s_nop") ? (usage.instruction.modifier(Modifier.SIMM16) & 15) + 1 : 1;
        this.callsOrReturns = name.equals("s_setpc_b64") || name.equals("s_swappc_b64") || name.equals("s_call_b64");
    }

    List<Span> spans(Use use) {
        return spans.get(use.ordinal());
    }
}
