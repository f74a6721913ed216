package io.github.cdna4j.core.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A program's steps and blocks for one value of MODE, by address. Threads fill it without locks: entries are
 * immutable, so a race only prepares one twice.
 */
final class PreparedCode {
    private static final int LONGEST_BLOCK = 512;

    private final Program program;
    private final Mode mode;
    private final @Nullable Step[] steps;
    private final @Nullable Block[] blocks;

    PreparedCode(Program program, Mode mode) {
        this.program = program;
        this.mode = mode;
        this.steps = new Step[program.dwords()];
        this.blocks = new Block[program.dwords()];
    }

    boolean serves(Program otherProgram, int otherMode) {
        return program == otherProgram && mode.bits() == (otherMode & Mode.PREPARING_BITS);
    }

    /** The instruction at an address, or the {@link Trap} that it raises. */
    Step step(long pc) {
        int index = program.indexOf(pc);
        Step step = steps[index];
        if (step == null) {
            step = new Step(program.decode(pc), mode);
            steps[index] = step;
        }
        return step;
    }

    /** The block that starts at an address, or the {@link Trap} that its first instruction raises. */
    Block block(long pc) {
        int index = program.indexOf(pc);
        Block block = blocks[index];
        if (block == null) {
            block = collect(step(pc));
            blocks[index] = block;
        }
        return block;
    }

    private Block collect(Step first) {
        List<Step> collected = new ArrayList<>(List.of(first));
        for (Step last = first; !last.operation.endsBlock() && collected.size() < LONGEST_BLOCK; ) {
            try {
                last = step(last.site.nextPc());
            } catch (Trap raisedWhenReached) {
                break;
            }
            if (last.operation.startsBlock()) {
                break;
            }
            collected.add(last);
        }
        return new Block(collected);
    }
}
