package io.github.cdna4j.core.internal;

import io.github.cdna4j.isa.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Instructions that run one after the other. Only the last may change the PC, the status or MODE. */
final class Block {
    final Step[] steps;

    /** The steps' operations, without those that do nothing. */
    final Operation[] operations;

    final long end;
    final int vgprs;
    final int agprs;
    private final List<Opcode> approximations;
    private @Nullable Set<Opcode> lastTold;

    Block(List<Step> steps) {
        List<Operation> working = new ArrayList<>();
        List<Opcode> approximate = new ArrayList<>();
        int mostVgprs = 0;
        int mostAgprs = 0;
        for (Step step : steps) {
            if (step.operation != Operation.NONE) {
                working.add(step.operation);
            }
            if (step.approximate) {
                approximate.add(step.site.instruction().opcode());
            }
            mostVgprs = Math.max(mostVgprs, step.vgprs);
            mostAgprs = Math.max(mostAgprs, step.agprs);
        }
        this.steps = steps.toArray(new Step[0]);
        this.operations = working.toArray(new Operation[0]);
        this.end = steps.get(steps.size() - 1).site.nextPc();
        this.vgprs = mostVgprs;
        this.agprs = mostAgprs;
        this.approximations = approximate;
    }

    /** Adds the block's approximate opcodes to a set, unless it did so last time. */
    @SuppressWarnings("ReferenceEquality") // An equal set is still another run's.
    void noteApproximations(Set<Opcode> executed) {
        if (!approximations.isEmpty() && lastTold != executed) {
            executed.addAll(approximations);
            lastTold = executed;
        }
    }

    /** How many steps come before one of the {@link #operations}. */
    int stepsBefore(int operation) {
        int step = 0;
        for (int passed = 0; steps[step].operation == Operation.NONE || passed++ < operation; ) {
            step++;
        }
        return step;
    }
}
