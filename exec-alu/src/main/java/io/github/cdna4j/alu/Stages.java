package io.github.cdna4j.alu;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.core.internal.LaneSource.constant;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds one operation out of {@link LaneFunction}s that hand their results on in temporary rows. A value is a list of
 * dwords, low first. No register changes until a value is {@linkplain #store stored}, so a stage always sees the
 * instruction's sources as they were. Each stage computes the active lanes only.
 */
final class Stages {
    private static final int NO_ROW = -1;

    private final Mode mode;
    private final List<Stage> stages = new ArrayList<>();
    private ScalarSource active = LaneBinding.EXEC;
    private int nextRow = Wave.FIRST_TEMPORARY;

    /** A function that may yet be pointed at the destination, or an operation that is bound already. */
    private static final class Stage {
        private final Operation operation;
        private final @Nullable LaneBinding binding;
        private final List<LaneSource> result;
        private int storedRow = NO_ROW;

        Stage(Operation operation, @Nullable LaneBinding binding, List<LaneSource> result) {
            this.operation = operation;
            this.binding = binding;
            this.result = result;
        }

        boolean mayRead(int row) {
            return binding == null || anyReads(binding.sources(), row);
        }

        Operation bind() {
            if (binding == null) {
                return operation;
            }
            int row = storedRow == NO_ROW ? binding.resultRow() : storedRow;
            return ((LaneFunction) operation)
                    .bind(new LaneBinding(
                            binding.sources(),
                            binding.mask(),
                            row,
                            binding.flagSlot(),
                            binding.active(),
                            binding.mode()));
        }
    }

    Stages(Mode mode) {
        this.mode = mode;
    }

    /** Makes other lanes than those of EXEC the active ones, for the stages that follow. */
    void restrictTo(ScalarSource lanes) {
        active = lanes;
    }

    /** Applies a definition whose result is one dword. */
    LaneSource apply(String name, LaneSource... sources) {
        return apply(name, List.of(sources)).get(0);
    }

    /** Applies a definition that has no mask and no flag. If all sources are constants, so is the result. */
    List<LaneSource> apply(String name, List<LaneSource> sources) {
        int[][] rows = new int[LaneFunction.MOST_SOURCES + 2][];
        for (int i = 0; i < sources.size(); i++) {
            int[] lanes = sources.get(i).constantLanes();
            if (lanes == null) {
                return apply(name, sources, LaneBinding.NO_MASK, 0);
            }
            rows[i] = lanes;
        }
        LaneFunction function = checked(name, sources);
        int end = sources.size() + function.signature().result().dwords();
        for (int i = sources.size(); i < end; i++) {
            rows[i] = new int[LANES];
        }
        function.bind(new LaneBinding(sources, LaneBinding.NO_MASK, nextRow, 0, active, mode))
                .loop(false, rows, -1L);
        List<LaneSource> folded = new ArrayList<>();
        for (int i = sources.size(); i < end; i++) {
            folded.add(constant(rows[i]));
        }
        return folded;
    }

    /** Applies a definition that may read a mask and write flags. The result is empty if there are only flags. */
    List<LaneSource> apply(String name, List<LaneSource> sources, ScalarSource mask, int flagSlot) {
        LaneFunction function = checked(name, sources);
        int dwords = function.signature().result().dwords();
        int row = temporaries(dwords);
        List<LaneSource> result = rows(row, dwords);
        stages.add(new Stage(function, new LaneBinding(sources, mask, row, flagSlot, active, mode), result));
        return result;
    }

    private static LaneFunction checked(String name, List<LaneSource> sources) {
        LaneFunction function = Definitions.lanes(name);
        int dwords = function.signature().sourceDwords();
        if (dwords != sources.size()) {
            throw new IllegalArgumentException(name + " takes " + dwords + " dwords, not " + sources.size());
        }
        return function;
    }

    /** Adds an operation of any kind. */
    void add(Operation operation) {
        stages.add(new Stage(operation, null, List.of()));
    }

    /** Reserves consecutive rows, of the {@link Wave#TEMPORARY_ROWS} that there are, and returns the first. */
    int temporaries(int count) {
        if (nextRow + count > Wave.FIRST_TEMPORARY + Wave.TEMPORARY_ROWS) {
            throw new IllegalStateException("the stages need more temporary rows than a wave has");
        }
        nextRow += count;
        return nextRow - count;
    }

    static List<LaneSource> rows(int first, int count) {
        List<LaneSource> rows = new ArrayList<>();
        for (int row = first; row < first + count; row++) {
            rows.add(LaneSource.row(row));
        }
        return rows;
    }

    /**
     * Writes a value to consecutive registers, and uses it up. A stage writes its part there directly if nothing reads
     * what it would overwrite.
     */
    void store(int firstRow, List<LaneSource> value) {
        List<LaneSource> dwords = new ArrayList<>();
        for (LaneSource dword : value) {
            dwords.add(producerOf(dword) < 0 ? copy(dword) : dword);
        }
        for (int i = 0; i < dwords.size(); ) {
            int producer = producerOf(dwords.get(i));
            if (!canWriteDirectly(producer, firstRow + i, dwords.subList(i, dwords.size()))) {
                copy(dwords.get(i));
                producer = stages.size() - 1;
            }
            stages.get(producer).storedRow = firstRow + i;
            i += stages.get(producer).result.size();
        }
    }

    /** A dword as it is now, whatever is stored later. */
    LaneSource copy(LaneSource dword) {
        return apply("v_mov_b32", List.of(dword), LaneBinding.NO_MASK, 0).get(0);
    }

    private int producerOf(LaneSource dword) {
        int index = stages.size() - 1;
        while (index >= 0 && !stages.get(index).result.contains(dword)) {
            index--;
        }
        return index;
    }

    private boolean canWriteDirectly(int producer, int row, List<LaneSource> remaining) {
        Stage stage = stages.get(producer);
        int dwords = stage.result.size();
        if (stage.binding == null
                || dwords > remaining.size()
                || !remaining.subList(0, dwords).equals(stage.result)) {
            return false;
        }
        for (int i = 0; i < dwords; i++) {
            int temporary = stage.binding.resultRow() + i;
            if (anyReads(remaining.subList(dwords, remaining.size()), temporary)) {
                return false;
            }
            for (Stage later : stages.subList(producer + 1, stages.size())) {
                if (later.mayRead(row + i) || later.mayRead(temporary)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean anyReads(List<LaneSource> sources, int row) {
        for (LaneSource source : sources) {
            if (source.row() == row) {
                return true;
            }
        }
        return false;
    }

    /** The stages as one operation: a lone stage is that operation itself. */
    Operation build() {
        Operation[] bound = new Operation[stages.size()];
        for (int i = 0; i < bound.length; i++) {
            bound[i] = stages.get(i).bind();
        }
        return bound.length == 1 ? bound[0] : new Sequence(bound);
    }

    private static final class Sequence extends Operation {
        private final Operation[] operations;

        private Sequence(Operation[] operations) {
            this.operations = operations;
        }

        @Override
        public void execute(Wave wave) {
            for (Operation operation : operations) {
                operation.execute(wave);
            }
        }

        @Override
        public List<Operation> parts() {
            return List.of(operations);
        }
    }
}
