package io.github.cdna4j.core.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Objects;

/**
 * Binds the parts of a hot block into copies of {@link ChainTemplate}, which spares each a virtual call. A copy is
 * unloaded with its block.
 */
final class Chains {
    /** As many as the template has. With more, C2 would reach its limits on inlining. */
    private static final int LINKS = 8;

    private static final byte[] TEMPLATE = readTemplate();

    private Chains() {}

    /** A block's parts, from one of them on. */
    record Links(List<Part> parts, int first) {
        Part get(int link) {
            return first + link < parts.size() ? parts.get(first + link) : Part.NONE;
        }
    }

    /** Operations that together do what these do. */
    static Operation[] of(List<Part> parts) {
        Operation[] chains = new Operation[(parts.size() + LINKS - 1) / LINKS];
        try {
            for (int i = 0; i < chains.length; i++) {
                chains[i] = (Operation) MethodHandles.lookup()
                        .defineHiddenClassWithClassData(TEMPLATE, new Links(parts, i * LINKS), true)
                        .lookupClass()
                        .getDeclaredConstructor()
                        .newInstance();
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot copy the template of a chain", e);
        }
        return chains;
    }

    static Links linksOf(MethodHandles.Lookup copy) {
        try {
            return MethodHandles.classData(copy, "_", Links.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("a chain cannot read its links", e);
        }
    }

    private static byte[] readTemplate() {
        try (InputStream in = Chains.class.getResourceAsStream("ChainTemplate.class")) {
            return Objects.requireNonNull(in).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
