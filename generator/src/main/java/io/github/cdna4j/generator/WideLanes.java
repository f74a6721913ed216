package io.github.cdna4j.generator;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import io.github.cdna4j.generator.Value.Wide;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Arithmetic in 64-bit lanes. A pair of int vectors is regrouped into a long vector of its even lanes and one of its
 * odd lanes, which takes only shifts and masks, and no move across lanes.
 */
final class WideLanes {
    private static final long LOW_HALF = 0xffff_ffffL;

    private final Graph graph;

    /** So that a chain of operations regroups only at its ends. */
    private final Map<Wide, Halves> regrouped = new HashMap<>();

    private record Halves(Node even, Node odd) {}

    WideLanes(Graph graph) {
        this.graph = graph;
    }

    Wide constant(long bits) {
        return new Wide(graph.constant((int) bits), graph.constant((int) (bits >> 32)));
    }

    Wide apply(Op op, Lanes lanes, Wide... operands) {
        Node even = asLongs(graph.node(op, lanes, parts(operands, lanes, Halves::even)));
        Node odd = asLongs(graph.node(op, lanes, parts(operands, lanes, Halves::odd)));
        Wide result = new Wide(
                graph.reinterpret(Lanes.INT, lowHalves(even, odd)),
                graph.reinterpret(Lanes.INT, highHalves(even, odd)));
        regrouped.put(result, new Halves(even, odd));
        return result;
    }

    /** Compares doubles, and gives a mask over int lanes. */
    Node compare(Op op, Wide left, Wide right) {
        Wide[] operands = {left, right};
        Node even = marks(graph.node(op, Lanes.DOUBLE, parts(operands, Lanes.DOUBLE, Halves::even)), 1);
        Node odd = marks(graph.node(op, Lanes.DOUBLE, parts(operands, Lanes.DOUBLE, Halves::odd)), 1L << 62);
        return graph.compare(Op.NE, graph.reinterpret(Lanes.INT, graph.binary(Op.OR, even, odd)), graph.constant(0));
    }

    private Node marks(Node mask, long mark) {
        return asLongs(graph.select(mask, graph.constant(Lanes.DOUBLE, mark), graph.constant(Lanes.DOUBLE, 0)));
    }

    private Node[] parts(Wide[] operands, Lanes lanes, Function<Halves, Node> part) {
        return Arrays.stream(operands)
                .map(operand -> graph.reinterpret(lanes, part.apply(regrouped.computeIfAbsent(operand, this::regroup))))
                .toArray(Node[]::new);
    }

    private Halves regroup(Wide value) {
        if (value.low().isConstant() && value.high().isConstant()) {
            Node constant = graph.constant(Lanes.LONG, value.low().constant & LOW_HALF | value.high().constant << 32);
            return new Halves(constant, constant);
        }
        Node low = asLongs(value.low());
        if (value.high().is(0)) {
            return new Halves(with(Op.AND, low, LOW_HALF), with(Op.LSHR, low, 32));
        }
        Node high = asLongs(value.high());
        return new Halves(lowHalves(low, high), highHalves(low, high));
    }

    private Node lowHalves(Node first, Node second) {
        return graph.binary(Op.OR, with(Op.AND, first, LOW_HALF), with(Op.LSHL, second, 32));
    }

    private Node highHalves(Node first, Node second) {
        return graph.binary(Op.OR, with(Op.LSHR, first, 32), with(Op.AND, second, ~LOW_HALF));
    }

    private Node with(Op op, Node value, long constant) {
        return graph.binary(op, value, graph.constant(Lanes.LONG, constant));
    }

    private Node asLongs(Node value) {
        return graph.reinterpret(Lanes.LONG, value);
    }
}
