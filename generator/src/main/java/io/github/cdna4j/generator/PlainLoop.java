package io.github.cdna4j.generator;

import static io.github.cdna4j.generator.Names.method;
import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Emits a definition's own lane loop: counted when all lanes are active, and over the set bits otherwise. */
final class PlainLoop {
    private final Adapter adapter;
    private final GeneratorAdapter code;
    private final LoopOperands operands;
    private final int lane;
    private final int flags;

    /** Pushes the place of the current lane in the rows. */
    private Runnable pushIndex;

    PlainLoop(Adapter adapter, GeneratorAdapter code, LoopOperands operands) {
        this.adapter = adapter;
        this.code = code;
        this.operands = operands;
        this.lane = code.newLocal(INT_TYPE);
        this.flags = code.newLocal(LONG_TYPE);
        this.pushIndex = () -> code.loadLocal(lane);
    }

    /** The loop for one wave, which leaves the flags on the stack. */
    void emit() {
        Label partial = code.newLabel();
        Label done = code.newLabel();
        code.push(0L);
        code.storeLocal(flags);
        code.loadLocal(operands.active);
        code.push(-1L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.NE, partial);

        Loops.count(code, lane, () -> code.push(0), () -> code.push(Names.LANES), this::emitLane);
        code.goTo(done);

        code.mark(partial);
        code.loadLocal(operands.active);
        code.push(0L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.EQ, done);
        takeLowestActiveLane();
        emitLane();
        code.goTo(partial);

        code.mark(done);
        code.loadLocal(flags);
    }

    /** The loop for the active lanes of a batch's waves, from the second parameter up to the third. */
    void emitForWaves() {
        int wave = code.newLocal(INT_TYPE);
        pushIndex = () -> {
            Loops.pushFirstLane(code, () -> code.loadLocal(wave));
            code.loadLocal(lane);
            code.math(GeneratorAdapter.ADD, INT_TYPE);
        };
        Loops.count(code, wave, () -> code.loadArg(1), () -> code.loadArg(2), () -> {
            operands.enterWave(() -> code.loadLocal(wave));
            emit();
            code.pop2();
            if (adapter.hasFlag()) {
                operands.pushField("flags", Names.MASKS);
                code.loadLocal(wave);
                code.loadLocal(flags);
                code.arrayStore(LONG_TYPE);
            }
        });
    }

    /** One long loop over all lanes of those waves, as C2 needs it to use vectors. There is no mask and no flag. */
    void emitForAllLanes() {
        countAllLanes(this::emitLane);
    }

    /** The same with a template's draft in place of the value. */
    void emitDrafts(Type template) {
        countAllLanes(() -> {
            operands.pushResultRow(0);
            pushIndex.run();
            call(template, adapter.draft());
            code.arrayStore(INT_TYPE);
        });
    }

    private void countAllLanes(Runnable body) {
        int end = code.newLocal(INT_TYPE);
        Loops.pushFirstLane(code, () -> code.loadArg(2));
        code.storeLocal(end);
        Runnable pushStart = () -> Loops.pushFirstLane(code, () -> code.loadArg(1));
        Loops.count(code, lane, pushStart, () -> code.loadLocal(end), body);
    }

    private void takeLowestActiveLane() {
        code.loadLocal(operands.active);
        code.invokeStatic(Type.getType(Long.class), method("numberOfTrailingZeros", INT_TYPE, LONG_TYPE));
        code.storeLocal(lane);
        code.loadLocal(operands.active);
        code.dup2();
        code.push(1L);
        code.math(GeneratorAdapter.SUB, LONG_TYPE);
        code.math(GeneratorAdapter.AND, LONG_TYPE);
        code.storeLocal(operands.active);
    }

    /** The flag comes first, because the value may overwrite a source. */
    private void emitLane() {
        if (adapter.hasFlag()) {
            code.loadLocal(flags);
            call(adapter.owner(), adapter.flag());
            code.cast(INT_TYPE, LONG_TYPE);
            code.loadLocal(lane);
            code.math(GeneratorAdapter.SHL, LONG_TYPE);
            code.math(GeneratorAdapter.OR, LONG_TYPE);
            code.storeLocal(flags);
        }
        if (adapter.hasValue()) {
            Type type = adapter.value().getReturnType();
            int value = code.newLocal(type);
            call(adapter.owner(), adapter.value());
            code.storeLocal(value);
            for (int dword = 0; dword < adapter.resultDwords(); dword++) {
                operands.pushResultRow(dword);
                pushIndex.run();
                code.loadLocal(value);
                if (dword == 1) {
                    code.push(Integer.SIZE);
                    code.math(GeneratorAdapter.USHR, LONG_TYPE);
                }
                code.cast(type, INT_TYPE);
                code.arrayStore(INT_TYPE);
            }
        }
    }

    private void call(Type owner, Method method) {
        adapter.pushSources(
                code, dword -> operands.pushSource(dword, this::pushElement, code::loadLocal), this::pushMask);
        for (Type type : adapter.parameters()) {
            if (type.getSort() == Type.OBJECT) {
                operands.pushSetting(type);
            }
        }
        code.invokeStatic(owner, method);
    }

    private void pushElement(int row) {
        code.loadLocal(row);
        pushIndex.run();
        code.arrayLoad(INT_TYPE);
    }

    private void pushMask() {
        code.loadLocal(operands.mask);
        code.loadLocal(lane);
        code.math(GeneratorAdapter.USHR, LONG_TYPE);
    }
}
