package io.github.cdna4j.internal.check;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Step;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.internal.check.History.Transition;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.internal.DirectBranches;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Shows that the checkers can find nothing in a kernel, by following all its paths with every lane active. That succeeds
 * for most compiled kernels that use no LDS, which then run at full speed.
 */
final class Proof {
    /** After these, the next instruction or the registers that it uses are not known. */
    private static final List<String> OPAQUE =
            List.of("pc_b64", "s_call", "s_rfe", "fork", "join", "gpr_idx", "s_setreg", "s_setvskip");

    private final Program program;
    private final Histories histories;
    private final Map<Long, Node> nodes = new HashMap<>();
    private long budget;

    /** An instruction that a wave can reach. */
    private static final class Node {
        final Site site;
        final List<Node> successors = new ArrayList<>();
        final Set<History> arrivals = new HashSet<>();

        @SuppressWarnings("NullAway.Init") // Set at the first arrival.
        Usage usage;

        /** The last load whose paths came here, and the fewest operations after it on any of them. */
        @Nullable
        Node load;

        int later;

        Node(Site site) {
            this.site = site;
        }
    }

    private record Arrival(Node node, History history) {}

    private record Flight(Node node, int later) {}

    /** Gives up after so many visits to instructions. */
    Proof(Program program, Histories histories, long budget) {
        this.program = program;
        this.histories = histories;
        this.budget = budget;
    }

    boolean holdsFrom(long entry) {
        try {
            if (!hasNoHazard(node(entry))) {
                return false;
            }
        } catch (Trap notAnInstruction) {
            return false;
        }
        for (Node node : nodes.values()) {
            if (node.usage.loaded != null && !isAwaited(node, node.usage.loaded)) {
                return false;
            }
        }
        return true;
    }

    private Node node(long pc) {
        Node node = nodes.get(pc);
        if (node == null) {
            node = new Node(program.decode(pc));
            nodes.put(pc, node);
        }
        return node;
    }

    /** Also finds all the nodes. */
    private boolean hasNoHazard(Node entry) {
        Deque<Arrival> open = new ArrayDeque<>(List.of(new Arrival(entry, histories.start)));
        for (Arrival arrival = open.poll(); arrival != null; arrival = open.poll()) {
            Node node = arrival.node;
            if (!node.arrivals.add(arrival.history)) {
                continue;
            }
            Transition transition = histories.follow(arrival.history, node.site);
            node.usage = transition.usage();
            if (--budget < 0 || transition.violation() != null || node.arrivals.size() == 1 && !link(node)) {
                return false;
            }
            for (Node successor : node.successors) {
                open.push(new Arrival(successor, transition.next()));
            }
        }
        return true;
    }

    /** Finds a node's successors, or returns false if it is beyond a proof. */
    private boolean link(Node node) {
        String name = node.usage.name;
        for (String part : OPAQUE) {
            if (name.contains(part)) {
                return false;
            }
        }
        if (DirectBranches.include(node.usage.instruction)) {
            node.successors.add(node(DirectBranches.target(node.usage.instruction, node.site.nextPc())));
        }
        if (!name.equals("s_branch") && !name.equals("s_endpgm")) {
            node.successors.add(node(node.site.nextPc()));
        }
        return !Step.mayReachLds(node.usage.instruction);
    }

    /** Whether every path from a load meets a wait that completes it before anything touches its registers. */
    private boolean isAwaited(Node load, Span loaded) {
        boolean isOrdered = load.usage.unit == Unit.VMEM;
        Deque<Flight> open = new ArrayDeque<>(List.of(new Flight(load.successors.getFirst(), 0)));
        for (Flight flight = open.poll(); flight != null; flight = open.poll()) {
            Node node = flight.node;
            if (node.load == load && node.later <= flight.later) {
                continue;
            }
            node.load = load;
            node.later = flight.later;
            boolean queues = isOrdered && node.usage.unit == Unit.VMEM;
            if (--budget < 0 || overlaps(node.usage.reads, loaded) || !queues && overlaps(node.usage.writes, loaded)) {
                return false;
            }
            int later = flight.later + (queues ? 1 : 0);
            if (later < Scoreboard.MOST_VMCNT && !completes(node.usage, isOrdered, later)) {
                for (Node successor : node.successors) {
                    open.add(new Flight(successor, later));
                }
            }
        }
        return true;
    }

    private static boolean completes(Usage usage, boolean isOrdered, int later) {
        int counts = usage.instruction.modifier(Modifier.SIMM16);
        return usage.name.equals("s_waitcnt") && (isOrdered ? Step.vmcnt(counts) <= later : Step.lgkmcnt(counts) == 0);
    }

    private static boolean overlaps(List<Span> spans, Span other) {
        for (Span span : spans) {
            if (span.overlaps(other)) {
                return true;
            }
        }
        return false;
    }
}
