package io.github.cdna4j.generator;

import io.github.cdna4j.generator.Value.Narrow;
import io.github.cdna4j.generator.Value.Wide;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The locals and the stack of the lanes that have come one way through a method. */
final class Frame {
    /** The lanes, among those that entered the method. */
    Node condition;

    final Map<Integer, Value> locals = new HashMap<>();
    private final List<Value> stack = new ArrayList<>();

    Frame(Node condition) {
        this.condition = condition;
    }

    Frame copy(Node newCondition) {
        Frame copy = new Frame(newCondition);
        copy.locals.putAll(locals);
        copy.stack.addAll(stack);
        return copy;
    }

    void push(Value value) {
        stack.add(value);
    }

    Value pop() {
        return stack.removeLast();
    }

    /** The top entries, deepest first. */
    List<Value> pop(int count) {
        List<Value> top = stack.subList(stack.size() - count, stack.size());
        List<Value> popped = List.copyOf(top);
        top.clear();
        return popped;
    }

    Value local(int index) {
        return Objects.requireNonNull(locals.get(index));
    }

    /** Joins two ways that have reached one instruction. */
    Frame join(Frame other, Graph graph) {
        Frame joined = new Frame(graph.or(condition, other.condition));
        // Within the lanes of the joined frame, the last test alone tells the two ways apart.
        boolean siblings = condition.op == Node.Op.MASK_AND && condition.input(0) == joined.condition;
        Node mine = siblings ? condition.input(1) : condition;
        for (int i = 0; i < stack.size(); i++) {
            joined.push(select(graph, mine, stack.get(i), other.stack.get(i))
                    .orElseThrow(() -> new IllegalStateException("cannot choose between objects lane by lane")));
        }
        locals.forEach((index, value) -> Optional.ofNullable(other.locals.get(index))
                .flatMap(otherValue -> select(graph, mine, value, otherValue))
                .ifPresent(chosen -> joined.locals.put(index, chosen)));
        return joined;
    }

    /** Empty for values of different types, which a dead local may hold. */
    private static Optional<Value> select(Graph graph, Node mask, Value ifSet, Value otherwise) {
        if (ifSet instanceof Narrow a && otherwise instanceof Narrow b && a.node().lanes == b.node().lanes) {
            return Optional.of(new Narrow(graph.select(mask, a.node(), b.node())));
        }
        if (ifSet instanceof Wide a && otherwise instanceof Wide b) {
            return Optional.of(new Wide(graph.select(mask, a.low(), b.low()), graph.select(mask, a.high(), b.high())));
        }
        return ifSet.equals(otherwise) ? Optional.of(ifSet) : Optional.empty();
    }
}
