package io.github.cdna4j.generator;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds vector expressions, folding constants and sharing equal parts as it goes. */
final class Graph {
    private final Map<List<Object>, Node> nodes = new HashMap<>();

    final Node always = leaf(Op.MASK_CONSTANT, Lanes.INT, 1);
    final Node never = leaf(Op.MASK_CONSTANT, Lanes.INT, 0);

    Node leaf(Op op, Lanes lanes, long constant) {
        return nodes.computeIfAbsent(List.of(op, lanes, constant), key -> new Node(op, lanes, List.of(), constant));
    }

    Node node(Op op, Lanes lanes, Node... inputs) {
        List<Node> list = List.of(inputs);
        return nodes.computeIfAbsent(List.of(op, lanes, list), key -> new Node(op, lanes, list, 0));
    }

    Node constant(Lanes lanes, long bits) {
        return leaf(Op.CONSTANT, lanes, bits);
    }

    Node constant(int value) {
        return constant(Lanes.INT, value);
    }

    Node reinterpret(Lanes lanes, Node value) {
        if (value.lanes == lanes) {
            return value;
        }
        if (value.op == Op.REINTERPRET) {
            return reinterpret(lanes, value.input(0));
        }
        if (value.isConstant() && isWide(lanes) == isWide(value.lanes)) {
            return constant(lanes, value.constant);
        }
        return node(Op.REINTERPRET, lanes, value);
    }

    private static boolean isWide(Lanes lanes) {
        return lanes == Lanes.LONG || lanes == Lanes.DOUBLE;
    }

    Node binary(Op op, Node left, Node right) {
        if (left.lanes != Lanes.INT) {
            return node(op, left.lanes, left, right);
        }
        if (left.isConstant() && right.isConstant()) {
            return constant(fold(op, (int) left.constant, (int) right.constant));
        }
        if (left.isConstant() && op.isAssociative()) {
            return binary(op, right, left);
        }
        if (right.isConstant()) {
            return withConstant(op, left, (int) right.constant);
        }
        if (left.is(0) && op.isShift() || op == Op.AND && right == complement(left)) {
            return constant(0);
        }
        return node(op, Lanes.INT, left, right);
    }

    private Node complement(Node value) {
        return node(Op.XOR, Lanes.INT, value, constant(-1));
    }

    private Node withConstant(Op op, Node left, int operand) {
        int right = op.isShift() ? operand & 31 : operand;
        if (right == 0 && op != Op.MIN && op != Op.MAX) {
            return op == Op.AND || op == Op.MUL ? constant(0) : left;
        }
        if (op == Op.AND && right == -1) {
            return left;
        }
        if (left.op == op && left.input(1).isConstant()) {
            int inner = (int) left.input(1).constant;
            if (op.isAssociative()) {
                return withConstant(op, left.input(0), fold(op, inner, right));
            }
            if (op.isShift() && inner + right < Integer.SIZE) {
                return withConstant(op, left.input(0), inner + right);
            }
            if (op == Op.LSHL || op == Op.LSHR) {
                return constant(0);
            }
        }
        return node(op, Lanes.INT, left, constant(right));
    }

    private static int fold(Op op, int a, int b) {
        return switch (op) {
            case ADD -> a + b;
            case SUB -> a - b;
            case MUL -> a * b;
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case LSHL -> a << b;
            case LSHR -> a >>> b;
            case ASHR -> a >> b;
            case LT -> a < b ? 1 : 0;
            case LE -> a <= b ? 1 : 0;
            case EQ -> a == b ? 1 : 0;
            case NE -> a != b ? 1 : 0;
            default -> throw new IllegalArgumentException(op + " is not an operator on ints");
        };
    }

    /** Booleans and the results of Integer.compare are selections of constants: these dissolve into their masks. */
    Node compare(Op op, Node left, Node right) {
        if (left.lanes == Lanes.INT && right.isConstant() && isChoiceOfConstants(left)) {
            if (left.isConstant()) {
                return fold(op, (int) left.constant, (int) right.constant) != 0 ? always : never;
            }
            return selectMask(left.input(0), compare(op, left.input(1), right), compare(op, left.input(2), right));
        }
        if (left.lanes == Lanes.INT && left.isConstant() && isChoiceOfConstants(right)) {
            return selectMask(right.input(0), compare(op, left, right.input(1)), compare(op, left, right.input(2)));
        }
        return node(op, left.lanes, left, right);
    }

    private static boolean isChoiceOfConstants(Node value) {
        return value.isConstant()
                || value.op == Op.SELECT && isChoiceOfConstants(value.input(1)) && isChoiceOfConstants(value.input(2));
    }

    private Node selectMask(Node condition, Node ifSet, Node otherwise) {
        if (ifSet == otherwise) {
            return ifSet;
        }
        if (ifSet == always || otherwise == always) {
            return ifSet == always ? or(condition, otherwise) : or(not(condition), ifSet);
        }
        return or(and(condition, ifSet), and(not(condition), otherwise));
    }

    Node select(Node mask, Node ifSet, Node otherwise) {
        if (mask == always || ifSet == otherwise) {
            return ifSet;
        }
        if (mask == never) {
            return otherwise;
        }
        if (mask.op == Op.MASK_NOT) {
            return select(mask.input(0), otherwise, ifSet);
        }
        return node(Op.SELECT, ifSet.lanes, cast(ifSet.lanes, mask), ifSet, otherwise);
    }

    /** A mask for other lanes of the same width. */
    Node cast(Lanes lanes, Node mask) {
        if (mask.lanes == lanes || mask.op == Op.MASK_CONSTANT) {
            return mask;
        }
        return mask.op == Op.MASK_CAST ? cast(lanes, mask.input(0)) : node(Op.MASK_CAST, lanes, mask);
    }

    Node not(Node mask) {
        return switch (mask.op) {
            case MASK_CONSTANT -> mask == always ? never : always;
            case MASK_NOT -> mask.input(0);
            case MASK_CAST -> cast(mask.lanes, not(mask.input(0)));
            case EQ, NE -> node(mask.op == Op.EQ ? Op.NE : Op.EQ, mask.lanes, mask.input(0), mask.input(1));
            case LT, LE ->
                mask.lanes.isIntegral()
                        ? node(mask.op == Op.LT ? Op.LE : Op.LT, mask.lanes, mask.input(1), mask.input(0))
                        : node(Op.MASK_NOT, mask.lanes, mask);
            default -> node(Op.MASK_NOT, mask.lanes, mask);
        };
    }

    Node and(Node left, Node right) {
        if (left == never || right == always || left == right) {
            return left;
        }
        if (right == never || left == always) {
            return right;
        }
        return node(Op.MASK_AND, left.lanes, left, cast(left.lanes, right));
    }

    Node or(Node left, Node right) {
        if (left == always || right == never || left == right) {
            return left;
        }
        if (right == always || left == never) {
            return right;
        }
        if (left == not(right)) {
            return always;
        }
        // The two sides of a branch meet again.
        if (left.op == Op.MASK_AND
                && right.op == Op.MASK_AND
                && left.input(0) == right.input(0)
                && left.input(1) == not(right.input(1))) {
            return left.input(0);
        }
        return node(Op.MASK_OR, left.lanes, left, cast(left.lanes, right));
    }
}
