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
    private final LoopArguments arguments;
    private final GeneratorAdapter code;
    private final int lane;
    private final int flags;

    PlainLoop(Adapter adapter, GeneratorAdapter code) {
        this.adapter = adapter;
        this.arguments = new LoopArguments(adapter);
        this.code = code;
        this.lane = code.newLocal(INT_TYPE);
        this.flags = code.newLocal(LONG_TYPE);
    }

    void emit() {
        Label partial = code.newLabel();
        Label done = code.newLabel();
        code.push(0L);
        code.storeLocal(flags);
        code.loadArg(arguments.active());
        code.push(-1L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.NE, partial);

        code.push(0);
        code.storeLocal(lane);
        Label next = code.mark();
        code.loadLocal(lane);
        code.push(Names.LANES);
        code.ifICmp(GeneratorAdapter.GE, done);
        emitLane();
        code.iinc(lane, 1);
        code.goTo(next);

        code.mark(partial);
        code.loadArg(arguments.active());
        code.push(0L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.EQ, done);
        takeLowestActiveLane();
        emitLane();
        code.goTo(partial);

        code.mark(done);
        code.loadLocal(flags);
    }

    private void takeLowestActiveLane() {
        code.loadArg(arguments.active());
        code.invokeStatic(Type.getType(Long.class), method("numberOfTrailingZeros", INT_TYPE, LONG_TYPE));
        code.storeLocal(lane);
        code.loadArg(arguments.active());
        code.dup2();
        code.push(1L);
        code.math(GeneratorAdapter.SUB, LONG_TYPE);
        code.math(GeneratorAdapter.AND, LONG_TYPE);
        code.storeArg(arguments.active());
    }

    /** The flag comes first, because the value may overwrite a source. */
    private void emitLane() {
        if (adapter.hasFlag()) {
            code.loadLocal(flags);
            call(adapter.flag());
            code.cast(INT_TYPE, LONG_TYPE);
            code.loadLocal(lane);
            code.math(GeneratorAdapter.SHL, LONG_TYPE);
            code.math(GeneratorAdapter.OR, LONG_TYPE);
            code.storeLocal(flags);
        }
        if (adapter.hasValue()) {
            Type type = adapter.value().getReturnType();
            int value = code.newLocal(type);
            call(adapter.value());
            code.storeLocal(value);
            for (int dword = 0; dword < arguments.resultRows(); dword++) {
                code.loadArg(arguments.resultRow(dword));
                code.loadLocal(lane);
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

    private void call(Method method) {
        adapter.pushSources(code, this::pushDword, this::pushMask);
        for (Type type : adapter.parameters()) {
            if (type.getSort() == Type.OBJECT) {
                code.loadArg(arguments.setting(type));
            }
        }
        code.invokeStatic(adapter.owner(), method);
    }

    private void pushDword(int row) {
        code.loadArg(row);
        code.loadLocal(lane);
        code.arrayLoad(INT_TYPE);
    }

    private void pushMask() {
        code.loadArg(arguments.mask());
        code.loadLocal(lane);
        code.math(GeneratorAdapter.USHR, LONG_TYPE);
    }
}
