package io.github.cdna4j.core;

import java.util.Optional;

/**
 * What a step or a run did.
 *
 * @param outcome why it returned
 * @param wave the wave that ran last, or that met the breakpoint
 * @param instructions how many instructions it executed
 * @param hit the access that met a watchpoint, if one did
 */
public record StepResult(Outcome outcome, Wavefront wave, long instructions, Optional<Watchpoint.Hit> hit) {
    /** Why a step or a run returned. */
    public enum Outcome {
        /** The step executed its instruction. */
        RETIRED,
        /** The wave waits at a barrier for others. */
        AT_BARRIER,
        /** The wave has ended; or, if the workgroup was stepped or run, every wave has. */
        ENDED,
        /** The wave's next instruction faulted, and changed nothing. */
        FAULTED,
        /** The wave's next instruction has a breakpoint. */
        BREAKPOINT,
        /** The wave's last instruction touched a watched range. */
        WATCHPOINT,
        /** The run executed as many instructions as it was allowed. */
        BUDGET_SPENT,
        /** The thread is interrupted. Its flag stays set. */
        INTERRUPTED
    }

    /** Whether stepping on is pointless unless something changes: the outcome is an end or a fault. */
    public boolean isFinal() {
        return outcome == Outcome.ENDED || outcome == Outcome.FAULTED;
    }

    /** The wave's fault, if it has one now. */
    public Optional<Fault> fault() {
        return wave.fault();
    }

    @Override
    public String toString() {
        return outcome + " after " + instructions + " instructions, " + wave;
    }
}
