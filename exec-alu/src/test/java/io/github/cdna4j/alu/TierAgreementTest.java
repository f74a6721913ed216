package io.github.cdna4j.alu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.ScalarSource;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every vector loop and every wide loop gives the bits of its plain loop, on any data, EXEC and MODE. */
class TierAgreementTest {
    private static final int ROUNDS = 60;
    private static final int WAVES = 3;
    private static final int KINDS_OF_DATA = 6;
    private static final int[] EDGES = {
        0,
        1,
        -1,
        31,
        32,
        63,
        64,
        0x7fff,
        0x8000,
        0xffff,
        0x3ff,
        0x400,
        0x7bff,
        0x7c00,
        0x7c01,
        0xfe00,
        0x7f_ffff,
        0x80_0000,
        0x3f80_0000,
        0x4f00_0000,
        0x4f7f_ffff,
        0x4f80_0000,
        0xcf00_0000,
        0x7f7f_ffff,
        0x7f80_0000,
        0x7f80_0001,
        0xffc0_0000,
        0x7ff0_0000,
        0x7ff8_0000,
        0x41e0_0000,
        0x3810_0000,
        0x47ef_ffff,
        Integer.MIN_VALUE,
        Integer.MAX_VALUE
    };

    private static Stream<String> definitions() throws IOException {
        return Resources.readLines(Resources.getResource(Definitions.class, "derived.tsv"), UTF_8).stream();
    }

    private static String nameIn(String line) {
        return line.substring(0, line.indexOf('\t'));
    }

    private static List<String> vectorised() throws IOException {
        return definitions()
                .filter(line -> line.contains("\tvector"))
                .map(TierAgreementTest::nameIn)
                .toList();
    }

    @Test
    void commonOpcodesHaveVectorLoops() throws IOException {
        assertThat(vectorised())
                .contains("v_mov_b32", "v_add_u32", "v_and_b32", "v_lshlrev_b32", "v_mul_lo_u32", "v_cndmask_b32")
                .contains("v_add_co_u32", "v_cmp_lt_u32", "v_lshl_add_u64", "v_mad_u64_u32", "v_lshlrev_b64")
                .contains("v_add_f32", "v_mul_f32", "v_fma_f32", "v_max_f32", "v_cmp_lt_f32", "v_exp_f32")
                .contains("v_fma_f64", "v_add_f16", "v_cvt_f32_f16", "v_cvt_f16_f32", "v_cvt_f32_u32");
    }

    @TestFactory
    Stream<DynamicTest> bothLoopsAgree() throws IOException {
        return vectorised().stream().map(name -> DynamicTest.dynamicTest(name, () -> compareLoops(name)));
    }

    private static void compareLoops(String name) {
        SplittableRandom random = new SplittableRandom(name.hashCode());
        for (int round = 0; round < ROUNDS; round++) {
            Mode mode = new Mode(round % 4 == 0 ? random.nextInt() : random.nextInt() & ~0xf);
            ScalarSource mask = ScalarSource.constant(random.nextLong());
            LaneFunction function =
                    Definitions.lanes(name).bind(new LaneBinding(List.of(), mask, 0, 0, LaneBinding.EXEC, mode));
            // With few active lanes, even wild data often stays in the vector loop.
            long active = round % 5 < 2 ? -1 : random.nextLong() & (round % 5 < 4 ? random.nextLong() : -1);
            int[][] plain = rows(random, round % KINDS_OF_DATA);
            int[][] vector = Arrays.stream(plain).map(int[]::clone).toArray(int[][]::new);
            if (round % 7 == 0) {
                overlapResultWithSource(function, plain);
                overlapResultWithSource(function, vector);
            }

            assertThat(function.loop(true, vector, active))
                    .as("flags of %s in round %d", name, round)
                    .isEqualTo(function.loop(false, plain, active));
            for (int row = 0; row < plain.length; row++) {
                assertThat(Arrays.mismatch(vector[row], plain[row]))
                        .as("the first lane that differs in row %d of %s in round %d", row, name, round)
                        .isEqualTo(-1);
            }
        }
    }

    @TestFactory
    Stream<DynamicTest> wideLoopsAgreeWithThoseOfAWave() throws IOException {
        return definitions()
                .filter(line -> !line.endsWith("scalar"))
                .map(TierAgreementTest::nameIn)
                .map(name -> DynamicTest.dynamicTest(name, () -> compareWideLoops(name)));
    }

    private static void compareWideLoops(String name) {
        SplittableRandom random = new SplittableRandom(name.hashCode());
        LaneFunction prototype = Definitions.lanes(name);
        int sources = prototype.signature().sourceDwords();
        for (int uniform : new int[] {0, random.nextInt(1 << sources)}) {
            WideTier tier = WideTier.of(prototype, uniform);
            for (int round = 0; round < ROUNDS / 4; round++) {
                Batch batch = batch(random, round, uniform);
                boolean vector = prototype.hasVectorLoop() && round % 3 > 0;
                tier.run(vector, batch, 1, WAVES);
                for (int wave = 1; wave < WAVES; wave++) {
                    compareWave(
                            prototype,
                            batch,
                            wave,
                            "%s with uniform sources %x in round %d".formatted(name, uniform, round));
                }
            }
        }
    }

    private static Batch batch(SplittableRandom random, int round, int uniform) {
        Batch batch = new Batch();
        batch.mode = new Mode(round % 4 == 0 ? random.nextInt() : random.nextInt() & ~0xf);
        for (int row = 0; row < batch.rows.length; row++) {
            batch.rows[row] = new int[WAVES * Wavefront.LANES];
            Arrays.setAll(batch.rows[row], lane -> dword(random, round % KINDS_OF_DATA));
            if ((uniform >> row & 1) != 0) {
                batch.values[row] = batch.rows[row][0];
                Arrays.fill(batch.rows[row], batch.values[row]);
            }
        }
        Arrays.setAll(batch.masks, wave -> random.nextLong());
        Arrays.setAll(
                batch.active, wave -> round % 5 < 2 ? -1 : random.nextLong() & random.nextLong() & random.nextLong());
        return batch;
    }

    private static void compareWave(LaneFunction prototype, Batch batch, int wave, String what) {
        int first = wave * Wavefront.LANES;
        int[][] wide = Arrays.stream(batch.rows)
                .map(row -> Arrays.copyOfRange(row, first, first + Wavefront.LANES))
                .toArray(int[][]::new);
        int[][] alone = Arrays.stream(wide).map(int[]::clone).toArray(int[][]::new);
        int sources = prototype.signature().sourceDwords();
        for (int i = 0; i < prototype.signature().result().dwords(); i++) {
            for (long rest = batch.active[wave]; rest != 0; rest &= rest - 1) {
                alone[sources + i][Long.numberOfTrailingZeros(rest)]++;
            }
        }
        ScalarSource mask = ScalarSource.constant(batch.masks[wave]);
        long flags = prototype
                .bind(new LaneBinding(List.of(), mask, 0, 0, LaneBinding.EXEC, batch.mode))
                .loop(false, alone, batch.active[wave]);

        assertThat(batch.flags[wave] & batch.active[wave])
                .as("flags of " + what)
                .isEqualTo(flags);
        assertThat(Arrays.deepEquals(wide, alone)).as("results of " + what).isTrue();
    }

    private static void overlapResultWithSource(LaneFunction function, int[][] rows) {
        rows[function.signature().sourceDwords()] = rows[0];
    }

    private static int[][] rows(SplittableRandom random, int kind) {
        int[][] rows = new int[LaneFunction.MOST_SOURCES + 2][Wavefront.LANES];
        for (int[] row : rows) {
            Arrays.setAll(row, lane -> dword(random, kind));
        }
        return rows;
    }

    private static int dword(SplittableRandom random, int kind) {
        return switch (kind) {
            case 0 -> random.nextInt();
            case 1 -> random.nextInt() >> random.nextInt(Integer.SIZE);
            case 2 -> Float.floatToRawIntBits((float) Math.scalb(random.nextGaussian(), random.nextInt(-30, 32)));
            case 3 -> random.nextInt() & 0xbfff_bfff;
            case 4 -> Float.floatToRawIntBits(random.nextInt(-9, 9) / 2f);
            default -> random.nextInt(4) == 0 ? EDGES[random.nextInt(EDGES.length)] : dword(random, 4);
        };
    }
}
