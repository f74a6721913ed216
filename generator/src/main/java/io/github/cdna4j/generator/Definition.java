package io.github.cdna4j.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * One name of a {@code @Defines} annotation, with the method that bears it.
 *
 * @param flag the name of the method that gives the second result, {@link #NON_ZERO}, or empty
 */
record Definition(String name, Type owner, Method method, View view, String flag) {
    static final String NON_ZERO = "!= 0";

    enum View {
        WHOLE,
        F16,
        I16,
        U16
    }

    static List<Definition> allIn(ClassNode owner) {
        List<Definition> definitions = new ArrayList<>();
        for (MethodNode method : owner.methods) {
            for (AnnotationNode annotation : annotationsOf(method)) {
                View view = View.valueOf(attribute(annotation, "as", new String[] {"", "WHOLE"})[1]);
                for (String name : attribute(annotation, "value", List.<String>of())) {
                    Definition definition = new Definition(
                            name,
                            Type.getObjectType(owner.name),
                            new Method(method.name, method.desc),
                            view,
                            attribute(annotation, "flag", ""));
                    definition.check(owner, method);
                    definitions.add(definition);
                }
            }
        }
        return definitions;
    }

    private static List<AnnotationNode> annotationsOf(MethodNode method) {
        for (AnnotationNode annotation :
                Objects.requireNonNullElse(method.invisibleAnnotations, List.<AnnotationNode>of())) {
            if (annotation.desc.equals(Names.DEFINES.getDescriptor())) {
                return List.of(annotation);
            }
            if (annotation.desc.equals(Names.ALL_DEFINES.getDescriptor())) {
                return attribute(annotation, "value", List.of());
            }
        }
        return List.of();
    }

    @SuppressWarnings("unchecked") // ASM keeps names and values in one untyped list.
    private static <T> T attribute(AnnotationNode annotation, String name, T otherwise) {
        for (int i = 0; i < annotation.values.size(); i += 2) {
            if (annotation.values.get(i).equals(name)) {
                return (T) annotation.values.get(i + 1);
            }
        }
        return otherwise;
    }

    private void check(ClassNode ownerNode, MethodNode methodNode) {
        require(name.matches("\\w+( \\w+)*"), "a name is words of letters, digits and underscores");
        require(isCallable(methodNode), "the method must be static, and not private");
        if (hasFlagMethod()) {
            Method wanted = flagMethod();
            require(
                    ownerNode.methods.stream()
                            .anyMatch(m -> wanted.equals(new Method(m.name, m.desc)) && isCallable(m)),
                    "there is no static, non-private " + wanted);
        }
    }

    private static boolean isCallable(MethodNode method) {
        return (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == Opcodes.ACC_STATIC;
    }

    void require(boolean condition, String rule) {
        if (!condition) {
            throw new IllegalStateException(name + " (" + owner.getClassName() + "." + method.getName() + "): " + rule);
        }
    }

    boolean isScalar() {
        return name.startsWith("s_");
    }

    boolean hasFlagMethod() {
        return !flag.isEmpty() && !flag.equals(NON_ZERO);
    }

    Method flagMethod() {
        return new Method(flag, Type.BOOLEAN_TYPE, method.getArgumentTypes());
    }

    String className() {
        return Names.ALU + Names.DERIVED_PREFIX + name.replace(' ', '$');
    }

    String vectorClassName() {
        return className() + "$$Vector";
    }

    /** The class of which WideLoop makes copies. */
    String templateName(boolean vector) {
        return className() + (vector ? "$$WideVector" : "$$Wide");
    }
}
