package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Instruction;

/** Turns instructions into text. */
public final class Printer {
    private Printer() {}

    /** The instruction as llvm-mc prints it. */
    public static String print(Instruction instruction) {
        throw new UnsupportedOperationException("no tables yet");
    }
}
