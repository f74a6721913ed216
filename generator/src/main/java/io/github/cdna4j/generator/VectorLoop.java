package io.github.cdna4j.generator;

import static org.objectweb.asm.Type.LONG_TYPE;

import io.github.cdna4j.generator.Node.Lanes;
import org.objectweb.asm.Label;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Emits the loop that runs a {@link LaneProgram} on the active lanes of one wave, a vector at a time. */
final class VectorLoop {
    private final Adapter adapter;
    private final LaneProgram program;
    private final GeneratorAdapter code;
    private final LoopOperands operands;
    private final VectorCalls calls;
    private final VectorBody body;
    private final int flags;

    VectorLoop(Adapter adapter, LaneProgram program, VectorConstants constants, GeneratorAdapter code) {
        this.adapter = adapter;
        this.program = program;
        this.code = code;
        this.operands = LoopOperands.ofArguments(adapter, code);
        this.calls = new VectorCalls(code);
        this.body = new VectorBody(program, code, operands, constants);
        this.flags = code.newLocal(LONG_TYPE);
    }

    void emit() {
        Label done = code.newLabel();
        code.push(0L);
        code.storeLocal(flags);
        code.loadLocal(operands.active);
        code.push(0L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.EQ, done);
        Loops.count(code, body.lane, () -> code.push(0), () -> code.push(Names.LANES), calls::pushLength, () -> {
            body.compute();
            program.escaping().ifPresent(this::escapeIfAnyActive);
            program.flag().ifPresent(this::collectFlags);
            storeResults();
        });
        code.mark(done);
        pushActiveFlags();
    }

    /** Nothing of this vector has been stored, so the plain loop takes over from its first lane. */
    private void escapeIfAnyActive(Node escaping) {
        Label none = code.newLabel();

        body.pushBitsOf(escaping);
        code.loadLocal(operands.active);
        code.math(GeneratorAdapter.AND, LONG_TYPE);
        code.push(0L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.EQ, none);

        pushActiveFlags();
        code.loadArgs();
        code.push(-1L);
        code.loadLocal(body.lane);
        code.math(GeneratorAdapter.SHL, LONG_TYPE);
        code.math(GeneratorAdapter.AND, LONG_TYPE);
        code.invokeStatic(adapter.owner(), new LoopArguments(adapter).loop());
        code.math(GeneratorAdapter.OR, LONG_TYPE);
        code.returnValue();
        code.mark(none);
    }

    private void collectFlags(Node flag) {
        body.pushBitsOf(flag);
        code.loadLocal(flags);
        code.math(GeneratorAdapter.OR, LONG_TYPE);
        code.storeLocal(flags);
    }

    private void pushActiveFlags() {
        code.loadLocal(flags);
        code.loadLocal(operands.active);
        code.math(GeneratorAdapter.AND, LONG_TYPE);
    }

    private void storeResults() {
        Label partial = code.newLabel();
        Label stored = code.newLabel();
        code.loadLocal(operands.active);
        code.push(-1L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.NE, partial);
        body.storeResults();
        code.goTo(stored);
        code.mark(partial);
        for (int i = 0; i < program.results().size(); i++) {
            int dword = i;
            body.load(() -> operands.pushResultRow(dword));
            body.push(program.results().get(dword));
            body.pushMaskOf(operands.active);
            calls.blend(Lanes.INT);
            body.store(dword);
        }
        code.mark(stored);
    }
}
