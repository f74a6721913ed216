package io.github.cdna4j.generator;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads compiled classes, each once. */
final class ClassFiles {
    private final ClassLoader loader;
    private final Map<String, ClassNode> byName = new HashMap<>();

    ClassFiles(ClassLoader loader) {
        this.loader = loader;
    }

    ClassNode get(String internalName) {
        return byName.computeIfAbsent(internalName, this::read);
    }

    Optional<MethodNode> method(String owner, String name, String descriptor) {
        return get(owner).methods.stream()
                .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
                .findFirst();
    }

    private ClassNode read(String internalName) {
        try (InputStream in = loader.getResourceAsStream(internalName + ".class")) {
            ClassNode node = new ClassNode();
            new ClassReader(Objects.requireNonNull(in, internalName))
                    .accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            return node;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
