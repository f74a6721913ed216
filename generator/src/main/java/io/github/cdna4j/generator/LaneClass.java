package io.github.cdna4j.generator;

import static io.github.cdna4j.generator.Names.method;
import static org.objectweb.asm.Type.BOOLEAN_TYPE;
import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;
import static org.objectweb.asm.Type.VOID_TYPE;

import java.util.function.IntConsumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Writes the LaneFunction of a definition: it fetches the rows, and calls the plain loop or the vector loop. */
final class LaneClass {
    private static final int MOST_SOURCES = 8;

    private static final String TIER = "TIER";

    private final Adapter adapter;
    private final LoopArguments arguments;
    private final boolean hasVectorLoop;

    LaneClass(Adapter adapter, boolean hasVectorLoop) {
        adapter.definition().require(adapter.sourceDwords() <= MOST_SOURCES, "it has too many sources");
        this.adapter = adapter;
        this.arguments = new LoopArguments(adapter);
        this.hasVectorLoop = hasVectorLoop;
    }

    byte[] bytes() {
        DerivedClass derived = new DerivedClass(adapter.owner(), Names.LANE_FUNCTION);
        derived.defineFunction(
                adapter, code -> code.getStatic(Names.DEFINITIONS, "UNBOUND", Names.LANE_BINDING), Names.LANE_BINDING);
        derived.defineApart(
                Opcodes.ACC_STATIC,
                arguments.loop(),
                code -> new PlainLoop(adapter, code, LoopOperands.ofArguments(adapter, code)).emit());
        derived.define(Opcodes.ACC_PUBLIC, method("execute", VOID_TYPE, Names.WAVE), this::emitExecute);
        derived.define(0, method("loop", LONG_TYPE, BOOLEAN_TYPE, Names.ROWS, LONG_TYPE), this::emitLoopOnRows);
        derived.define(
                0,
                method("name", Type.getType(String.class)),
                code -> code.push(adapter.definition().name()));
        derived.define(0, method("hasVectorLoop", BOOLEAN_TYPE), code -> code.push(hasVectorLoop));
        derived.define(0, oneLane("valueOf", LONG_TYPE), this::emitValueOf);
        derived.define(0, oneLane("flagOf", BOOLEAN_TYPE), this::emitFlagOf);
        if (hasVectorLoop) {
            derived.defineConstant(TIER, Names.LANE_TIER);
            derived.define(Opcodes.ACC_STATIC, method("<clinit>", VOID_TYPE), this::emitTier);
        }
        return derived.bytes();
    }

    private static Method oneLane(String name, Type result) {
        return method(name, result, Names.ROW, LONG_TYPE);
    }

    private void emitValueOf(GeneratorAdapter code) {
        if (adapter.hasValue()) {
            callOnOneLane(code, adapter.value());
            code.cast(adapter.value().getReturnType(), LONG_TYPE);
        } else {
            code.push(0L);
        }
    }

    private void emitFlagOf(GeneratorAdapter code) {
        if (adapter.hasFlag()) {
            callOnOneLane(code, adapter.flag());
        } else {
            code.push(false);
        }
    }

    private void callOnOneLane(GeneratorAdapter code, Method method) {
        IntConsumer pushDword = dword -> {
            code.loadArg(0);
            code.push(dword);
            code.arrayLoad(INT_TYPE);
        };
        adapter.pushSources(code, pushDword, () -> code.loadArg(1));
        pushSettings(code);
        code.invokeStatic(adapter.owner(), method);
    }

    private void emitTier(GeneratorAdapter code) {
        code.newInstance(Names.LANE_TIER);
        code.dup();
        code.newInstance(adapter.owner());
        code.dup();
        code.invokeConstructor(adapter.owner(), method("<init>", VOID_TYPE));
        code.invokeConstructor(Names.LANE_TIER, method("<init>", VOID_TYPE, Names.LANE_FUNCTION));
        code.putStatic(adapter.owner(), TIER, Names.LANE_TIER);
    }

    private void emitExecute(GeneratorAdapter code) {
        if (adapter.hasFlag()) {
            code.loadArg(0);
            pushField(code, "flagSlot", INT_TYPE);
        }
        for (int i = 0; i < arguments.sourceRows(); i++) {
            pushField(code, "source" + i, Names.LANE_SOURCE);
            code.loadArg(0);
            code.invokeVirtual(Names.LANE_SOURCE, method("lanes", Names.ROW, Names.WAVE));
        }
        for (int i = 0; i < arguments.resultRows(); i++) {
            code.loadArg(0);
            code.getField(Names.WAVE, "rows", Names.ROWS);
            pushField(code, "resultRow", INT_TYPE);
            code.push(i);
            code.math(GeneratorAdapter.ADD, INT_TYPE);
            code.arrayLoad(Names.ROW);
        }
        if (arguments.hasMask()) {
            pushPair(code, "mask");
        }
        pushSettings(code);
        pushPair(code, "active");
        callLoop(code, () -> {
            code.getStatic(adapter.owner(), TIER, Names.LANE_TIER);
            code.loadArg(0);
            code.invokeVirtual(Names.LANE_TIER, method("isReady", BOOLEAN_TYPE, Names.WAVE));
        });
        if (adapter.hasFlag()) {
            code.invokeVirtual(Names.WAVE, method("setScalarPair", VOID_TYPE, INT_TYPE, LONG_TYPE));
        } else {
            code.pop2();
        }
    }

    private void emitLoopOnRows(GeneratorAdapter code) {
        for (int i = 0; i < arguments.sourceRows() + arguments.resultRows(); i++) {
            code.loadArg(1);
            code.push(i);
            code.arrayLoad(Names.ROW);
        }
        if (arguments.hasMask()) {
            pushField(code, "mask", Names.SCALAR_SOURCE);
            code.invokeVirtual(Names.SCALAR_SOURCE, method("constant", LONG_TYPE));
        }
        pushSettings(code);
        code.loadArg(2);
        callLoop(code, () -> code.loadArg(0));
    }

    /** With the arguments on the stack. The vector loop knows only rounding to nearest. */
    private void callLoop(GeneratorAdapter code, Runnable pushWantsVector) {
        Label plain = code.newLabel();
        Label done = code.newLabel();
        if (hasVectorLoop) {
            if (arguments.setting(Names.ROUNDING) >= 0) {
                pushRounding(code);
                code.getStatic(Names.ROUNDING, Names.NEAREST_EVEN, Names.ROUNDING);
                code.ifCmp(Names.ROUNDING, GeneratorAdapter.NE, plain);
            }
            pushWantsVector.run();
            code.ifZCmp(GeneratorAdapter.EQ, plain);
            code.invokeStatic(Type.getObjectType(adapter.definition().vectorClassName()), arguments.loop());
            code.goTo(done);
        }
        code.mark(plain);
        code.invokeStatic(adapter.owner(), arguments.loop());
        code.mark(done);
    }

    private void pushSettings(GeneratorAdapter code) {
        if (arguments.setting(Names.MODE) >= 0) {
            pushField(code, "mode", Names.MODE);
        }
        if (arguments.setting(Names.ROUNDING) >= 0) {
            pushRounding(code);
        }
    }

    private void pushRounding(GeneratorAdapter code) {
        pushField(code, "mode", Names.MODE);
        code.invokeVirtual(Names.MODE, adapter.roundingOfMode());
    }

    private static void pushPair(GeneratorAdapter code, String field) {
        pushField(code, field, Names.SCALAR_SOURCE);
        code.loadArg(0);
        code.invokeVirtual(Names.SCALAR_SOURCE, method("readPair", LONG_TYPE, Names.WAVE));
    }

    private static void pushField(GeneratorAdapter code, String name, Type type) {
        code.loadThis();
        code.getField(Names.LANE_FUNCTION, name, type);
    }
}
