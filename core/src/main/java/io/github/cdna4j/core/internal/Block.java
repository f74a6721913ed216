package io.github.cdna4j.core.internal;

import io.github.cdna4j.isa.Opcode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Instructions that run one after the other. Only the last may change the PC, the status or MODE. */
final class Block {
    /** Runs after which a block repays the compilation of its {@link Chains}. */
    private static final int HOT_AFTER = 30_000;

    /** The last runs before that, which show the parts that gain from patterns. */
    private static final int SAMPLED_RUNS = 64;

    final Step[] steps;
    private final long end;
    private final int vgprs;
    private final int agprs;

    /** The parts of the steps' operations. */
    private final Part[] parts;

    private final @Nullable List<Opcode> approximations;

    private volatile Operation @Nullable [] chains;

    // Racy by design: a lost update only delays or repeats some work.
    private int countdown = HOT_AFTER;
    private final int[] patternRuns;
    private @Nullable Set<Opcode> lastTold;

    Block(List<Step> steps) {
        List<Part> all = new ArrayList<>();
        List<Opcode> approximate = new ArrayList<>();
        int mostVgprs = 0;
        int mostAgprs = 0;
        for (Step step : steps) {
            all.addAll(step.parts);
            if (step.approximate) {
                approximate.add(step.site.instruction().opcode());
            }
            mostVgprs = Math.max(mostVgprs, step.vgprs);
            mostAgprs = Math.max(mostAgprs, step.agprs);
        }
        this.steps = steps.toArray(new Step[0]);
        this.end = steps.get(steps.size() - 1).site.nextPc();
        this.vgprs = mostVgprs;
        this.agprs = mostAgprs;
        this.approximations = approximate.isEmpty() ? null : approximate;
        this.parts = all.toArray(new Part[0]);
        this.patternRuns = new int[parts.length];
    }

    /** Runs every instruction, or those before the one that throws a {@link Trap}, which then is the wave's next. */
    void execute(Wave wave) {
        wave.provide(vgprs, agprs);
        wave.pc = end;
        Operation[] current = chains;
        int next = 0;
        try {
            if (current == null) {
                for (; next < parts.length; next++) {
                    if (!parts[next].ranOnPatterns(wave)) {
                        parts[next].runOnLanes(wave);
                    } else if (countdown < SAMPLED_RUNS) {
                        patternRuns[next]++;
                    }
                }
            } else {
                for (Operation chain : current) {
                    chain.execute(wave);
                }
            }
        } catch (Trap trap) {
            stopAt(wave, trap.part == Trap.NO_PART ? next : trap.part);
            throw trap;
        }
        wave.retired += steps.length;
        if (approximations != null) {
            tell(wave.group.approximations, approximations);
        }
        if (countdown > 0 && --countdown <= 0) {
            chain(wave.group.warmer);
        }
    }

    private void stopAt(Wave wave, int part) {
        int step = 0;
        for (int rest = part; rest >= steps[step].parts.size(); step++) {
            rest -= steps[step].parts.size();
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

    /** Waits for the warmer, since a routine that changes its form throws away the compiled code of its callers. */
    private void chain(@Nullable Warmer warmer) {
        if (warmer != null && warmer.isBusy()) {
            countdown = HOT_AFTER / 8;
            Arrays.fill(patternRuns, 0);
            return;
        }
        List<Part> links = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            links.add(patternRuns[i] > SAMPLED_RUNS / 4 ? parts[i] : parts[i].withoutPatterns());
        }
        chains = Chains.of(links);
    }
}
