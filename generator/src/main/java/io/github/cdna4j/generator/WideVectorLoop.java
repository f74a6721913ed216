package io.github.cdna4j.generator;

import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import java.util.Optional;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Emits the loop that runs a {@link Pass} on all lanes of a batch's waves, from the second parameter up to the third. It
 * has no branch but its own: whether any active lane needs the plain loop is tested once, at the end.
 */
final class WideVectorLoop {
    /** The waves that a spill holds. The spills of a program then stay in the first-level cache. */
    static final int STRIP_WAVES = 8;

    /** As in Batch. */
    private static final int SPILL_WORDS = 32 * STRIP_WAVES * Names.LANES;

    private final LaneProgram program;
    private final Pass pass;
    private final GeneratorAdapter code;
    private final LoopOperands operands;
    private final VectorCalls calls;
    private final VectorConstants constants;
    private final VectorBody body;
    private final int start;
    private final int end;
    private final int spills;
    private final int escaped;
    private final int flagBits;

    WideVectorLoop(
            LaneProgram program, Pass pass, GeneratorAdapter code, LoopOperands operands, VectorConstants constants) {
        this.program = program;
        this.pass = pass;
        this.code = code;
        this.operands = operands;
        this.calls = new VectorCalls(code);
        this.constants = constants;
        this.body = new VectorBody(code, operands, constants);
        this.start = code.newLocal(INT_TYPE);
        this.end = code.newLocal(INT_TYPE);
        this.spills = code.newLocal(Names.ROW);
        this.escaped = code.newLocal(VectorCalls.typeOf(Lanes.INT));
        this.flagBits = code.newLocal(VectorCalls.typeOf(Lanes.INT));
    }

    /** Leaves on the stack whether the results stand. */
    void emit() {
        Loops.pushFirstLane(code, () -> code.loadArg(1));
        code.storeLocal(start);
        Loops.pushFirstLane(code, () -> code.loadArg(2));
        code.storeLocal(end);
        operands.pushField("spills", Names.ROW);
        code.storeLocal(spills);
        constants.push(code, Lanes.INT, 0);
        code.storeLocal(escaped);
        if (own(program.flag()).isPresent()) {
            int half = code.newLocal(INT_TYPE);
            Loops.count(code, half, local(start), local(end), () -> code.push(Integer.SIZE), () -> emitHalfWave(half));
        } else {
            Loops.count(code, body.lane, local(start), local(end), calls::pushLength, this::emitVector);
        }
        if (own(program.escaping()).isPresent()) {
            code.loadLocal(escaped);
            body.toMask();
            calls.anyTrue();
            code.not();
        } else {
            code.push(true);
        }
    }

    private Runnable local(int number) {
        return () -> code.loadLocal(number);
    }

    private Optional<Node> own(Optional<Node> output) {
        return output.filter(pass.outputs()::contains);
    }

    /** Flags are gathered in a vector for 32 lanes, since it takes long to make bits of it. */
    private void emitHalfWave(int half) {
        int offset = code.newLocal(INT_TYPE);
        constants.push(code, Lanes.INT, 0);
        code.storeLocal(flagBits);
        Loops.count(code, offset, () -> code.push(0), () -> code.push(Integer.SIZE), calls::pushLength, () -> {
            code.loadLocal(half);
            code.loadLocal(offset);
            code.math(GeneratorAdapter.ADD, INT_TYPE);
            code.storeLocal(body.lane);
            emitVector();
            noteFlags(program.flag().orElseThrow(), offset);
        });
        operands.pushField("flags", Names.MASKS);
        pushWaveOf(half);
        code.dup2();
        code.arrayLoad(LONG_TYPE);
        code.loadLocal(flagBits);
        body.toBits(half);
        code.math(GeneratorAdapter.OR, LONG_TYPE);
        code.arrayStore(LONG_TYPE);
    }

    private void emitVector() {
        operands.enterWave(() -> pushWaveOf(body.lane));
        for (Node node : pass.nodes()) {
            Integer spill = pass.reloads().get(node);
            if (spill == null) {
                body.compute(node);
            } else {
                reload(node, spill);
            }
        }
        pass.spills().forEach(this::spill);
        for (int dword = 0; dword < program.results().size(); dword++) {
            if (pass.outputs().contains(program.results().get(dword))) {
                body.store(dword, program.results().get(dword));
            }
        }
        own(program.escaping()).ifPresent(this::noteEscapes);
    }

    private void pushWaveOf(int lane) {
        code.loadLocal(lane);
        code.push(Integer.numberOfTrailingZeros(Names.LANES));
        code.math(GeneratorAdapter.SHR, INT_TYPE);
    }

    /** A mask is kept as zero or an ordinary number in each lane. */
    private void spill(Node node, int spill) {
        if (node.op.givesMask()) {
            constants.push(code, node.lanes, 0);
            constants.push(code, node.lanes, 0x4000_0000_4000_0000L);
            body.push(node);
            calls.blend(node.lanes);
        } else {
            body.push(node);
        }
        if (node.lanes != Lanes.INT) {
            calls.reinterpret(node.lanes, Lanes.INT);
        }
        pushPlace(spill);
        calls.store();
    }

    private void reload(Node node, int spill) {
        calls.pushSpecies(Lanes.INT);
        pushPlace(spill);
        calls.load();
        if (node.lanes != Lanes.INT) {
            calls.reinterpret(Lanes.INT, node.lanes);
        }
        if (node.op.givesMask()) {
            calls.pushOperator(Op.NE);
            constants.push(code, node.lanes, 0);
            calls.apply(Op.NE, node.lanes, 1);
        }
        body.define(node);
    }

    private void pushPlace(int spill) {
        int first = spill * STRIP_WAVES * Names.LANES;
        if (first >= SPILL_WORDS) {
            throw new IllegalStateException("a program needs more spills than a Batch has");
        }
        code.loadLocal(spills);
        code.push(first);
        code.loadLocal(start);
        code.math(GeneratorAdapter.SUB, INT_TYPE);
        code.loadLocal(body.lane);
        code.math(GeneratorAdapter.ADD, INT_TYPE);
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

    private void noteFlags(Node flag, int offset) {
        code.loadLocal(flagBits);
        calls.pushOperator(Op.OR);
        constants.push(code, Lanes.INT, 0);
        VectorConstants.loadLaneBits(code, local(offset));
        body.push(flag);
        calls.blend(Lanes.INT);
        calls.apply(Op.OR, Lanes.INT, 1);
        code.storeLocal(flagBits);
    }
}
