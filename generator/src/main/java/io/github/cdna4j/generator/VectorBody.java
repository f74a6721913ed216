package io.github.cdna4j.generator;

import static io.github.cdna4j.generator.Names.method;
import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Emits a {@link LaneProgram} for one vector of lanes. It calls no helper, because a vector that crosses a call which C2
 * does not inline goes to the heap.
 */
final class VectorBody {
    /** The local that holds the place in the rows of the vector's first lane. */
    final int lane;

    private final LaneProgram program;
    private final GeneratorAdapter code;
    private final LoopOperands operands;
    private final VectorCalls calls;
    private final VectorConstants constants;
    private final Map<Node, Integer> locals = new HashMap<>();

    VectorBody(LaneProgram program, GeneratorAdapter code, LoopOperands operands, VectorConstants constants) {
        this.program = program;
        this.code = code;
        this.operands = operands;
        this.calls = new VectorCalls(code);
        this.constants = constants;
        this.lane = code.newLocal(INT_TYPE);
    }

    /** Computes every node. Constants are left to their uses: a shift takes its count as a scalar. */
    void compute() {
        for (Node node : program.schedule()) {
            if (!node.isConstant()) {
                evaluate(node);
                int local = code.newLocal(node.op.givesMask() ? VectorCalls.MASK : VectorCalls.typeOf(node.lanes));
                code.storeLocal(local);
                locals.put(node, local);
            }
        }
    }

    void push(Node node) {
        if (node.isConstant()) {
            constants.push(code, node.lanes, node.constant);
        } else {
            code.loadLocal(Objects.requireNonNull(locals.get(node)));
        }
    }

    private void evaluate(Node node) {
        switch (node.op) {
            case ROW ->
                operands.pushSource((int) node.constant, row -> load(() -> code.loadLocal(row)), this::broadcast);
            case MODE -> {
                calls.pushSpecies(Lanes.INT);
                operands.pushSetting(Names.MODE);
                code.invokeVirtual(Names.MODE, method("bits", INT_TYPE));
                calls.broadcast(Lanes.INT);
            }
            case MASK_ARGUMENT -> pushMaskOf(operands.mask);
            case MASK_CONSTANT -> calls.pushMask(node.constant != 0);
            case MASK_AND, MASK_OR, MASK_NOT -> {
                node.inputs.forEach(this::push);
                calls.combineMasks(node.op);
            }
            case SELECT -> {
                push(node.input(2));
                push(node.input(1));
                push(node.input(0));
                calls.blend(node.lanes);
            }
            default -> evaluateOnFirstInput(node);
        }
    }

    private void evaluateOnFirstInput(Node node) {
        push(node.input(0));
        if (node.op == Op.MASK_CAST) {
            calls.castMask(node.lanes);
        } else if (node.op == Op.REINTERPRET) {
            calls.reinterpret(node.input(0).lanes, node.lanes);
        } else if (node.op == Op.I2F) {
            calls.intsToFloats();
        } else if (node.op.isShift() && node.input(1).isConstant()) {
            calls.pushOperator(node.op);
            calls.shift(node.op, node.lanes, node.input(1).constant);
        } else {
            calls.pushOperator(node.op);
            node.inputs.stream().skip(1).forEach(this::push);
            calls.apply(node.op, node.lanes, node.inputs.size() - 1);
        }
    }

    void load(Runnable pushRow) {
        calls.pushSpecies(Lanes.INT);
        pushRow.run();
        code.loadLocal(lane);
        calls.load();
    }

    private void broadcast(int value) {
        calls.pushSpecies(Lanes.INT);
        code.loadLocal(value);
        calls.broadcast(Lanes.INT);
    }

    /** Stores the vector on the stack as a dword of the result. */
    void store(int dword) {
        operands.pushResultRow(dword);
        code.loadLocal(lane);
        calls.store();
    }

    void storeResults() {
        for (int dword = 0; dword < program.results().size(); dword++) {
            push(program.results().get(dword));
            store(dword);
        }
    }

    /** Pushes the mask of the bits in a local. VectorMask.fromLong is slow on Arm without SVE2. */
    void pushMaskOf(int bits) {
        calls.pushSpecies(Lanes.INT);
        code.loadLocal(bits);
        code.loadLocal(lane);
        code.math(GeneratorAdapter.USHR, LONG_TYPE);
        code.cast(LONG_TYPE, INT_TYPE);
        calls.broadcast(Lanes.INT);
        calls.pushOperator(Op.AND);
        constants.pushLaneBits(code);
        calls.apply(Op.AND, Lanes.INT, 1);
        calls.pushOperator(Op.NE);
        constants.push(code, Lanes.INT, 0);
        calls.apply(Op.NE, Lanes.INT, 1);
    }

    /** Pushes a mask as bits, in their places among those of its wave. */
    void pushBitsOf(Node mask) {
        push(mask);
        calls.maskToBits();
        code.loadLocal(lane);
        code.math(GeneratorAdapter.SHL, LONG_TYPE);
    }
}
