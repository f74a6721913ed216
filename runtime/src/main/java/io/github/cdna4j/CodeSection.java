package io.github.cdna4j;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The machine code of one section, for disassembly. Immutable. */
public final class CodeSection {
    private final String name;
    private final long offset;
    private final byte[] bytes;
    private final NavigableMap<Long, String> symbols;

    CodeSection(String name, long offset, byte[] bytes, NavigableMap<Long, String> symbols) {
        this.name = name;
        this.offset = offset;
        this.bytes = bytes;
        this.symbols = Collections.unmodifiableNavigableMap(new TreeMap<>(symbols));
    }

    /** The section's name, such as {@code .text}. */
    public String name() {
        return name;
    }

    /** Where the section starts in its code object. Faults and findings count code offsets in the same way. */
    public long offset() {
        return offset;
    }

    /** A copy of the code. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** The names of the functions and labels in the section, by code offset. */
    public NavigableMap<Long, String> symbols() {
        return symbols;
    }
}
