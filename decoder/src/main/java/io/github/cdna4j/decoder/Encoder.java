package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Instruction;

/** Turns instructions into machine code. */
public final class Encoder {
    private Encoder() {}

    /** The bytes of an instruction. */
    public static byte[] encode(Instruction instruction) {
        throw new UnsupportedOperationException("no tables yet");
    }
}
