package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.ScalarFile;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@link ScalarFunction} in a gang. It runs once if all active waves have the same sources, or else for each. */
final class GangScalarFunction extends GangOperation {
    private final ScalarFunction function;
    private final boolean readsScc;
    private final boolean writesScc;
    private final int resultDwords;

    /** For each dword of the sources, its slot; for a constant, {@link Wave#ZERO}. */
    private final int[] slots;

    /** The operands of a single wave, with the constants in place. */
    private final int[][] once;

    /** The operands of all waves, made on first use. */
    private int @Nullable [][] byWave;

    GangScalarFunction(ScalarFunction function) {
        Signature signature = function.signature();
        this.function = function;
        this.readsScc = signature.sources().contains(Signature.Kind.FLAG);
        this.writesScc = signature.hasFlag();
        this.resultDwords = signature.result().dwords();
        this.slots = new int[signature.sourceDwords()];
        this.once = new int[slots.length + resultDwords][1];
        ScalarSource[] sources = {function.source0, function.source1, function.source2};
        int source = 0;
        int next = 0;
        for (Signature.Kind kind : signature.sources()) {
            for (int dword = 0; dword < kind.dwords(); dword++, next++) {
                slots[next] = sources[source].isConstant() ? Wave.ZERO : sources[source].index() + dword;
                once[next][0] = (int) (sources[source].constant() >> Integer.SIZE * dword);
            }
            source += kind == Signature.Kind.FLAG ? 0 : 1;
        }
    }

    @Override
    public void execute(Gang gang) {
        ScalarFile scalars = gang.scalars;
        long active = gang.schedule.active;
        long scc = readsScc ? scalars.scc & active : 0;
        boolean uniform = scc == 0 || scc == active;
        for (int i = 0; i < slots.length && uniform; i++) {
            if (slots[i] != Wave.ZERO) {
                uniform = scalars.isUniform(slots[i]);
                once[i][0] = scalars.uniform(slots[i]);
            }
        }
        long flags = uniform ? runOnce(scalars, scc) : runForEach(gang, scc);
        if (writesScc) {
            scalars.scc = scalars.scc & ~active | flags & active;
        }
    }

    private long runOnce(ScalarFile scalars, long scc) {
        long flag = function.loop(once, scc == 0 ? 0 : 1, 1);
        for (int i = 0; i < resultDwords; i++) {
            scalars.set(function.resultSlot + i, once[slots.length + i][0]);
        }
        return -flag;
    }

    private long runForEach(Gang gang, long scc) {
        int[][] rows = byWave != null ? byWave : prepareRows(gang);
        for (int slot : slots) {
            gang.scalars.byWave(slot);
        }
        for (int i = 0; i < resultDwords; i++) {
            gang.scalars.toWrite(function.resultSlot + i);
        }
        return function.loop(rows, scc, gang.schedule.active);
    }

    /** A slot keeps its array for good. */
    private int[][] prepareRows(Gang gang) {
        int[][] rows = new int[once.length][];
        for (int i = 0; i < slots.length; i++) {
            rows[i] = gang.scalars.byWave(slots[i]);
            if (slots[i] == Wave.ZERO) {
                rows[i] = new int[gang.waves.length];
                Arrays.fill(rows[i], once[i][0]);
            }
        }
        for (int i = 0; i < resultDwords; i++) {
            rows[slots.length + i] = gang.scalars.byWave(function.resultSlot + i);
        }
        byWave = rows;
        return rows;
    }
}
