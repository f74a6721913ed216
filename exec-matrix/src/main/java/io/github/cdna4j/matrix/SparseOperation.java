package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.WaveByWave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;
import java.util.List;

/** An SMFMAC. Each pair of elements of A is spread over four places of a dense A, as two 2-bit indices say. */
final class SparseOperation extends Operation {
    private final Product product;
    private final int firstRow;
    private final int indexRow;
    private final int firstIndexBit;
    private final Source b;
    private final Accumulator accumulator;

    SparseOperation(Instruction instruction, Product product) {
        this.product = product;
        this.firstRow = Wave.rowOf(instruction.register(Role.SRC0));
        this.indexRow = Wave.rowOf(instruction.register(Role.SRC2));
        // A set of indices has a bit for each dense item, and ABID has no more bits than choose among the sets.
        int set = instruction.modifier(Modifier.CBSZ) % 4 == 0 ? instruction.modifier(Modifier.ABID) : 0;
        this.firstIndexBit = set * product.a.items % Integer.SIZE;
        this.b = Source.of(instruction.register(Role.SRC1));
        this.accumulator =
                new Accumulator(instruction.register(Role.VDST), instruction.register(Role.VDST), product, false);
    }

    @Override
    public void execute(Wave wave) {
        Stage stage = wave.workspace.get(Stage.SLOT);
        b.fetch(wave, stage.b);
        stage.a.clearScales();
        stage.a.sparse = true;
        stage.a.use(stage.a.copy, 0);
        boolean leftOver = spread(wave, stage.a, false);
        accumulator.multiply(wave, stage);
        if (leftOver) {
            spread(wave, stage.a, true);
            stage.plain.multiply(product);
        }
        accumulator.store(wave, stage.sums);
    }

    /**
     * The guide asks that a pair's indices differ. Where they do not, its second element is left over.
     *
     * @param second whether to spread only what was left over
     * @return whether anything but zero was left over
     */
    private boolean spread(Wave wave, Input input, boolean second) {
        int bits = product.a.element.bits;
        long mask = (1L << bits) - 1;
        int[] indices = wave.rows[indexRow];
        long leftOver = 0;
        for (int pair = 0; pair < product.a.items / 4; pair++) {
            int[] packed = wave.rows[firstRow + product.a.lowRegister(2 * pair)];
            int[] low = input.copy[product.a.lowRegister(4 * pair)];
            int[] high = input.copy[product.a.highRegister(4 * pair + 3)];
            for (int lane = 0; lane < LANES; lane++) {
                int elements = packed[lane] >>> 2 * pair * bits;
                int firstIndex = indices[lane] >>> firstIndexBit + 4 * pair & 3;
                int secondIndex = indices[lane] >>> firstIndexBit + 4 * pair + 2 & 3;
                long secondElement = elements >>> bits & mask;
                long dense = second ? 0 : (elements & mask) << firstIndex * bits;
                int kept = second ? 0 : 1 << firstIndex;
                if ((firstIndex == secondIndex) == second) {
                    dense |= secondElement << secondIndex * bits;
                    kept |= 1 << secondIndex;
                } else {
                    leftOver |= secondElement;
                }
                // Four bytes fill one register, which is then both of these.
                high[lane] = (int) (dense >>> 32);
                low[lane] = (int) dense;
                input.kept[lane] = (pair == 0 ? 0 : input.kept[lane]) | kept << 4 * pair;
            }
        }
        return leftOver != 0;
    }

    @Override
    public GangOperation inGang(Gang gang, Instruction instruction) {
        return new WaveByWave(this, instruction, List.of(Role.values()), List.of(Role.VDST));
    }
}
