package io.github.cdna4j.generator;

import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Emits the loop that runs a {@link LaneProgram} on all lanes of a batch's waves, from the second parameter up to the
 * third. It has no branch but its own: whether any active lane needs the plain loop is tested once, at the end.
 */
final class WideVectorLoop {
    private final LaneProgram program;
    private final GeneratorAdapter code;
    private final LoopOperands operands;
    private final VectorCalls calls;
    private final VectorConstants constants;
    private final VectorBody body;
    private final int escaped;

    WideVectorLoop(LaneProgram program, GeneratorAdapter code, LoopOperands operands, VectorConstants constants) {
        this.program = program;
        this.code = code;
        this.operands = operands;
        this.calls = new VectorCalls(code);
        this.constants = constants;
        this.body = new VectorBody(program, code, operands, constants);
        this.escaped = code.newLocal(VectorCalls.typeOf(Lanes.INT));
    }

    /** Leaves on the stack whether the results stand. */
    void emit() {
        int end = code.newLocal(INT_TYPE);
        Loops.pushFirstLane(code, () -> code.loadArg(2));
        code.storeLocal(end);
        if (program.escaping().isPresent()) {
            calls.pushConstant(Lanes.INT, 0);
            code.storeLocal(escaped);
        }
        Runnable pushStart = () -> Loops.pushFirstLane(code, () -> code.loadArg(1));
        Loops.count(code, body.lane, pushStart, () -> code.loadLocal(end), calls::pushLength, this::emitVector);
        if (program.escaping().isPresent()) {
            code.loadLocal(escaped);
            body.toMask();
            calls.anyTrue();
            code.not();
        } else {
            code.push(true);
        }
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
        code.loadLocal(escaped);
        calls.pushOperator(Op.OR);
        constants.push(code, Lanes.INT, 0);
        body.pushSpreadBits(operands.active);
        body.push(escaping);
        calls.blend(Lanes.INT);
        calls.apply(Op.OR, Lanes.INT, 1);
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
