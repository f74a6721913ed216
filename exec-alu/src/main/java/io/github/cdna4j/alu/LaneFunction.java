package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Footprint;
import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.RowSet;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Operand.Register;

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

    // For Lessons, where in a hot block they are constants.
    final int sourceCount;
    final int resultDwords;
    final boolean takesMask;
    final boolean hasFlag;
    final boolean needsOrder;

    private final LaneBinding binding;
    private final Lessons lessons = new Lessons();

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
        Signature signature = signature();
        Linearity linearity = Linearity.of(name());
        sourceCount = binding.sources().size();
        resultDwords = signature.result().dwords();
        takesMask = signature.sources().contains(Signature.Kind.FLAG);
        hasFlag = signature.hasFlag();
        needsOrder = linearity == Linearity.WIDE || linearity == Linearity.MONOTONE;
    }

    private static LaneSource source(LaneBinding binding, int index) {
        return index < binding.sources().size() ? binding.sources().get(index) : UNUSED;
    }

    final RowSet reads() {
        int[] rows = new int[sourceCount];
        for (int i = 0; i < sourceCount; i++) {
            rows[i] = binding.sources().get(i).row();
        }
        return RowSet.of(rows);
    }

    @Override
    public final Footprint footprint() {
        RowSet reads = reads();
        RowSet writes = RowSet.range(resultRow, resultDwords);
        if (active.index() != Register.EXEC) {
            return new Footprint(reads.union(writes), writes, null);
        }
        boolean mayBeKnown = sourceCount <= Lesson.MOST_SOURCES && (resultDwords == 0 || RowSet.isVgpr(resultRow));
        for (LaneSource source : binding.sources()) {
            mayBeKnown &= source.mayBeKnown();
        }
        return new Footprint(reads, writes, mayBeKnown ? reads : null);
    }

    @Override
    public final boolean executeOnPatterns(Wave wave) {
        return lessons.execute(this, wave);
    }

    /** The name that it has in {@link Defines}. */
    abstract String name();

    /** The value for one lane, from the first five source dwords and bit 0 of the mask; 0 if there is none. */
    abstract long valueOf(int a, int b, int c, int d, int e, long maskBits);

    /** The flag for one lane; false if there is none. */
    abstract boolean flagOf(int a, int b, int c, int d, int e, long maskBits);

    /** The same function on other operands. */
    abstract LaneFunction bind(LaneBinding binding);

    abstract Signature signature();

    /** Runs one of the loops on rows: the sources' dwords, then the result's. Returns the flags. */
    abstract long loop(boolean vector, int[][] rows, long activeLanes);
}
