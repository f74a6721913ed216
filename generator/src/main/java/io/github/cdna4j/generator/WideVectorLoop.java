package io.github.cdna4j.generator;

import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Emits the loop that runs a {@link LaneProgram} on all lanes of a batch's waves, from the second parameter up to the
 * third. It has no branch but its own, since one that has not been seen throws the compiled code away.
 */
final class WideVectorLoop {
    private final LaneProgram program;
    private final GeneratorAdapter code;
    private final LoopOperands operands;
    private final VectorBody body;

    /** Not zero once an active lane needs the plain loop. */
    private final int escaped;

    WideVectorLoop(LaneProgram program, GeneratorAdapter code, LoopOperands operands, VectorConstants constants) {
        this.program = program;
        this.code = code;
        this.operands = operands;
        this.body = new VectorBody(program, code, operands, constants);
        this.escaped = code.newLocal(LONG_TYPE);
    }

    /** Leaves on the stack whether the results stand. */
    void emit() {
        int end = code.newLocal(INT_TYPE);
        Loops.pushFirstLane(code, () -> code.loadArg(2));
        code.storeLocal(end);
        code.push(0L);
        code.storeLocal(escaped);
        Runnable pushStart = () -> Loops.pushFirstLane(code, () -> code.loadArg(1));
        Loops.count(
                code,
                body.lane,
                pushStart,
                () -> code.loadLocal(end),
                new VectorCalls(code)::pushLength,
                this::emitVector);
        code.loadLocal(escaped);
        code.invokeStatic(Type.getType(Long.class), Names.method("numberOfTrailingZeros", INT_TYPE, LONG_TYPE));
        code.push(Integer.numberOfTrailingZeros(Long.SIZE));
        code.math(GeneratorAdapter.SHR, INT_TYPE);
    }

    private void emitVector() {
        operands.enterWave(this::pushWave);
        body.compute();
        body.storeResults();
        program.escaping().ifPresent(this::noteEscapes);
        program.flag().ifPresent(this::collectFlags);
    }

    private void pushWave() {
        code.loadLocal(body.lane);
        code.push(Integer.numberOfTrailingZeros(Names.LANES));
        code.math(GeneratorAdapter.SHR, INT_TYPE);
    }

    private void noteEscapes(Node escaping) {
        body.pushBitsOf(escaping);
        code.loadLocal(operands.active);
        code.math(GeneratorAdapter.AND, LONG_TYPE);
        code.loadLocal(escaped);
        code.math(GeneratorAdapter.OR, LONG_TYPE);
        code.storeLocal(escaped);
    }

    private void collectFlags(Node flag) {
        operands.pushField("flags", Names.MASKS);
        pushWave();
        code.dup2();
        code.arrayLoad(LONG_TYPE);
        body.pushBitsOf(flag);
        code.math(GeneratorAdapter.OR, LONG_TYPE);
        code.arrayStore(LONG_TYPE);
    }
}
