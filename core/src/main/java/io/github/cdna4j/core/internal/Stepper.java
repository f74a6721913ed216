package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.StepResult.Outcome;
import io.github.cdna4j.core.Watchpoint;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.isa.Instruction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Advances a workgroup for the host. Where a method takes a null wave, the waves take turns. */
final class Stepper {
    private static final int REMEMBERED_STEPS = 1024;

    final Lifecycle lifecycle;
    final Stops stops;

    private final Group group;
    private boolean atBreakpoint;

    /** The instructions that the host has handed in, by PC, so that a loop is prepared once. */
    private @Nullable Step[] handedIn = new Step[0];

    private int handedInMode;

    Stepper(Group group) {
        this.group = group;
        this.lifecycle = new Lifecycle(group);
        this.stops = new Stops(group);
    }

    /** Executes one instruction: the given one, or else the one at the PC. */
    StepResult step(@Nullable Wave only, @Nullable Instruction instruction) {
        Wave wave = begin(only);
        long before = wave.retired;
        if (wave.status == WaveStatus.RUNNING) {
            if (instruction != null) {
                execute(wave, instruction);
            } else {
                stepOnce(wave);
            }
            endTurn(wave);
        }
        Outcome outcome = outcome(only, wave);
        if (outcome == null) {
            outcome = wave.status == WaveStatus.AT_BARRIER ? Outcome.AT_BARRIER : Outcome.RETIRED;
        }
        return result(outcome, wave, wave.retired - before);
    }

    StepResult run(@Nullable Wave only, long budget) {
        if (budget < 0) {
            throw new IllegalArgumentException("a budget cannot be negative, but this is " + budget);
        }
        Wave wave = begin(only);
        long executed = 0;
        Outcome outcome = outcome(only, wave);
        while (outcome == null) {
            if (executed == budget) {
                outcome = Outcome.BUDGET_SPENT;
            } else if (Thread.currentThread().isInterrupted()) {
                outcome = Outcome.INTERRUPTED;
            } else {
                wave = only != null ? only : group.currentWave();
                executed += takeTurn(wave, (int) Math.min(Group.TURN, budget - executed));
                endTurn(wave);
                outcome = outcome(only, wave);
            }
        }
        return result(outcome, wave, executed);
    }

    private Wave begin(@Nullable Wave only) {
        lifecycle.start();
        atBreakpoint = false;
        Wave wave = only != null ? only : group.currentWave();
        retry(wave);
        if (only == null) {
            // The host may have stepped other waves into a fault, or sent ended ones back to work.
            for (Wave other : group.waves) {
                retry(other);
                wave = wave.status != WaveStatus.RUNNING && other.status == WaveStatus.RUNNING ? other : wave;
            }
        }
        if (wave.status == WaveStatus.RUNNING) {
            group.giveTurn(wave.index());
        }
        return wave;
    }

    private static void retry(Wave wave) {
        if (wave.status == WaveStatus.FAULTED) {
            wave.setPc(wave.pc);
        }
    }

    private long takeTurn(Wave wave, int limit) {
        long before = wave.retired;
        if (stops.isEmpty()) {
            Interpreter.run(wave, limit);
            lifecycle.endIfPastCode(wave);
        } else {
            do {
                stepOnce(wave);
            } while (wave.status == WaveStatus.RUNNING
                    && !(atBreakpoint || stops.hasHit() || wave.yielding)
                    && wave.retired - before < limit);
        }
        return wave.retired - before;
    }

    private void stepOnce(Wave wave) {
        atBreakpoint = stops.breaks(wave);
        if (!atBreakpoint) {
            wave.yielding = false;
            try {
                Interpreter.execute(wave, Interpreter.codeOf(wave).step(wave.pc));
            } catch (Trap trap) {
                wave.fault = trap.at(wave);
                wave.status = WaveStatus.FAULTED;
            }
            lifecycle.endIfPastCode(wave);
        }
    }

    private void execute(Wave wave, Instruction instruction) {
        try {
            Interpreter.execute(wave, prepare(wave, instruction));
        } catch (Trap trap) {
            wave.fault = trap.at(wave, Printer.print(instruction));
            wave.status = WaveStatus.FAULTED;
        }
    }

    private Step prepare(Wave wave, Instruction instruction) {
        if (handedIn.length == 0 || handedInMode != wave.mode) {
            handedIn = new Step[REMEMBERED_STEPS];
            handedInMode = wave.mode;
        }
        int place = (int) (wave.pc >>> 2) & REMEMBERED_STEPS - 1;
        Step step = handedIn[place];
        if (step == null
                || step.site.pc() != wave.pc
                || !step.site.instruction().equals(instruction)) {
            // The PC is the host's own, but observers index tables by the offset.
            int codeOffset = (int) (wave.pc - group.codeAddress()) & 0xff_fffc;
            step = new Step(new Site(instruction, wave.pc, codeOffset), new Mode(wave.mode));
            handedIn[place] = step;
        }
        return step;
    }

    private void endTurn(Wave wave) {
        if (atBreakpoint) {
            return;
        }
        if (wave.status != WaveStatus.RUNNING) {
            // A faulted wave holds back the barrier and the end.
            for (Wave other : group.waves) {
                if (other.status == WaveStatus.FAULTED) {
                    group.giveTurn(other.index());
                }
            }
        }
        group.passTurn();
    }

    /** Why a run must return now, or null. */
    private @Nullable Outcome outcome(@Nullable Wave only, Wave wave) {
        if (wave.status == WaveStatus.FAULTED) {
            return Outcome.FAULTED;
        }
        if (atBreakpoint || stops.hasHit()) {
            return atBreakpoint ? Outcome.BREAKPOINT : Outcome.WATCHPOINT;
        }
        if (only == null) {
            return group.hasEnded() ? Outcome.ENDED : null;
        }
        if (wave.status == WaveStatus.RUNNING) {
            return null;
        }
        return wave.status == WaveStatus.ENDED ? Outcome.ENDED : Outcome.AT_BARRIER;
    }

    private StepResult result(Outcome outcome, Wave wave, long executed) {
        Optional<Watchpoint.Hit> hit = stops.takeHit();
        return new StepResult(outcome, wave, executed, outcome == Outcome.WATCHPOINT ? hit : Optional.empty());
    }
}
