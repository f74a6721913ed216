package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.VectorTier;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Chooses the form of one kind of arithmetic. */
final class MatrixTier extends VectorTier {
    /** The plain form takes microseconds, so it soon costs more than warming the other. */
    private static final int HOT_AFTER = 2000;

    private static final MatrixTier[] TIERS = create();

    private final Arithmetic arithmetic;
    private @Nullable Rehearsal rehearsal;

    private MatrixTier(Arithmetic arithmetic) {
        super(HOT_AFTER);
        this.arithmetic = arithmetic;
    }

    private static MatrixTier[] create() {
        Arithmetic[] kinds = Arithmetic.values();
        MatrixTier[] tiers = new MatrixTier[kinds.length];
        for (Arithmetic kind : kinds) {
            tiers[kind.ordinal()] = new MatrixTier(kind);
        }
        return tiers;
    }

    static MatrixTier of(Arithmetic arithmetic) {
        return TIERS[arithmetic.ordinal()];
    }

    @Override
    protected void rehearse(boolean vector, int round) {
        if (rehearsal == null) {
            rehearsal = new Rehearsal(arithmetic);
        }
        rehearsal.run(vector, round);
    }

    /**
     * Vector code is slow until it is compiled, and the JIT counts calls as well as turns of loops, so most rounds use
     * the least depth. Elements have many digits or few, so that both the rounding and the exact loops run.
     */
    private static final class Rehearsal {
        private static final int REGISTERS = 2;

        private final Stage stage = new Stage();
        private final int[][] registers = new int[2 * REGISTERS][LANES];
        private final Product small;
        private final Product large;

        Rehearsal(Arithmetic arithmetic) {
            Element element = switch (arithmetic) {
                case DOUBLE -> Element.F64;
                case SINGLE -> Element.F32;
                case INTEGER -> Element.I8;
                case FUSED -> Element.F16;
                case PAIRED -> Element.BF8;
            };
            small = new Product(new MatrixShape(16, 4, 1), element, element, false, false);
            MatrixShape shape = new MatrixShape(32, element == Element.F32 ? 2 : 4, 1);
            large = element == Element.F64 ? small : new Product(shape, element, element, false, false);
            int tops = element.bits == Byte.SIZE ? -1 : 0xff00_ff00;
            SplittableRandom random = new SplittableRandom(0);
            for (int register = 0; register < REGISTERS; register++) {
                for (int lane = 0; lane < LANES; lane++) {
                    // Read as any of these types, both patterns are finite; the second has only powers of two.
                    registers[register][lane] = random.nextInt() & 0xbbb7_bbb7 | 0x0001_0001;
                    registers[REGISTERS + register][lane] = (random.nextInt() & 0x8888_8888 | 0x3030_3030) & tops;
                }
            }
        }

        void run(boolean vector, int round) {
            Product product = round % 16 < 2 ? large : small;
            stage.a.use(registers, round % 2 * REGISTERS);
            stage.b.use(registers, round % 2 * REGISTERS);
            Arrays.fill(stage.sums, 0, 2 * product.results(), 0);
            if (!vector || !stage.vector().tryMultiply(product)) {
                stage.plain.multiply(product);
            }
        }
    }
}
