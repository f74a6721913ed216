package io.github.cdna4j.generator;

import static io.github.cdna4j.generator.Names.method;

import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** A class under construction. */
final class DerivedClass {
    /** HotSpot's FreqInlineSize. */
    private static final int LONGEST_INLINED_BYTES = 325;

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final Type self;
    private final Type parent;

    DerivedClass(Type self, Type parent) {
        this.self = self;
        this.parent = parent;
        writer.visit(
                Opcodes.V25,
                Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC,
                self.getInternalName(),
                null,
                parent.getInternalName(),
                null);
    }

    /** Adds a method. The body leaves the result, if there is one, on the stack. */
    void define(int access, Method method, Consumer<GeneratorAdapter> body) {
        GeneratorAdapter code = new GeneratorAdapter(access, method, null, null, writer);
        body.accept(code);
        code.returnValue();
        code.endMethod();
    }

    /**
     * Adds a method that is too long for C2 to inline. A loop gains nothing from inlining, and would be compiled
     * again for each caller, and whenever a caller is.
     */
    void defineApart(int access, Method method, Consumer<GeneratorAdapter> body) {
        define(access, method, code -> {
            body.accept(code);
            code.returnValue();
            for (int i = 0; i < LONGEST_INLINED_BYTES; i++) {
                code.visitInsn(Opcodes.NOP);
            }
        });
    }

    void defineConstant(String name, Type type) {
        writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, name, type.getDescriptor(), null, null);
    }

    /**
     * Adds what lane and scalar functions have in common: the adapter's methods, {@code signature}, a constructor that
     * binds, {@code bind}, and a constructor for the unbound prototype.
     */
    void defineFunction(Adapter adapter, Consumer<GeneratorAdapter> pushUnbound, Type... binding) {
        if (adapter.hasValue()) {
            adapter.valueCode().accept(writer);
        }
        if (adapter.hasFlag()) {
            adapter.flagCode().accept(writer);
        }
        define(0, method("signature", Names.SIGNATURE), code -> {
            code.push(adapter.signature());
            code.invokeStatic(Names.SIGNATURE, method("parse", Names.SIGNATURE, Type.getType(String.class)));
        });
        Method constructor = method("<init>", Type.VOID_TYPE, binding);
        define(0, constructor, code -> {
            code.loadThis();
            code.loadArgs();
            code.invokeConstructor(parent, constructor);
        });
        define(0, method("<init>", Type.VOID_TYPE), code -> {
            code.loadThis();
            pushUnbound.accept(code);
            code.invokeConstructor(parent, constructor);
        });
        define(0, method("bind", parent, binding), code -> {
            code.newInstance(self);
            code.dup();
            code.loadArgs();
            code.invokeConstructor(self, constructor);
        });
    }

    byte[] bytes() {
        writer.visitEnd();
        return writer.toByteArray();
    }
}
