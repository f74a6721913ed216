package io.github.cdna4j.generator;

import static io.github.cdna4j.generator.Names.method;
import static org.objectweb.asm.Type.BOOLEAN_TYPE;
import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;
import static org.objectweb.asm.Type.VOID_TYPE;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Writes the ScalarFunction of a definition. */
final class ScalarClass {
    private static final int MOST_SOURCES = 3;

    private final Adapter adapter;

    ScalarClass(Adapter adapter) {
        this.adapter = adapter;
    }

    byte[] bytes() {
        Type list = Type.getType(List.class);
        DerivedClass derived = new DerivedClass(adapter.owner(), Names.SCALAR_FUNCTION);
        derived.defineFunction(
                adapter,
                code -> {
                    code.visitMethodInsn(
                            Opcodes.INVOKESTATIC, list.getInternalName(), "of", Type.getMethodDescriptor(list), true);
                    code.push(0);
                },
                list,
                INT_TYPE);
        derived.define(Opcodes.ACC_PUBLIC, method("execute", VOID_TYPE, Names.WAVE), this::emitExecute);
        derived.define(
                0,
                method("loop", LONG_TYPE, Names.ROWS, LONG_TYPE, LONG_TYPE),
                code -> new PlainLoop(adapter, code, LoopOperands.ofRows(adapter, code)).emit());
        return derived.bytes();
    }

    private void emitExecute(GeneratorAdapter code) {
        List<Integer> arguments = readSources(code);
        if (adapter.hasFlag()) {
            code.loadArg(0);
            arguments.forEach(code::loadLocal);
            code.invokeStatic(adapter.owner(), adapter.flag());
            code.invokeVirtual(Names.WAVE, method("setScc", VOID_TYPE, BOOLEAN_TYPE));
        }
        if (adapter.hasValue()) {
            Type result = adapter.value().getReturnType();
            code.loadArg(0);
            code.loadThis();
            code.getField(Names.SCALAR_FUNCTION, "resultSlot", INT_TYPE);
            arguments.forEach(code::loadLocal);
            code.invokeStatic(adapter.owner(), adapter.value());
            String setter = result.equals(LONG_TYPE) ? "setScalarPair" : "setScalar";
            code.invokeVirtual(Names.WAVE, method(setter, VOID_TYPE, INT_TYPE, result));
        }
    }

    private List<Integer> readSources(GeneratorAdapter code) {
        List<Integer> locals = new ArrayList<>();
        int source = 0;
        for (Type type : adapter.parameters()) {
            adapter.definition().require(type.getSort() != Type.OBJECT, "scalar arithmetic does not depend on MODE");
            if (type.equals(BOOLEAN_TYPE)) {
                code.loadArg(0);
                code.invokeVirtual(Names.WAVE, method("scc", BOOLEAN_TYPE));
            } else {
                adapter.definition().require(source < MOST_SOURCES, "it has too many sources");
                code.loadThis();
                code.getField(Names.SCALAR_FUNCTION, "source" + source++, Names.SCALAR_SOURCE);
                code.loadArg(0);
                code.invokeVirtual(
                        Names.SCALAR_SOURCE, method(type.equals(LONG_TYPE) ? "readPair" : "read", type, Names.WAVE));
            }
            int local = code.newLocal(type);
            code.storeLocal(local);
            locals.add(local);
        }
        return locals;
    }
}
