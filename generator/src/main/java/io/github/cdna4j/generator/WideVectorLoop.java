package io.github.cdna4j.generator;

import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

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
    private final int escaped;
    private final int flags;

    WideVectorLoop(LaneProgram program, GeneratorAdapter code, LoopOperands operands, VectorConstants constants) {
        this.program = program;
        this.code = code;
        this.operands = operands;
        this.body = new VectorBody(program, code, operands, constants);
        this.escaped = newBits();
        this.flags = newBits();
    }

    void emit() {
        int end = code.newLocal(INT_TYPE);
        Loops.pushFirstLane(code, () -> code.loadArg(2));
        code.storeLocal(end);

        Runnable pushStart = () -> Loops.pushFirstLane(code, () -> code.loadArg(1));
        Loops.count(
                code,
                body.lane,
                pushStart,
                () -> code.loadLocal(end),
                new VectorCalls(code)::pushLength,
                this::emitVector);
    }

    private void emitVector() {
        operands.enterWave(this::pushWave);
        body.compute();
        body.storeResults();
        program.escaping().ifPresent(lanes -> collect(lanes, escaped, "redone"));
        program.flag().ifPresent(lanes -> collect(lanes, flags, "flags"));
    }

    private void pushWave() {
        code.loadLocal(body.lane);
        code.push(Integer.numberOfTrailingZeros(Names.LANES));
        code.math(GeneratorAdapter.SHR, INT_TYPE);
    }

    /** Shifts a mask into the top of a local, which holds a whole wave's after its last vector, and stores that. */
    private void collect(Node mask, int bits, String field) {
        VectorCalls calls = new VectorCalls(code);
        operands.pushField(field, Names.MASKS);
        pushWave();
        code.loadLocal(bits);
        calls.pushLength();
        code.math(GeneratorAdapter.USHR, LONG_TYPE);
        body.push(mask);
        calls.maskToBits();
        calls.pushLength();
        code.math(GeneratorAdapter.NEG, INT_TYPE);
        code.math(GeneratorAdapter.SHL, LONG_TYPE);
        code.math(GeneratorAdapter.OR, LONG_TYPE);
        code.dup2();
        code.storeLocal(bits);
        code.arrayStore(LONG_TYPE);
    }

    private int newBits() {
        int local = code.newLocal(LONG_TYPE);
        code.push(0L);
        code.storeLocal(local);
        return local;
    }
}
