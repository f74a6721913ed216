package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.WaveStatus;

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
                runBlocks(wave, before + limit);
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

    private static void runBlocks(Wave wave, long stop) {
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
            block.execute(wave);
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

        if (observer != null) {
            observer.beforeInstruction(wave, step.site);
            step.announce(wave, observer);
        }
        wave.pc = step.site.nextPc();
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
        if (observer != null) {
            observer.afterInstruction(wave, step.site);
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
