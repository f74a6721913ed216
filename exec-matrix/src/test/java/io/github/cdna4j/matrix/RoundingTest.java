package io.github.cdna4j.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.VectorTier;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundingTest {
    private final Machine machine = new Machine(Target.GFX942);
    private final SplittableRandom random = new SplittableRandom(1);

    /** The stored products are those of MMA-Sim (Xie et al., arXiv:2511.10909). */
    @ParameterizedTest
    @ValueSource(strings = {"32x32x8_f16", "16x16x16_f16", "16x16x16_bf16", "16x16x8_xf32", "16x16x4_f32"})
    void storedProductsMatchToTheLastBit(String name) throws IOException {
        Problem problem = new Problem(Target.GFX942, "v_mfma_f32_" + name);
        long[][] d = new long[problem.size][problem.size];
        read(name + ".a", problem.a, problem.formatOfA.bits());
        read(name + ".b", problem.b, problem.formatOfB.bits());
        read(name + ".c", problem.c, 32);
        read(name + ".d", d, 32);
        assertThat(problem.run(machine, false)).isEqualTo(d);
        problem.check(machine, 1);
    }

    private static void read(String name, long[][] matrix, int bits) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(RoundingTest.class.getResourceAsStream("matrix-rounding.npz"))) {
            while (!zip.getNextEntry().getName().equals("f32_" + name + ".npy")) {
                zip.closeEntry();
            }
            ByteBuffer data = ByteBuffer.wrap(zip.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
            data.position(data.limit() - matrix.length * matrix[0].length * bits / 8);
            for (long[] row : matrix) {
                Arrays.setAll(row, i -> bits == 16 ? data.getChar() : data.getInt());
            }
        }
    }

    @Test
    void theLastAdditionFollowsTheModelAtEveryDistanceAndTie() {
        for (int i = 0; i < 100_000; i++) {
            int field = random.nextBoolean() ? random.nextInt(255) : random.nextInt(3);
            int fraction = random.nextInt() >> random.nextInt(32) & 0x7f_ffff;
            int c = random.nextInt(2) << 31 | field << 23 | fraction;
            int sum = (random.nextInt() >> random.nextInt(2, 32) << random.nextInt(8)) % (1 << 29)
                    + random.nextInt(-1, 2);
            int exponent = field - 127 + (random.nextBoolean() ? -random.nextInt(7, 10) : random.nextInt(-70, 40));
            boolean paired = random.nextBoolean();
            int actual = FusedSum.add(c, sum, exponent, FusedSum.reach(paired ? Arithmetic.PAIRED : Arithmetic.FUSED));
            assertThat(actual)
                    .as("%x + %x at %d", c, sum, exponent)
                    .isEqualTo(Float.floatToIntBits(Model.add(Float.intBitsToFloat(c), sum, exponent, paired)));
        }
    }

    /** The bits that a change of exponent keeps or drops decide only one such sum in hundreds. */
    @ParameterizedTest
    @EnumSource(names = {"LARGE_C", "NEARLY_EXACT"})
    void bothFormsAgreeOnRareTies(Data data) {
        for (int i = 0; i < 40; i++) {
            new Problem(Target.GFX942, "v_mfma_f32_32x32x8_f16")
                    .fill(data, random)
                    .check(machine, 7);
        }
    }

    @Test
    void aNegativeZeroBecomesPositive() {
        Problem problem = new Problem(Target.GFX942, "v_mfma_f32_16x16x16_f16");
        Arrays.fill(problem.a[0], 0x8000);
        Arrays.fill(problem.c[0], problem.bits(-0.0));
        assertThat(problem.run(machine, false)[0]).containsOnly(0);
        assertThat(problem.run(machine, true)[0]).containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"f32_16x16x4_f32", "f32_16x16x8_xf32", "f32_16x16x16_bf16", "f64_16x16x4_f64"})
    void onlySingleInputsAreFlushedAndNoRoundingModeApplies(String name) {
        for (Data data : new Data[] {Data.TINY, Data.ORDINARY}) {
            Problem problem = new Problem(Target.GFX942, "v_mfma_" + name).fill(data, random);
            problem.b[0][0] = problem.formatOfB.code(false, problem.formatOfB.bias + 100, 0);
            problem.mode = 0xf;
            problem.check(machine, 1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"f32_16x16x4_f32", "f32_16x16x16_bf16", "f64_16x16x4_f64", "i32_16x16x32_i8"})
    void overflowSaturatesIfModeAsksButInfinitiesStay(String name) {
        for (Data data : new Data[] {Data.HUGE, Data.SPECIAL}) {
            Problem problem = new Problem(Target.GFX942, "v_mfma_" + name).fill(data, random);
            if (problem.formatOfA == ElementFormat.I8) {
                Arrays.fill(problem.c[0], Integer.MAX_VALUE);
                Arrays.fill(problem.c[1], Integer.MIN_VALUE);
            } else {
                problem.a[0][0] = problem.formatOfA.code(false, problem.formatOfA.greatestField() - 1, 0);
            }
            problem.check(machine, 1);
            problem.mode |= Mode.FP16_OVERFLOW;
            problem.check(machine, 1);
        }
    }

    /** Were it to give up on them, every comparison of the two forms would pass and prove nothing. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "f32_16x16x4_f32",
                "f32_32x32x8_f16",
                "f32_16x16x32_fp8_bf8",
                "i32_16x16x32_i8",
                "f64_16x16x4_f64"
            })
    @EnabledIf("hasVectorApi")
    void theVectorFormTakesOrdinaryData(String name) {
        for (Data data : new Data[] {Data.FEW_DIGITS, Data.ORDINARY, Data.MOSTLY_ZEROS, Data.LARGE_C, Data.WIDE}) {
            new Problem(Target.GFX942, "v_mfma_" + name).fill(data, random).run(machine, false);
            Mnemonic parsed = Mnemonic.parse("v_mfma_" + name);
            Element a = Element.named(parsed.typeOfA(), Target.GFX942);
            Element b = Element.named(parsed.typeOfB(), Target.GFX942);
            Shortcut vector = machine.wave.workspace.get(Stage.SLOT).vector();
            assertThat(vector.tryMultiply(new Product(parsed.shape(), a, b, false, false)))
                    .isTrue();
        }
    }

    /** An exception would end the warmer's thread, and leave every routine in its plain form. */
    @ParameterizedTest
    @EnumSource
    @EnabledIf("hasVectorApi")
    void everyTierCanBeRehearsed(Arithmetic arithmetic) {
        for (int i = 0; i < 32; i++) {
            int round = i;
            assertThatNoException().isThrownBy(() -> MatrixTier.of(arithmetic).rehearse(round >= 16, round));
        }
    }

    static boolean hasVectorApi() {
        return VectorTier.AVAILABLE;
    }
}
