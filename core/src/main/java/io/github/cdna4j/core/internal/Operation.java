package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.isa.Instruction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An instruction bound to its operands, ready to run. Threads share it, so it keeps no state beyond caches that are
 * safe under a race: working storage comes from the wave's {@link Workspace}.
 */
public abstract class Operation {
    /** Does nothing, and costs nothing in a run. */
    public static final Operation NONE = new Operation() {
        @Override
        public void execute(Wave wave) {}

        @Override
        public List<Operation> parts() {
            return List.of();
        }
    };

    /**
     * Runs the instruction, or throws {@link Trap} having changed nothing. The registers that the instruction names
     * exist. {@link Wave#pc} is meaningful only to an operation that {@link #endsBlock()}, where it is the address of
     * the next instruction.
     */
    public abstract void execute(Wave wave);

    /** Whether this reads {@link Wave#retired}, which is up to date only at the start of a block. */
    public boolean startsBlock() {
        return false;
    }

    /** Operations that do the same when run one after the other. A block runs these, to spare a level of calls. */
    public List<Operation> parts() {
        return List.of(this);
    }

    /**
     * The same operation for all active waves of a gang, or null if they must go their own ways to run it. Asked of each of
     * the {@link #parts()}.
     *
     * @param instruction the one that this is a part of
     */
    public @Nullable GangOperation inGang(Gang gang, Instruction instruction) {
        return null;
    }

    /** Whether running this may change the PC, the status or MODE. */
    public boolean endsBlock() {
        return false;
    }

    /**
     * Tells an observer of the memory accesses or the wait that {@link #execute} is about to make. Called only in
     * observed runs. Changes no state of the wave, and never traps.
     */
    public void announce(Wave wave, Site site, Observer observer) {}
}
