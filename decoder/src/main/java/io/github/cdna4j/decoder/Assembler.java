package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Target;
import java.util.List;
import java.util.Map;

/** Turns text in LLVM's syntax into machine code. Thread-safe. docs/assembly.md has the syntax and its limits. */
public final class Assembler {
    /** Each pass after the second resolves one more step of symbols that are defined through later ones. */
    private static final int MOST_PASSES = 6;

    private final InstructionAssembler instructions;

    private Assembler(Target target) {
        this.instructions = new InstructionAssembler(target);
    }

    /** The assembler of a target. */
    public static Assembler of(Target target) {
        return new Assembler(target);
    }

    /**
     * Assembles a text.
     *
     * @throws AssemblyException at the first mistake, or if the text passes a limit
     */
    public Assembly assemble(String text) {
        if (text.length() > Budget.MAX_TEXT_CHARS) {
            throw new AssemblyException(
                    1, 1, "the text is longer than the limit of " + Budget.MAX_TEXT_CHARS + " characters");
        }
        Budget budget = new Budget();
        List<Line> lines = Line.split(text, budget);
        Map<String, Value> lookahead = Map.of();
        for (int passes = 1; ; passes++) {
            Symbols symbols = new Symbols(lookahead);
            Pass pass = new Pass(instructions, budget, symbols);
            pass.run(lines);
            if (symbols.unresolved() == 0) {
                return pass.result();
            }
            if (passes == MOST_PASSES || !symbols.hasLearnt()) {
                throw symbols.unresolvedError();
            }
            lookahead = symbols.values();
        }
    }
}
