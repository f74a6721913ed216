package io.github.cdna4j.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.internal.InstructionSet;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Support.Fidelity;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OperandsTest {
    private final Machine machine = new Machine(Target.GFX950);
    private final SplittableRandom random = new SplittableRandom(2);

    private Problem problem(String mnemonic) {
        return new Problem(Target.GFX950, mnemonic).fill(Data.ORDINARY, random);
    }

    @ParameterizedTest
    @ValueSource(strings = {"f32_32x32x1_2b_f32", "i32_16x16x4_4b_i8", "f32_4x4x4_16b_f16"})
    void cbszAndAbidBroadcastABlockOfA(String name) {
        Problem problem = problem("v_mfma_" + name);
        for (problem.cbsz = 1; 1 << problem.cbsz <= problem.blocks; problem.cbsz++) {
            for (problem.abid = 0; problem.abid < 1 << problem.cbsz; problem.abid++) {
                problem.check(machine, 3);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"f32_16x16x4_f32", "f32_32x32x4_2b_bf16", "f64_16x16x4_f64", "f64_4x4x4_4b_f64"})
    void blgpMovesTheLanesOfBOrNegatesDoubles(String name) {
        Problem problem = problem("v_mfma_" + name);
        for (problem.blgp = 1; problem.blgp < 8; problem.blgp++) {
            problem.check(machine, 3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"f32_16x16x32_f16", "i32_16x16x64_i8", "f32_32x32x32_bf16", "f32_16x16x128_fp8_fp8"})
    void abidChoosesTheSparseIndicesUnlessCbszIsSet(String name) {
        Problem problem = problem("v_smfmac_" + name);
        for (problem.cbsz = 0; problem.cbsz < 2; problem.cbsz++) {
            for (problem.abid = 0; problem.abid < 6; problem.abid++) {
                problem.check(machine, 7);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"f32_16x16x32_f16", "i32_32x32x32_i8"})
    void sparseIndicesMayBeEqualOrOutOfOrder(String name) {
        Problem problem = new Problem(Target.GFX950, "v_smfmac_" + name).fill(Data.FEW_DIGITS, random);
        for (int[] row : problem.positions) {
            Arrays.setAll(row, i -> i / 2 * 4 + random.nextInt(4));
        }
        problem.check(machine, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"v_mfma_f32_32x32x64_f8f6f4", "v_mfma_scale_f32_16x16x128_f8f6f4"})
    void anyTwoNarrowFormatsMix(String mnemonic) {
        for (int pair = 0; pair < 25; pair++) {
            Data data = pair % 2 == 0 ? Data.ORDINARY : Data.FEW_DIGITS;
            new Problem(Target.GFX950, mnemonic, pair / 5, pair % 5)
                    .fill(data, random)
                    .check(machine, 13);
        }
    }

    @Test
    void aConstantScaleIsTheExponentOfAFloat() {
        machine.reset(Mode.DEFAULT);
        for (int row = 0; row < 4; row++) {
            Arrays.fill(machine.wave.providedRow(row), 0x2222_2222);
        }
        machine.run("v_mfma_scale_f32_16x16x128_f8f6f4 v[4:7], v[0:3], v[0:3], 0, 4.0, 0.5 cbsz:4 blgp:4", false);
        assertThat(machine.wave.providedRow(7)).containsOnly(Float.floatToIntBits(128 * 4 * 0.5f));
    }

    @ParameterizedTest
    @CsvSource({
        "f32_32x32x8_f16, 0, 0",
        "f32_16x16x16_bf16, -2.0, 0xc0000000",
        "f32_16x16x4_f32, 0.5, 0x3f000000",
        "i32_32x32x16_i8, -16, 0xfffffff0",
        "f64_16x16x4_f64, 4.0, 0x4010000000000000"
    })
    void aConstantIsEveryElementOfC(String name, String constant, long bits) {
        Problem problem = problem("v_mfma_" + name);
        problem.constant = constant;
        for (long[] row : problem.c) {
            Arrays.fill(row, bits);
        }
        problem.rowOfC = 128;
        problem.check(machine, 3);
    }

    @ParameterizedTest
    @CsvSource({"32x32x8_f16, 32", "16x16x16_f16, 30", "16x16x16_f16, 34", "32x32x8_f16, 0", "32x32x2_f32, 0"})
    void theResultMayOverlapItsOperands(String name, int rowOfD) {
        for (Data data : new Data[] {Data.ORDINARY, Data.HUGE}) {
            Problem problem = problem("v_mfma_f32_" + name).fill(data, random);
            problem.rowOfD = rowOfD;
            problem.check(machine, 3);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "v_mfma_f32_16x16x4_f32 v[0:3], v4, v5, 1.0 cbsz:1 | cbsz:1 broadcasts to 2 blocks",
                "v_mfma_f32_4x4x1_16b_f32 v[0:3], v4, v5, 1.0 cbsz:1 abid:2 | abid:2 is not one of the 2 blocks",
                "v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[8:15], v[8:15], 1.0 blgp:5 | BLGP is 5"
            })
    void undefinedModifiersFaultAndChangeNothing(String instruction, String reason) {
        machine.reset(Mode.DEFAULT);
        Fault fault = machine.run(instruction, false).orElseThrow();
        assertThat(fault.kind()).isEqualTo(FaultKind.ILLEGAL_INSTRUCTION);
        assertThat(fault.reason()).contains(reason);
        assertThat(machine.wave.providedRow(0)).containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource({
        "GFX942, v_mfma_f32_16x16x16_f16, EXACT",
        "GFX942, v_smfmac_i32_16x16x64_i8, EXACT",
        "GFX942, v_smfmac_f32_16x16x32_f16, APPROXIMATE",
        "GFX950, v_mfma_f32_16x16x4_f32, EXACT",
        "GFX950, v_mfma_f32_16x16x16_f16, APPROXIMATE",
        "GFX950, v_mfma_ld_scale_b32, UNSUPPORTED"
    })
    void onlyPublishedModelsCountAsExact(Target target, String mnemonic, Fidelity fidelity) {
        assertThat(InstructionSet.support(Opcode.find(target, mnemonic).orElseThrow())
                        .fidelity())
                .isEqualTo(fidelity);
    }
}
