package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.isa.Instruction;

/** A {@link Defines definition} applied to the lanes of a wave. The build generates a subclass for each name. */
abstract class LaneFunction extends Operation {
    static final int MOST_SOURCES = 8;

    private static final LaneSource UNUSED = LaneSource.constant(0);

    // Fields rather than an array, to spare each instruction a load and a bounds check for each source.
    final LaneSource source0;
    final LaneSource source1;
    final LaneSource source2;
    final LaneSource source3;
    final LaneSource source4;
    final LaneSource source5;
    final LaneSource source6;
    final LaneSource source7;
    final ScalarSource mask;
    final ScalarSource active;
    final int resultRow;
    final int flagSlot;
    final Mode mode;

    private final LaneBinding binding;

    LaneFunction(LaneBinding binding) {
        source0 = source(binding, 0);
        source1 = source(binding, 1);
        source2 = source(binding, 2);
        source3 = source(binding, 3);
        source4 = source(binding, 4);
        source5 = source(binding, 5);
        source6 = source(binding, 6);
        source7 = source(binding, 7);
        mask = binding.mask();
        active = binding.active();
        resultRow = binding.resultRow();
        flagSlot = binding.flagSlot();
        mode = binding.mode();
        this.binding = binding;
    }

    private static LaneSource source(LaneBinding binding, int index) {
        return index < binding.sources().size() ? binding.sources().get(index) : UNUSED;
    }

    @Override
    public final GangOperation inGang(Gang gang, Instruction instruction) {
        LaneFunction needed = Narrowing.of(this, binding, gang, instruction);
        return new GangFunction(gang, needed, needed.binding);
    }

    /** The name that it has in {@link Defines}. */
    abstract String name();

    /** The value for one lane, from the source dwords and bit 0 of the mask; 0 if there is none. */
    abstract long valueOf(int[] dwords, long maskBits);

    /** The flag for one lane; false if there is none. */
    abstract boolean flagOf(int[] dwords, long maskBits);

    /** The same function on other operands. */
    abstract LaneFunction bind(LaneBinding binding);

    abstract Signature signature();

    abstract boolean hasVectorLoop();

    /** Runs one of the loops on rows: the sources' dwords, then the result's. Returns the flags. */
    abstract long loop(boolean vector, int[][] rows, long activeLanes);
}
