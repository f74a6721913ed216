package io.github.cdna4j.cli;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The types of scalar arguments, and of the elements of an output array. */
enum ElementType {
    I8('i', 1),
    I16('i', 2),
    I32('i', 4),
    I64('i', 8),
    U8('u', 1),
    U16('u', 2),
    U32('u', 4),
    U64('u', 8),
    F16('f', 2),
    F32('f', 4),
    F64('f', 8);

    private final char kind;
    private final int bytes;

    ElementType(char kind, int bytes) {
        this.kind = kind;
        this.bytes = bytes;
    }

    static @Nullable ElementType named(String name) {
        for (ElementType type : values()) {
            if (type.name().equalsIgnoreCase(name)) {
                return type;
            }
        }
        return null;
    }

    int bytes() {
        return bytes;
    }

    boolean isFloat() {
        return kind == 'f';
    }

    boolean isSigned() {
        return kind == 'i';
    }

    /** NumPy's name for the type, such as {@code <f4}. */
    String descriptor() {
        return (bytes == 1 ? "|" : "<") + kind + bytes;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
