package io.github.cdna4j.generator;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import io.github.cdna4j.generator.Value.Narrow;
import io.github.cdna4j.generator.Value.Reference;
import io.github.cdna4j.generator.Value.Wide;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/**
 * A definition as straight-line vector code. Its masks are over int lanes.
 *
 * @param results the dwords of the value
 * @param flag the mask of the flag, if there is one
 * @param escaping the lanes that need the plain loop
 */
record LaneProgram(List<Node> results, Optional<Node> flag, Optional<Node> escaping) {
    /** C2 gives up on inlining in larger methods, and every vector then lives on the heap. */
    private static final int MOST_NODES = 160;

    private static final int MOST_SELF_VECTORISED = 14;
    private static final Set<Op> SELF_VECTORISED =
            Set.of(Op.ROW, Op.CONSTANT, Op.ADD, Op.SUB, Op.MUL, Op.AND, Op.OR, Op.XOR, Op.LSHL, Op.LSHR, Op.ASHR);

    static Optional<LaneProgram> lift(Adapter adapter, ClassFiles classes) {
        Graph graph = new Graph();
        Operators operators = new Operators(graph);
        List<Value> arguments = arguments(adapter, graph, operators);
        List<MethodNode> methods = new ArrayList<>();
        if (adapter.hasValue()) {
            methods.add(adapter.valueCode());
        }
        if (adapter.hasFlag()) {
            methods.add(adapter.flagCode());
        }
        Node escaping = graph.never;
        List<Value> values = new ArrayList<>();
        for (MethodNode method : methods) {
            Lifter.Outcome outcome = new Lifter(classes, graph, operators, 0).call(method, arguments);
            if (outcome.end() == null) {
                return Optional.empty();
            }
            values.add(outcome.end().pop());
            escaping = graph.or(escaping, outcome.escaping());
        }
        LaneProgram program = new LaneProgram(
                adapter.hasValue() ? dwords(values.get(0)) : List.of(),
                adapter.hasFlag()
                        ? Optional.of(graph.cast(Lanes.INT, operators.isSet(values.getLast())))
                        : Optional.empty(),
                escaping == graph.never ? Optional.empty() : Optional.of(graph.cast(Lanes.INT, escaping)));
        return program.size() <= MOST_NODES ? Optional.of(program) : Optional.empty();
    }

    private static List<Value> arguments(Adapter adapter, Graph graph, Operators operators) {
        List<Value> arguments = new ArrayList<>();
        int row = 0;
        for (Type type : adapter.parameters()) {
            if (type.equals(Type.INT_TYPE)) {
                arguments.add(new Narrow(graph.leaf(Op.ROW, Lanes.INT, row++)));
            } else if (type.equals(Type.LONG_TYPE)) {
                arguments.add(new Wide(graph.leaf(Op.ROW, Lanes.INT, row), graph.leaf(Op.ROW, Lanes.INT, row + 1)));
                row += 2;
            } else if (type.equals(Type.BOOLEAN_TYPE)) {
                arguments.add(operators.ofMask(graph.leaf(Op.MASK_ARGUMENT, Lanes.INT, 0)));
            } else if (type.equals(Names.MODE)) {
                arguments.add(Reference.MODE);
            } else {
                arguments.add(Reference.constant(Names.ROUNDING.getInternalName(), Names.NEAREST_EVEN));
            }
        }
        return arguments;
    }

    private static List<Node> dwords(Value value) {
        return value instanceof Wide wide ? List.of(wide.low(), wide.high()) : List.of(((Narrow) value).node());
    }

    /** Every node that the results need, each after its inputs. */
    Set<Node> schedule() {
        Set<Node> order = new LinkedHashSet<>();
        results.forEach(node -> visit(node, order));
        flag.ifPresent(node -> visit(node, order));
        escaping.ifPresent(node -> visit(node, order));
        return order;
    }

    int size() {
        return (int) schedule().stream().filter(node -> !node.isConstant()).count();
    }

    /** Whether the results come about without a selection, and so cost little in a lane that is not active. */
    boolean choosesNoResult() {
        return new LaneProgram(results, Optional.empty(), Optional.empty())
                .schedule().stream().noneMatch(node -> node.op == Op.SELECT);
    }

    /**
     * The sources that must be uniform for C2 to vectorise a plain loop by itself, or empty if it never will. It
     * does so for int arithmetic without a choice, where all lanes shift by the same count.
     */
    OptionalInt shiftCounts() {
        if (results.size() != 1 || flag.isPresent() || escaping.isPresent() || size() > MOST_SELF_VECTORISED) {
            return OptionalInt.empty();
        }
        Set<Node> inCounts = new HashSet<>();
        for (Node node : schedule()) {
            if (node.lanes != Lanes.INT || !SELF_VECTORISED.contains(node.op)) {
                return OptionalInt.empty();
            }
            if (node.op.isShift()) {
                visit(node.input(1), inCounts);
            }
        }
        return OptionalInt.of(inCounts.stream()
                .filter(node -> node.op == Op.ROW)
                .mapToInt(node -> 1 << node.constant)
                .sum());
    }

    private static void visit(Node node, Set<Node> order) {
        if (!order.contains(node)) {
            node.inputs.forEach(input -> visit(input, order));
            order.add(node);
        }
    }
}
