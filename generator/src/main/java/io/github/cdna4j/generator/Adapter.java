package io.github.cdna4j.generator;

import static io.github.cdna4j.generator.Names.method;
import static org.objectweb.asm.Type.BOOLEAN_TYPE;
import static org.objectweb.asm.Type.DOUBLE_TYPE;
import static org.objectweb.asm.Type.FLOAT_TYPE;
import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

import io.github.cdna4j.generator.Definition.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.MethodNode;

/**
 * A definition restated over register bits: static methods {@code value} and {@code flag}, which convert the sources,
 * call the definition, and apply the NaN rule. Both loops are made from these, so they cannot differ.
 */
final class Adapter {
    private static final Type FLOAT_CLASS = Type.getType(Float.class);
    private static final Type DOUBLE_CLASS = Type.getType(Double.class);
    private static final Method FLOAT_BITS = method("floatToRawIntBits", INT_TYPE, FLOAT_TYPE);
    private static final Method FLOAT_FROM_BITS = method("intBitsToFloat", FLOAT_TYPE, INT_TYPE);
    private static final long DEFAULT_NAN = 0xfff8_0000_0000_0000L;

    private final Definition definition;
    private final Type declaredResult;
    private final List<Type> declaredSources = new ArrayList<>();

    /** The sources as bits, then the mode and the rounding if they are used. */
    private final List<Type> parameters = new ArrayList<>();

    Adapter(Definition definition) {
        this.definition = definition;
        this.declaredResult = definition.method().getReturnType();
        List<Type> declared = List.of(definition.method().getArgumentTypes());
        for (Type type : declared) {
            if (!type.equals(Names.MODE) && !type.equals(Names.ROUNDING)) {
                declaredSources.add(type);
                parameters.add(bitsOf(type));
            }
        }
        for (Type setting : List.of(Names.MODE, Names.ROUNDING)) {
            if (declared.contains(setting) || isHalf(declaredResult)) {
                parameters.add(setting);
            }
        }
        definition.require(hasValue() || definition.flag().isEmpty(), "a boolean result is the flag already");
    }

    private Type bitsOf(Type type) {
        definition.require("ZIFJD".contains(type.getDescriptor()), type.getClassName() + " cannot be in a register");
        return type.equals(BOOLEAN_TYPE) ? type : type.getSize() == 1 ? INT_TYPE : LONG_TYPE;
    }

    private boolean isHalf(Type type) {
        return type.equals(FLOAT_TYPE) && definition.view() == View.F16;
    }

    Definition definition() {
        return definition;
    }

    Type owner() {
        return Type.getObjectType(definition.className());
    }

    List<Type> parameters() {
        return parameters;
    }

    boolean hasValue() {
        return !declaredResult.equals(BOOLEAN_TYPE);
    }

    boolean hasFlag() {
        return !hasValue() || !definition.flag().isEmpty();
    }

    int sourceDwords() {
        return declaredSources.stream().mapToInt(Adapter::dwords).sum();
    }

    int resultDwords() {
        return dwords(declaredResult);
    }

    private static int dwords(Type type) {
        return type.equals(BOOLEAN_TYPE) ? 0 : type.getSize();
    }

    /** The method of Mode that gives this definition's rounding. */
    Method roundingOfMode() {
        boolean single = !declaredResult.equals(DOUBLE_TYPE) && definition.view() != View.F16;
        return method(single ? "singleRounding" : "doubleAndHalfRounding", Names.ROUNDING);
    }

    /** What Signature.parse reads. */
    String signature() {
        return declaredSources.stream().map(this::letter).collect(Collectors.joining())
                + (hasValue() ? letter(declaredResult) : "V")
                + (hasFlag() ? "Z" : "V");
    }

    private String letter(Type type) {
        return isHalf(type) ? "H" : type.getDescriptor();
    }

    Method value() {
        return method("value", bitsOf(declaredResult), parameters.toArray(Type[]::new));
    }

    Method flag() {
        return method("flag", BOOLEAN_TYPE, parameters.toArray(Type[]::new));
    }

    /** Pushes the sources of {@link #value} or {@link #flag}, given how to push a dword, and a long whose bit 0 is the mask's. */
    void pushSources(GeneratorAdapter code, IntConsumer pushDword, Runnable pushMask) {
        int dword = 0;
        for (Type type : declaredSources) {
            if (type.equals(BOOLEAN_TYPE)) {
                pushMask.run();
                code.cast(LONG_TYPE, INT_TYPE);
                code.push(1);
                code.math(GeneratorAdapter.AND, INT_TYPE);
                continue;
            }
            pushDword.accept(dword++);
            if (type.getSize() == 2) {
                code.cast(INT_TYPE, LONG_TYPE);
                code.push(0xffff_ffffL);
                code.math(GeneratorAdapter.AND, LONG_TYPE);
                pushDword.accept(dword++);
                code.cast(INT_TYPE, LONG_TYPE);
                code.push(Integer.SIZE);
                code.math(GeneratorAdapter.SHL, LONG_TYPE);
                code.math(GeneratorAdapter.OR, LONG_TYPE);
            }
        }
    }

    MethodNode valueCode() {
        return code(value(), this::emitValue);
    }

    MethodNode flagCode() {
        return code(flag(), this::emitFlag);
    }

    /** Whether the value is the bits of the definition's float, unless that is a NaN. */
    boolean hasDraft() {
        return !hasFlag()
                && !declaredSources.contains(BOOLEAN_TYPE)
                && declaredResult.equals(FLOAT_TYPE)
                && !isHalf(declaredResult);
    }

    /** Like {@link #value}, but without the NaN rule. */
    Method draft() {
        return new Method("draft", value().getDescriptor());
    }

    void emitDraft(GeneratorAdapter code) {
        call(code, definition.method());
        code.invokeStatic(FLOAT_CLASS, FLOAT_BITS);
    }

    private static MethodNode code(Method method, Consumer<GeneratorAdapter> body) {
        MethodNode node = new MethodNode(Opcodes.ACC_STATIC, method.getName(), method.getDescriptor(), null, null);
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, method, node);
        body.accept(code);
        code.returnValue();
        code.endMethod();
        return node;
    }

    private void emitFlag(GeneratorAdapter code) {
        if (!definition.flag().equals(Definition.NON_ZERO)) {
            call(code, hasValue() ? definition.flagMethod() : definition.method());
            return;
        }
        emitValue(code);
        Label zero = code.newLabel();
        code.cast(value().getReturnType(), LONG_TYPE);
        code.push(0L);
        code.ifCmp(LONG_TYPE, GeneratorAdapter.EQ, zero);
        code.push(true);
        code.returnValue();
        code.mark(zero);
        code.push(false);
    }

    private void emitValue(GeneratorAdapter code) {
        call(code, definition.method());
        if (declaredResult.equals(FLOAT_TYPE) || declaredResult.equals(DOUBLE_TYPE)) {
            emitFloatingResult(code);
        } else if (declaredResult.equals(INT_TYPE)
                && (definition.view() == View.I16 || definition.view() == View.U16)) {
            code.cast(INT_TYPE, Type.CHAR_TYPE);
        }
    }

    private void emitFloatingResult(GeneratorAdapter code) {
        int result = code.newLocal(declaredResult);
        Label nan = code.newLabel();
        code.storeLocal(result);
        code.loadLocal(result);
        code.loadLocal(result);
        code.ifCmp(declaredResult, GeneratorAdapter.NE, nan);
        code.loadLocal(result);
        if (isHalf(declaredResult)) {
            roundToHalf(code);
        } else if (declaredResult.equals(FLOAT_TYPE)) {
            code.invokeStatic(FLOAT_CLASS, FLOAT_BITS);
        } else {
            code.invokeStatic(DOUBLE_CLASS, method("doubleToRawLongBits", LONG_TYPE, DOUBLE_TYPE));
        }
        code.returnValue();

        code.mark(nan);
        chooseNan(code, 0);
        if (declaredResult.equals(FLOAT_TYPE)) {
            code.invokeStatic(Names.NANS, method("toFloatBits", INT_TYPE, LONG_TYPE));
        } else {
            code.invokeStatic(Names.NANS, method("toDoubleBits", LONG_TYPE, LONG_TYPE));
        }
        if (isHalf(declaredResult)) {
            code.invokeStatic(FLOAT_CLASS, FLOAT_FROM_BITS);
            roundToHalf(code);
        }
    }

    private void chooseNan(GeneratorAdapter code, int source) {
        if (source == declaredSources.size()) {
            code.push(DEFAULT_NAN);
            return;
        }
        Type type = declaredSources.get(source);
        if (!type.equals(FLOAT_TYPE) && !type.equals(DOUBLE_TYPE)) {
            chooseNan(code, source + 1);
            return;
        }
        code.loadArg(source);
        if (isHalf(type)) {
            code.invokeStatic(Names.HALF, method("toFloatBits", INT_TYPE, INT_TYPE));
        }
        chooseNan(code, source + 1);
        code.invokeStatic(Names.NANS, method("prefer", LONG_TYPE, bitsOf(type), LONG_TYPE));
    }

    private void roundToHalf(GeneratorAdapter code) {
        code.loadArg(parameters.indexOf(Names.ROUNDING));
        code.loadArg(parameters.indexOf(Names.MODE));
        code.invokeVirtual(Names.MODE, method("clampsHalfOverflow", BOOLEAN_TYPE));
        code.invokeStatic(Names.HALF, method("fromFloat", INT_TYPE, FLOAT_TYPE, Names.ROUNDING, BOOLEAN_TYPE));
    }

    private void call(GeneratorAdapter code, Method method) {
        int source = 0;
        for (Type type : method.getArgumentTypes()) {
            if (type.getSort() == Type.OBJECT) {
                code.loadArg(parameters.indexOf(type));
            } else {
                code.loadArg(source++);
                convertSource(code, type);
            }
        }
        code.invokeStatic(definition.owner(), method);
    }

    private void convertSource(GeneratorAdapter code, Type type) {
        if (isHalf(type)) {
            code.invokeStatic(Names.HALF, method("toFloat", FLOAT_TYPE, INT_TYPE));
        } else if (type.equals(FLOAT_TYPE)) {
            code.invokeStatic(FLOAT_CLASS, FLOAT_FROM_BITS);
        } else if (type.equals(DOUBLE_TYPE)) {
            code.invokeStatic(DOUBLE_CLASS, method("longBitsToDouble", DOUBLE_TYPE, LONG_TYPE));
        } else if (type.equals(INT_TYPE) && definition.view() == View.I16) {
            code.cast(INT_TYPE, Type.SHORT_TYPE);
        } else if (type.equals(INT_TYPE) && definition.view() == View.U16) {
            code.cast(INT_TYPE, Type.CHAR_TYPE);
        }
    }
}
