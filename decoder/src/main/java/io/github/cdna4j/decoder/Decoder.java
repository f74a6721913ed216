package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;

/** Turns machine code into instructions. Thread-safe. */
public final class Decoder {
    private final Target target;

    private Decoder(Target target) {
        this.target = target;
    }

    /** The decoder of a target. */
    public static Decoder of(Target target) {
        return new Decoder(target);
    }

    /** Decodes the instruction that starts at {@code words[index]}, or throws {@link DecodeException}. */
    public Instruction decode(int[] words, int index) {
        throw new UnsupportedOperationException("no tables yet for " + target);
    }

    /** Decodes the instruction that starts at {@code bytes[offset]}, or throws {@link DecodeException}. */
    public Instruction decode(byte[] bytes, int offset) {
        throw new UnsupportedOperationException("no tables yet for " + target);
    }
}
