package io.github.cdna4j.generator;

import static io.github.cdna4j.generator.Names.method;
import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Emits a loop that runs a {@link LaneProgram} on a vector of lanes at a time. It calls no helper, because a vector that
 * crosses a call which C2 does not inline goes to the heap.
 */
final class VectorLoop {
    private final Adapter adapter;
    private final LaneProgram program;
    private final LoopArguments arguments;
    private final GeneratorAdapter code;
    private final VectorCalls calls;
    private final VectorConstants constants;
    private final Map<Node, Integer> locals = new HashMap<>();
    private final int lane;
    private final int flags;

    VectorLoop(Adapter adapter, LaneProgram program, VectorConstants constants, GeneratorAdapter code) {
        this.constants = constants;
        this.adapter = adapter;
        this.program = program;
        this.arguments = new LoopArguments(adapter);
        this.code = code;
        this.calls = new VectorCalls(code);
        this.lane = code.newLocal(INT_TYPE);
        this.flags = code.newLocal(LONG_TYPE);
    }

    void emit() {
        Label done = code.newLabel();
        code.push(0L);
        code.storeLocal(flags);
        code.loadArg(arguments.active());
        code.push(0L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.EQ, done);
        code.push(0);
        code.storeLocal(lane);
        Label next = code.mark();
        code.loadLocal(lane);
        code.push(Names.LANES);
        code.ifICmp(GeneratorAdapter.GE, done);
        program.schedule().forEach(this::compute);
        program.escaping().ifPresent(this::escapeIfAnyActive);
        program.flag().ifPresent(this::collectFlags);
        storeResults();
        code.loadLocal(lane);
        calls.pushLength();
        code.math(GeneratorAdapter.ADD, INT_TYPE);
        code.storeLocal(lane);
        code.goTo(next);
        code.mark(done);
        pushActiveFlags();
    }

    /** Constants are left to their uses: a shift takes its count as a scalar. */
    private void compute(Node node) {
        if (!node.isConstant()) {
            evaluate(node);
            int local = code.newLocal(node.op.givesMask() ? VectorCalls.MASK : VectorCalls.typeOf(node.lanes));
            code.storeLocal(local);
            locals.put(node, local);
        }
    }

    private void push(Node node) {
        if (node.isConstant()) {
            constants.push(code, node.lanes, node.constant);
        } else {
            code.loadLocal(Objects.requireNonNull(locals.get(node)));
        }
    }

    private void evaluate(Node node) {
        switch (node.op) {
            case ROW -> pushRow((int) node.constant);
            case MODE -> {
                calls.pushSpecies(Lanes.INT);
                code.loadArg(arguments.setting(Names.MODE));
                code.invokeVirtual(Names.MODE, method("bits", INT_TYPE));
                calls.broadcast(Lanes.INT);
            }
            case MASK_ARGUMENT -> pushMaskOf(arguments.mask());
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

    /** Nothing of this vector has been stored, so the plain loop takes over from its first lane. */
    private void escapeIfAnyActive(Node escaping) {
        Label none = code.newLabel();
        push(escaping);
        calls.anyTrue();
        code.ifZCmp(GeneratorAdapter.EQ, none);
        pushBitsOf(escaping);
        code.loadArg(arguments.active());
        code.math(GeneratorAdapter.AND, LONG_TYPE);
        code.push(0L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.EQ, none);
        pushActiveFlags();
        code.loadArgs();
        code.push(-1L);
        code.loadLocal(lane);
        code.math(GeneratorAdapter.SHL, LONG_TYPE);
        code.math(GeneratorAdapter.AND, LONG_TYPE);
        code.invokeStatic(adapter.owner(), arguments.loop());
        code.math(GeneratorAdapter.OR, LONG_TYPE);
        code.returnValue();
        code.mark(none);
    }

    private void collectFlags(Node flag) {
        pushBitsOf(flag);
        code.loadLocal(flags);
        code.math(GeneratorAdapter.OR, LONG_TYPE);
        code.storeLocal(flags);
    }

    private void pushActiveFlags() {
        code.loadLocal(flags);
        code.loadArg(arguments.active());
        code.math(GeneratorAdapter.AND, LONG_TYPE);
    }

    private void storeResults() {
        Label partial = code.newLabel();
        Label stored = code.newLabel();
        code.loadArg(arguments.active());
        code.push(-1L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.NE, partial);
        for (int dword = 0; dword < arguments.resultRows(); dword++) {
            push(program.results().get(dword));
            storeRow(arguments.resultRow(dword));
        }
        code.goTo(stored);
        code.mark(partial);
        for (int dword = 0; dword < arguments.resultRows(); dword++) {
            pushRow(arguments.resultRow(dword));
            push(program.results().get(dword));
            pushMaskOf(arguments.active());
            calls.blend(Lanes.INT);
            storeRow(arguments.resultRow(dword));
        }
        code.mark(stored);
    }

    private void pushRow(int argument) {
        calls.pushSpecies(Lanes.INT);
        code.loadArg(argument);
        code.loadLocal(lane);
        calls.load();
    }

    private void storeRow(int argument) {
        code.loadArg(argument);
        code.loadLocal(lane);
        calls.store();
    }

    // VectorMask.fromLong and toLong are slow on Java 17, so masks and bits meet through a vector of one bit a lane.

    private void pushMaskOf(int bitsArgument) {
        calls.pushSpecies(Lanes.INT);
        code.loadArg(bitsArgument);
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

    private void pushBitsOf(Node mask) {
        constants.push(code, Lanes.INT, 0);
        constants.pushLaneBits(code);
        push(mask);
        calls.blend(Lanes.INT);
        calls.orOfLanes();
        code.invokeStatic(Type.getType(Integer.class), method("toUnsignedLong", LONG_TYPE, INT_TYPE));
        code.loadLocal(lane);
        code.math(GeneratorAdapter.SHL, LONG_TYPE);
    }
}
