package io.github.cdna4j.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Method;

/**
 * The parameters that a definition's two loops share: a row for each dword of the sources and of the result, then the
 * mask, the mode and the rounding as far as they are used, and last the active lanes. A loop returns the flags.
 */
final class LoopArguments {
    private final List<Type> types = new ArrayList<>();
    private final int sourceRows;
    private final int resultRows;
    private final int mask;

    LoopArguments(Adapter adapter) {
        sourceRows = adapter.sourceDwords();
        resultRows = adapter.resultDwords();
        types.addAll(Collections.nCopies(sourceRows + resultRows, Names.ROW));
        mask = adapter.parameters().contains(Type.BOOLEAN_TYPE) ? types.size() : -1;
        if (hasMask()) {
            types.add(Type.LONG_TYPE);
        }
        adapter.parameters().stream()
                .filter(type -> type.getSort() == Type.OBJECT)
                .forEach(types::add);
        types.add(Type.LONG_TYPE);
    }

    Method loop() {
        return new Method("loop", Type.LONG_TYPE, types.toArray(Type[]::new));
    }

    int sourceRows() {
        return sourceRows;
    }

    int resultRows() {
        return resultRows;
    }

    int resultRow(int dword) {
        return sourceRows + dword;
    }

    boolean hasMask() {
        return mask >= 0;
    }

    int mask() {
        return mask;
    }

    /** The place of the mode or the rounding, or -1. */
    int setting(Type type) {
        return types.indexOf(type);
    }

    int active() {
        return types.size() - 1;
    }
}
