package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Target;

/** Turns text in LLVM's syntax into machine code. Thread-safe. */
public final class Assembler {
    private final Target target;

    private Assembler(Target target) {
        this.target = target;
    }

    /** The assembler of a target. */
    public static Assembler of(Target target) {
        return new Assembler(target);
    }

    /** Assembles a text, or throws {@link AssemblyException}. */
    public Assembly assemble(String text) {
        throw new UnsupportedOperationException("no tables yet for " + target);
    }
}
