package io.github.cdna4j.decoder;

import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;

/** What the {@link Assembler} made of a text. Immutable. */
public final class Assembly {
    private final byte[] bytes;
    private final Map<String, Integer> labels;
    private final NavigableMap<Integer, Integer> sourceLines;
    private final boolean hasKernelDescriptor;

    Assembly(
            byte[] bytes,
            Map<String, Integer> labels,
            NavigableMap<Integer, Integer> sourceLines,
            boolean hasKernelDescriptor) {
        this.bytes = bytes;
        this.labels = Collections.unmodifiableMap(labels);
        this.sourceLines = Collections.unmodifiableNavigableMap(sourceLines);
        this.hasKernelDescriptor = hasKernelDescriptor;
    }

    /** A copy of the machine code. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** Each label's byte offset, by its name as it was defined, in the order of the text. */
    public Map<String, Integer> labels() {
        return labels;
    }

    /** Each instruction's line in the text, counted from 1, by its byte offset. */
    public NavigableMap<Integer, Integer> sourceLines() {
        return sourceLines;
    }

    /** Whether the text has an {@code .amdhsa_kernel} block, and so expects the entry state that the block asks for. */
    public boolean hasKernelDescriptor() {
        return hasKernelDescriptor;
    }
}
