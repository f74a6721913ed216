package io.github.cdna4j.generator;

import java.util.List;

/** A vector or a mask in a {@link Graph}. Equal expressions are one node, so identity is equality. */
final class Node {
    /** The type of a vector's lanes, or of the vectors that a mask applies to. */
    enum Lanes {
        INT,
        LONG,
        FLOAT,
        DOUBLE;

        boolean isIntegral() {
            return this == INT || this == LONG;
        }
    }

    /** Those from ADD to NE have the names of the Vector API's operators. */
    enum Op {
        ADD,
        SUB,
        MUL,
        DIV,
        AND,
        OR,
        XOR,
        MIN,
        MAX,
        LSHL,
        LSHR,
        ASHR,
        SQRT,
        FMA,
        I2F,
        LT,
        LE,
        EQ,
        NE,
        CONSTANT,
        /** The source row that the constant numbers. */
        ROW,
        /** MODE's bits in every lane. */
        MODE,
        REINTERPRET,
        /** Inputs: a mask, the value where it is set, and the value elsewhere. */
        SELECT,
        /** The mask operand. */
        MASK_ARGUMENT,
        MASK_CONSTANT,
        MASK_CAST,
        MASK_AND,
        MASK_OR,
        MASK_NOT;

        boolean givesMask() {
            return compareTo(MASK_ARGUMENT) >= 0 || isComparison();
        }

        boolean isComparison() {
            return compareTo(LT) >= 0 && compareTo(NE) <= 0;
        }

        boolean isShift() {
            return this == LSHL || this == LSHR || this == ASHR;
        }

        boolean isAssociative() {
            return this == ADD || this == MUL || compareTo(AND) >= 0 && compareTo(MAX) <= 0;
        }
    }

    final Op op;
    final Lanes lanes;
    final List<Node> inputs;

    /** A constant's bits, sign-extended. */
    final long constant;

    Node(Op op, Lanes lanes, List<Node> inputs, long constant) {
        this.op = op;
        this.lanes = lanes;
        this.inputs = inputs;
        this.constant = constant;
    }

    Node input(int index) {
        return inputs.get(index);
    }

    boolean isConstant() {
        return op == Op.CONSTANT;
    }

    boolean is(long value) {
        return isConstant() && constant == value;
    }
}
