package io.github.cdna4j.matrix;

import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.WaveByWave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Role;
import java.util.List;

/** An MFMA. Like every matrix instruction, it ignores EXEC. */
final class DenseOperation extends Operation {
    private static final List<Role> SOURCES = List.of(Role.SRC0, Role.SRC1, Role.SRC2, Role.SCALE_A, Role.SCALE_B);

    private final Source a;
    private final Source b;
    private final Accumulator accumulator;

    DenseOperation(Source a, Source b, Accumulator accumulator) {
        this.a = a;
        this.b = b;
        this.accumulator = accumulator;
    }

    @Override
    public void execute(Wave wave) {
        Stage stage = wave.workspace.get(Stage.SLOT);
        a.fetch(wave, stage.a);
        b.fetch(wave, stage.b);
        accumulator.multiply(wave, stage);
        accumulator.store(wave, stage.sums);
    }

    @Override
    public GangOperation inGang(Gang gang, Instruction instruction) {
        return new WaveByWave(this, instruction, SOURCES, List.of(Role.VDST));
    }
}
