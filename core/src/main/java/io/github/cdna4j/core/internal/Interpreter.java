package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.WaveStatus;
import org.jspecify.annotations.Nullable;

/** Runs a wave: a block at a time, or an instruction at a time when it is observed. */
public final class Interpreter {
    private Interpreter() {}

    /**
     * Runs a wave until it stops running or yields, for at most so many instructions. It may return sooner, at the end
     * of a block, but not before it has executed one instruction or faulted.
     *
     * @return how many instructions were executed
     */
    public static int run(Wave wave, int limit) {
        long before = wave.retired;
        wave.yielding = false;
        try {
            if (wave.group.observer == null) {
                runBlocks(wave, before + limit, null);
            } else if (wave.group.observer instanceof Auditor auditor) {
                runBlocks(wave, before + limit, auditor);
            }
            if (wave.retired == before) {
                runSteps(wave, before + limit);
            }
        } catch (Trap trap) {
            wave.fault = trap.at(wave);
            wave.status = WaveStatus.FAULTED;
        }
        return (int) (wave.retired - before);
    }

    private static void runBlocks(Wave wave, long stop, @Nullable Auditor auditor) {
        PreparedCode code = codeOf(wave);
        int mode = wave.mode;
        while (wave.status == WaveStatus.RUNNING && !wave.yielding && wave.retired < stop) {
            if (wave.mode != mode) {
                code = codeOf(wave);
                mode = wave.mode;
            }
            Block block = code.block(wave.pc);
            if (wave.retired + block.steps.length > stop) {
                return;
            }
            if (auditor == null) {
                block.execute(wave);
            } else {
                audit(wave, block, auditor);
            }
        }
    }

    private static void audit(Wave wave, Block block, Auditor auditor) {
        Step[] steps = block.steps;
        wave.provide(block.vgprs, block.agprs);
        for (int next = 0; next < steps.length; ) {
            Step step = steps[next];
            int passed = step.isQuiet ? auditor.pass(wave, steps, next) : 0;
            if (passed == 0) {
                observe(wave, step, auditor, step.isAudited);
                next++;
            }
            for (; passed > 0; passed--) {
                perform(wave, steps[next++]);
            }
        }
    }

    private static void runSteps(Wave wave, long stop) {
        while (wave.status == WaveStatus.RUNNING && !wave.yielding && wave.retired < stop) {
            execute(wave, codeOf(wave).step(wave.pc));
        }
    }

    static void execute(Wave wave, Step step) {
        Observer observer = wave.group.observer;
        wave.provide(step.vgprs, step.agprs);
        if (observer == null) {
            perform(wave, step);
        } else {
            observe(wave, step, observer, true);
        }
    }

    private static void observe(Wave wave, Step step, Observer observer, boolean announces) {
        observer.beforeInstruction(wave, step.site);
        if (announces) {
            step.announce(wave, observer);
        }
        perform(wave, step);
        observer.afterInstruction(wave, step.site);
    }

    private static void perform(Wave wave, Step step) {
        wave.pc = step.nextPc;
        try {
            step.operation.execute(wave);
        } catch (Trap trap) {
            wave.pc = step.site.pc();
            throw trap;
        }

        wave.retired++;
        if (step.approximate) {
            wave.group.approximations.add(step.site.instruction().opcode());
        }
    }

    static PreparedCode codeOf(Wave wave) {
        PreparedCode code = wave.code;
        if (code == null || !code.serves(wave.group.program(), wave.mode)) {
            code = wave.group.program().preparedFor(wave.mode);
            wave.code = code;
        }
        return code;
    }
}
