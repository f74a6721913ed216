package io.github.cdna4j.decoder;

import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What the {@link Assembler} made of a text. Immutable. */
public final class Assembly {
    private final byte[] bytes;
    private final Map<String, Integer> labels;
    private final int[] origins;
    private final boolean hasKernelDescriptor;

    /** The origins are an offset and a line number for each instruction. */
    Assembly(byte[] bytes, Map<String, Integer> labels, int[] origins, boolean hasKernelDescriptor) {
        this.bytes = bytes;
        this.labels = Collections.unmodifiableMap(labels);
        this.origins = origins;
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

    /** A new map of the line, counted from 1, of each instruction and each line's data, by byte offset. */
    public NavigableMap<Integer, Integer> sourceLines() {
        NavigableMap<Integer, Integer> lines = new TreeMap<>();
        for (int i = 0; i < origins.length; i += 2) {
            lines.put(origins[i], origins[i + 1]);
        }
        return lines;
    }

    /** Whether the text has an {@code .amdhsa_kernel} block, and so expects the entry state that the block asks for. */
    public boolean hasKernelDescriptor() {
        return hasKernelDescriptor;
    }
}
