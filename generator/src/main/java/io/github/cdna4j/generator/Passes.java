package io.github.cdna4j.generator;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Cuts a {@link LaneProgram} into {@link Pass}es. When a compilation outgrows 18,000 nodes, C2 on Java 17 inlines the rest
 * in a way that puts some vectors on the heap, and the loop is then slower than the plain one.
 */
final class Passes {
    /** In units of an int addition, of which C2 takes about 45. */
    private static final int MOST_WEIGHT = Integer.getInteger("pw", 34);

    private static final int LOAD_OR_STORE = 2;

    private final LaneProgram program;

    /** The nodes that just one pass computes, in order. */
    private final List<Node> steps = new ArrayList<>();

    private final Map<Node, Integer> spillOf = new HashMap<>();

    private Passes(LaneProgram program) {
        this.program = program;
    }

    static List<Pass> of(LaneProgram program) {
        Passes passes = new Passes(program);
        passes.order();
        return passes.cut();
    }

    /** Each pass makes these anew, which is cheaper than a spill. */
    private static boolean isRepeated(Node node) {
        return node.inputs.isEmpty() || node.op == Op.REINTERPRET;
    }

    private static Node origin(Node node) {
        return node.op == Op.REINTERPRET ? node.input(0) : node;
    }

    /** Tests for an escape come as early as they can, so that the values they test need not be kept. */
    private void order() {
        Set<Node> forValues = new LaneProgram(program.results(), program.flag(), Optional.empty()).schedule();
        List<Node> all =
                program.schedule().stream().filter(node -> !isRepeated(node)).toList();
        for (Node next : all) {
            for (Node node : all) {
                boolean isReady = node.inputs.stream()
                        .map(Passes::origin)
                        .allMatch(input -> isRepeated(input) || steps.contains(input));
                if ((node == next || isReady && !forValues.contains(node)) && !steps.contains(node)) {
                    steps.add(node);
                }
            }
        }
    }

    private List<Pass> cut() {
        List<Pass> passes = new ArrayList<>();
        int from = 0;
        do {
            int to = steps.size();
            while (to > from + 1 && weight(pass(from, to)) > MOST_WEIGHT) {
                to--;
            }
            Pass pass = pass(from, to);
            passes.add(pass);
            spillOf.keySet().retainAll(neededFrom(to));
            spillOf.putAll(pass.spills());
            from = to;
        } while (from < steps.size());
        return passes;
    }

    private Set<Node> neededFrom(int step) {
        Set<Node> needed = new HashSet<>();
        steps.subList(step, steps.size()).forEach(node -> node.inputs.forEach(input -> needed.add(origin(input))));
        return needed;
    }

    private Pass pass(int from, int to) {
        List<Node> own = steps.subList(from, to);
        Pass pass = new Pass(new LinkedHashSet<>(), new HashMap<>(), new LinkedHashMap<>(), new LinkedHashSet<>());
        for (Node output : program.outputs()) {
            if (isRepeated(origin(output)) ? from == 0 : own.contains(origin(output))) {
                pass.outputs().add(output);
            }
        }
        own.forEach(node -> include(node, pass));
        pass.outputs().forEach(node -> include(node, pass));

        // A pass stores after all its loads, so it may use again a spill that it is the last to read.
        Set<Node> needed = neededFrom(to);
        BitSet taken = new BitSet();
        spillOf.forEach((node, spill) -> taken.set(spill, needed.contains(node)));
        for (Node node : own) {
            if (needed.contains(node)) {
                pass.spills().put(node, taken.nextClearBit(0));
                taken.set(taken.nextClearBit(0));
            }
        }
        return pass;
    }

    private void include(Node node, Pass pass) {
        if (pass.nodes().contains(node)) {
            return;
        }
        Integer spill = spillOf.get(origin(node));
        if (spill != null) {
            pass.reloads().put(node, spill);
        } else {
            node.inputs.forEach(input -> include(input, pass));
        }
        pass.nodes().add(node);
    }

    /** An estimate of the nodes that C2 makes of a pass. */
    private static double weight(Pass pass) {
        double weight = 0;
        for (Node node : pass.nodes()) {
            weight += pass.reloads().containsKey(node) ? weightOfSpill(node) : weight(node);
        }
        for (Node node : pass.spills().keySet()) {
            weight += weightOfSpill(node);
        }
        for (Node node : pass.outputs()) {
            weight += node.op.givesMask() ? 5 : LOAD_OR_STORE;
        }
        return weight;
    }

    private static int weightOfSpill(Node node) {
        return LOAD_OR_STORE + (node.op.givesMask() ? 1 : 0) + (node.lanes == Lanes.INT ? 0 : 1);
    }

    private static double weight(Node node) {
        return switch (node.op) {
            case CONSTANT -> 0;
            case ROW -> LOAD_OR_STORE;
            case MASK_ARGUMENT, MASK_CONSTANT, I2F -> 3;
            case MASK_CAST, MASK_NOT -> 2;
            default -> 1;
        };
    }
}
