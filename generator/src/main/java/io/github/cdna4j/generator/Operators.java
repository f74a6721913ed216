package io.github.cdna4j.generator;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import io.github.cdna4j.generator.Value.Narrow;
import io.github.cdna4j.generator.Value.Ordering;
import io.github.cdna4j.generator.Value.Wide;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.util.Printer;

/** The bytecodes and JDK methods that have a vector form of their own. */
final class Operators {
    private final Graph graph;
    private final WideLanes wide;

    Operators(Graph graph) {
        this.graph = graph;
        this.wide = new WideLanes(graph);
    }

    /** The name that a bytecode has here and in {@link Lowerings}. */
    static String nameOf(int opcode) {
        return Printer.OPCODES[opcode].toLowerCase(Locale.ROOT);
    }

    Optional<Value> constant(Object value) {
        if (value instanceof Integer number) {
            return Optional.of(new Narrow(graph.constant(number)));
        }
        if (value instanceof Float number) {
            return Optional.of(new Narrow(graph.constant(Lanes.FLOAT, Float.floatToRawIntBits(number))));
        }
        if (value instanceof Double number) {
            return Optional.of(wide.constant(Double.doubleToRawLongBits(number)));
        }
        return value instanceof Long number ? Optional.of(wide.constant(number)) : Optional.empty();
    }

    /** The result of a bytecode that takes two operands, or null if it has no vector form. */
    @Nullable
    Value binary(int opcode, Value a, Value b) {
        return switch (opcode) {
            case Opcodes.IADD, Opcodes.FADD -> narrow(Op.ADD, a, b);
            case Opcodes.ISUB, Opcodes.FSUB -> narrow(Op.SUB, a, b);
            case Opcodes.IMUL, Opcodes.FMUL -> narrow(Op.MUL, a, b);
            case Opcodes.FDIV -> narrow(Op.DIV, a, b);
            case Opcodes.IAND -> logical(Op.AND, a, b);
            case Opcodes.IOR -> logical(Op.OR, a, b);
            case Opcodes.IXOR -> narrow(Op.XOR, a, b);
            case Opcodes.ISHL -> narrow(Op.LSHL, a, b);
            case Opcodes.ISHR -> narrow(Op.ASHR, a, b);
            case Opcodes.IUSHR -> narrow(Op.LSHR, a, b);
            case Opcodes.LMUL -> wide.apply(Op.MUL, Lanes.LONG, (Wide) a, (Wide) b);
            case Opcodes.DADD -> wide.apply(Op.ADD, Lanes.DOUBLE, (Wide) a, (Wide) b);
            case Opcodes.DSUB -> wide.apply(Op.SUB, Lanes.DOUBLE, (Wide) a, (Wide) b);
            case Opcodes.DMUL -> wide.apply(Op.MUL, Lanes.DOUBLE, (Wide) a, (Wide) b);
            case Opcodes.DDIV -> wide.apply(Op.DIV, Lanes.DOUBLE, (Wide) a, (Wide) b);
            case Opcodes.LCMP -> compareLongs((Wide) a, (Wide) b);
            case Opcodes.FCMPL, Opcodes.DCMPL ->
                new Ordering(graph.not(compare(Op.LE, b, a)), compare(Op.EQ, a, b), compare(Op.LT, b, a));
            case Opcodes.FCMPG, Opcodes.DCMPG ->
                new Ordering(compare(Op.LT, a, b), compare(Op.EQ, a, b), graph.not(compare(Op.LE, a, b)));
            default -> null;
        };
    }

    /** The result of a static method, or null if it has no vector form. */
    @Nullable
    Value call(String owner, String name, String descriptor, List<Value> arguments) {
        boolean math = owner.equals("java/lang/Math") || owner.equals("java/lang/StrictMath");
        String qualified = (math ? "Math" : owner.substring(owner.lastIndexOf('/') + 1)) + "." + name;
        return switch (qualified + descriptor.substring(descriptor.indexOf(')') + 1)) {
            case "Float.floatToRawIntBitsI" -> new Narrow(graph.reinterpret(Lanes.INT, node(arguments.get(0))));
            case "Float.intBitsToFloatF" -> new Narrow(graph.reinterpret(Lanes.FLOAT, node(arguments.get(0))));
            case "Double.doubleToRawLongBitsJ", "Double.longBitsToDoubleD" -> arguments.get(0);
            case "Math.minI" -> narrow(Op.MIN, arguments.get(0), arguments.get(1));
            case "Math.maxI" -> narrow(Op.MAX, arguments.get(0), arguments.get(1));
            case "Math.fmaF" -> ofFloats(Op.FMA, arguments);
            case "Math.fmaD" -> wide.apply(Op.FMA, Lanes.DOUBLE, arguments.toArray(Wide[]::new));
            case "Math.sqrtD" -> wide.apply(Op.SQRT, Lanes.DOUBLE, (Wide) arguments.get(0));
            case "Lowerings.lowI" -> new Narrow(((Wide) arguments.get(0)).low());
            case "Lowerings.highI" -> new Narrow(((Wide) arguments.get(0)).high());
            case "Lowerings.pairJ" -> new Wide(node(arguments.get(0)), node(arguments.get(1)));
            default -> null;
        };
    }

    /** An operator whose result is a float. */
    Value ofFloats(Op op, List<Value> operands) {
        return new Narrow(graph.node(
                op, Lanes.FLOAT, operands.stream().map(Operators::node).toArray(Node[]::new)));
    }

    /** The lanes that take a jump whose test is that of IFEQ, IFNE, IFLT, IFGE, IFGT or IFLE. */
    Node test(int opcode, Value a, Value b) {
        Ordering ordering = a instanceof Ordering given
                ? given
                : new Ordering(compare(Op.LT, a, b), compare(Op.EQ, a, b), compare(Op.LT, b, a));
        return switch (opcode) {
            case Opcodes.IFEQ -> ordering.equal();
            case Opcodes.IFNE -> graph.not(ordering.equal());
            case Opcodes.IFLT -> ordering.less();
            case Opcodes.IFGE -> graph.not(ordering.less());
            case Opcodes.IFGT -> ordering.greater();
            default -> graph.not(ordering.greater());
        };
    }

    private Node compare(Op op, Value a, Value b) {
        return a instanceof Wide left ? wide.compare(op, left, (Wide) b) : graph.compare(op, node(a), node(b));
    }

    private Ordering compareLongs(Wide a, Wide b) {
        Node differences =
                graph.binary(Op.OR, graph.binary(Op.XOR, a.low(), b.low()), graph.binary(Op.XOR, a.high(), b.high()));
        return new Ordering(less(a, b), graph.compare(Op.EQ, differences, graph.constant(0)), less(b, a));
    }

    private Node less(Wide a, Wide b) {
        Node sign = graph.constant(Integer.MIN_VALUE);
        Node lowIsLess = b.low().is(0)
                ? graph.never
                : graph.compare(Op.LT, graph.binary(Op.XOR, a.low(), sign), graph.binary(Op.XOR, b.low(), sign));
        return graph.or(
                graph.compare(Op.LT, a.high(), b.high()),
                graph.and(graph.compare(Op.EQ, a.high(), b.high()), lowIsLess));
    }

    /** Keeps booleans as masks. */
    private Value logical(Op op, Value a, Value b) {
        if (!isBoolean(node(a)) || !isBoolean(node(b))) {
            return narrow(op, a, b);
        }
        Node left = isSet(a);
        Node right = isSet(b);
        return ofMask(op == Op.AND ? graph.and(left, right) : graph.or(left, right));
    }

    private static boolean isBoolean(Node node) {
        return node.is(0) || node.is(1) || node.op == Op.SELECT && isBoolean(node.input(1)) && isBoolean(node.input(2));
    }

    Value ofMask(Node mask) {
        return new Narrow(graph.select(mask, graph.constant(1), graph.constant(0)));
    }

    Node isSet(Value value) {
        return graph.compare(Op.NE, node(value), graph.constant(0));
    }

    private Value narrow(Op op, Value a, Value b) {
        return new Narrow(graph.binary(op, node(a), node(b)));
    }

    private static Node node(Value value) {
        return ((Narrow) value).node();
    }
}
