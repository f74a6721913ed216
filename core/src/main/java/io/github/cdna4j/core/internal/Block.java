package io.github.cdna4j.core.internal;

import io.github.cdna4j.isa.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Instructions that run one after the other. Only the last may change the PC, the status or MODE. */
final class Block {

    final Step[] steps;
    private final long end;
    final int vgprs;
    final int agprs;

    /** The parts of the steps' operations. */
    private final Operation[] parts;

    private final @Nullable List<Opcode> approximations;

    // Racy by design: a lost update only repeats some work.
    private @Nullable Set<Opcode> lastTold;

    Block(List<Step> steps) {
        List<Operation> all = new ArrayList<>();
        List<Opcode> approximate = new ArrayList<>();
        int mostVgprs = 0;
        int mostAgprs = 0;
        for (Step step : steps) {
            all.addAll(step.operation.parts());
            if (step.approximate) {
                approximate.add(step.site.instruction().opcode());
            }
            mostVgprs = Math.max(mostVgprs, step.vgprs);
            mostAgprs = Math.max(mostAgprs, step.agprs);
        }
        this.steps = steps.toArray(new Step[0]);
        this.end = steps.getLast().site.nextPc();
        this.vgprs = mostVgprs;
        this.agprs = mostAgprs;
        this.approximations = approximate.isEmpty() ? null : approximate;
        this.parts = all.toArray(new Operation[0]);
    }

    /** Runs every instruction, or those before the one that throws a {@link Trap}, which then is the wave's next. */
    void execute(Wave wave) {
        wave.provide(vgprs, agprs);
        wave.pc = end;
        int next = 0;
        try {
            for (; next < parts.length; next++) {
                parts[next].execute(wave);
            }
        } catch (Trap trap) {
            stopAt(wave, next);
            throw trap;
        }
        wave.retired += steps.length;
        if (approximations != null) {
            tell(wave.group.approximations, approximations);
        }
    }

    private void stopAt(Wave wave, int part) {
        int step = 0;
        for (int rest = part; rest >= steps[step].operation.parts().size(); step++) {
            rest -= steps[step].operation.parts().size();
            if (steps[step].approximate) {
                wave.group.approximations.add(steps[step].site.instruction().opcode());
            }
        }
        wave.pc = steps[step].site.pc();
        wave.retired += step;
    }

    @SuppressWarnings("ReferenceEquality") // An equal set is still another run's.
    private void tell(Set<Opcode> executed, List<Opcode> opcodes) {
        if (lastTold != executed) {
            executed.addAll(opcodes);
            lastTold = executed;
        }
    }
}
