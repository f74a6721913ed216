package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.isa.Instruction;
import java.util.List;

/** A {@link Defines definition} applied to scalar registers. The build generates a subclass for each name. */
abstract class ScalarFunction extends Operation {
    private static final ScalarSource UNUSED = ScalarSource.constant(0);

    final ScalarSource source0;
    final ScalarSource source1;
    final ScalarSource source2;
    final int resultSlot;

    ScalarFunction(List<ScalarSource> sources, int resultSlot) {
        this.source0 = sources.isEmpty() ? UNUSED : sources.get(0);
        this.source1 = sources.size() > 1 ? sources.get(1) : UNUSED;
        this.source2 = sources.size() > 2 ? sources.get(2) : UNUSED;
        this.resultSlot = resultSlot;
    }

    /**
     * The same function on other operands.
     *
     * @param sources one for each parameter but a boolean, which reads SCC
     * @param resultSlot the scalar slot of the value, or of its low dword
     */
    abstract ScalarFunction bind(List<ScalarSource> sources, int resultSlot);

    abstract Signature signature();

    /** Runs the function for some of a gang's waves, on rows that hold each wave's sources and then its result. Returns SCC. */
    abstract long loop(int[][] rows, long scc, long waves);

    @Override
    public final GangOperation inGang(Gang gang, Instruction instruction) {
        return new GangScalarFunction(this);
    }
}
