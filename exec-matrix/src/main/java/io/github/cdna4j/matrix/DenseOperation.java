package io.github.cdna4j.matrix;

import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Wave;

/** An MFMA. Like every matrix instruction, it ignores EXEC. */
final class DenseOperation extends Operation {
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
}
