package io.github.cdna4j.alu;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single values, bit for bit. A row has an instruction, the sources in v0, v2, v4 and v6, and the result in v6. */
class FloatExamplesTest {
    static boolean covers(Opcode opcode) {
        return opcode.mnemonic().matches("v_fma_mix(_f32|lo_f16|hi_f16)|v_cvt_sr_b?f16_f32|v_pack_b32_f16");
    }

    private static void check(int mode, String text, String sources, String expected) {
        long[][] operands = Stream.of(sources.split(" "))
                .map(hex -> new long[] {Long.parseUnsignedLong(hex, 16)})
                .toArray(long[][]::new);
        long result = new FloatWave(Target.GFX950, mode, text).map(6, operands)[0];
        assertThat(Long.toHexString(result)).isEqualTo(Long.toHexString(Long.parseUnsignedLong(expected, 16)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v_exp_f32 | ff800000:00000000 80000000:3f800000 7f800000:7f800000
            v_log_f32 | ff800000:ffc00000 bf800000:ffc00000 80000000:ff800000 00000000:ff800000 3f800000:00000000 7f800000:7f800000
            v_rcp_f32 | ff800000:80000000 c0000000:bf000000 80000000:ff800000 00000000:7f800000 7f800000:00000000
            v_rsq_f32 | ff800000:ffc00000 80000000:ff800000 00000000:7f800000 40800000:3f000000 7f800000:00000000
            v_sqrt_f32 | ff800000:ffc00000 80000000:80000000 00000000:00000000 40800000:40000000 7f800000:7f800000
            v_sin_f32 | ff800000:ffc00000 ff7fffff:00000000 80000000:80000000 3e800000:3f800000 7f800000:ffc00000
            v_cos_f32 | ff800000:ffc00000 ff7fffff:3f800000 80000000:3f800000 3e800000:00000000 7f800000:ffc00000
            v_rcp_f16 | fc00:8000 c000:b800 8000:fc00 0000:7c00 7c00:0000
            v_sqrt_f16 | fc00:fe00 8000:8000 0000:0000 4400:4000 7c00:7c00
            v_rsq_f16 | fc00:fe00 8000:fc00 0000:7c00 4400:3800 7c00:0000
            v_log_f16 | fc00:fe00 bc00:fe00 8000:fc00 0000:fc00 3c00:0000 7c00:7c00
            v_exp_f16 | fc00:0000 8000:3c00 7c00:7c00
            v_sin_f16 | fc00:fe00 fbff:0000 8000:8000 3400:3c00 7bff:0000 7c00:fe00
            v_cos_f16 | fc00:fe00 fbff:3c00 8000:3c00 3400:0000 7bff:3c00 7c00:fe00
            """)
    void givesTheGuidesExamples(String mnemonic, String examples) {
        for (String example : examples.split(" ", -1)) {
            int colon = example.indexOf(':');
            check(Mode.DEFAULT, mnemonic + " v6, v0", example.substring(0, colon), example.substring(colon + 1));
        }
    }

    /** What {@code opt -passes=instcombine} of LLVM 22 makes of the intrinsics. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v_med3_f32 v6, v0, v2, v4 | 80000000 0 bf800000 | 0
            v_med3_f32 v6, v0, v2, v4 | 0 80000000 3f800000 | 0
            v_med3_f32 v6, v0, v2, v4 | 40800000 bf800000 3f000000 | 3f000000
            v_med3_f32 v6, v0, v2, v4 | 7fc00000 40000000 3f800000 | 3f800000
            v_cubeid_f32 v6, v0, v2, v4 | 40400000 c0800000 40800000 | 40800000
            v_cubeid_f32 v6, v0, v2, v4 | c0a00000 40800000 40400000 | 3f800000
            v_cubesc_f32 v6, v0, v2, v4 | 40400000 40800000 c0a00000 | c0400000
            v_cubesc_f32 v6, v0, v2, v4 | 40a00000 40800000 40400000 | c0400000
            v_cubetc_f32 v6, v0, v2, v4 | 40400000 c0a00000 40800000 | c0800000
            v_cubema_f32 v6, v0, v2, v4 | 40400000 c0a00000 40800000 | c1200000
            v_fract_f32 v6, v0 | bfa00000 | 3f400000
            v_fract_f32 v6, v0 | 80800000 | 3f7fffff
            v_fract_f32 v6, v0 | c0400000 | 0
            v_frexp_mant_f32 v6, v0 | 80000003 | bf400000
            v_frexp_mant_f32 v6, v0 | 7f800000 | 7f800000
            v_mul_legacy_f32 v6, v0, v2 | 80000000 7f800000 | 0
            v_mul_legacy_f32 v6, v0, v2 | 7fc00000 0 | 0
            v_sin_f32 v6, v0 | 3e000000 | 3f3504f3
            v_sin_f32 v6, v0 | bf400000 | 3f800000
            v_cos_f32 v6, v0 | 3e000000 | 3f3504f3
            v_cos_f32 v6, v0 | 3f000000 | bf800000
            v_rcp_f32 v6, v0 | 40400000 | 3eaaaaab
            """)
    void agreesWithLlvmsConstantFolder(String text, String sources, String expected) {
        check(Mode.DEFAULT, text, sources, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # The first NaN operand, quieted, or the default NaN.
            3f0 | v_add_f32 v6, v0, v2 | 7f800001 ffc00002 | 7fc00001
            3c0 | v_fma_f32 v6, v0, v2, v4 | 1 ff800002 7fc00003 | ffc00002
            3f0 | v_sub_f32 v6, v0, v2 | 7f800000 7f800000 | ffc00000
            3f0 | v_mul_f16 v6, v0, v2 | 3c00 fc01 | fe01
            3f0 | v_mul_f64 v[6:7], v[0:1], v[2:3] | 0 7ff0000000000000 | fff8000000000000
            3f0 | v_cvt_f32_f16 v6, v0 | fc01 | ffc02000
            3f0 | v_cvt_f16_f32 v6, v0 | 7f802000 | 7e01
            3f0 | v_cvt_f64_f32 v[6:7], v0 | 7f800001 | 7ff8000020000000
            3f0 | v_cvt_pk_bf16_f32 v6, v0, v2 | 7f800001 ffffffff | ffff7fc0
            # A signalling NaN wins a minimum or maximum in IEEE mode only.
            3f0 | v_max_f32 v6, v0, v2 | 7fc00001 7f800002 | 7fc00002
            1f0 | v_max_f32 v6, v0, v2 | 3f800000 7f800002 | 3f800000
            1f0 | v_min_f32 v6, v0, v2 | 7fc00001 7f800002 | 7f800002
            3f0 | v_min_f16 v6, v0, v2 | fc01 3c00 | fe01
            1f0 | v_min_f16 v6, v0, v2 | fc01 bc00 | bc00
            3f0 | v_max_f64 v[6:7], v[0:1], v[2:3] | 1 fff0000000000001 | fff8000000000001
            1f0 | v_min_f64 v[6:7], v[0:1], v[2:3] | 1 fff0000000000001 | 1
            3f0 | v_med3_f32 v6, v0, v2, v4 | 7f800001 3f800000 40000000 | 40000000
            1f0 | v_med3_f32 v6, v0, v2, v4 | 7f800001 3f800000 40000000 | 3f800000
            1f0 | v_maximum3_f32 v6, v0, v2, v4 | 0 7f800001 7fc00002 | 7fc00001
            # A division prefers the numerator's NaN, and rounds what is out of range as MODE says.
            3f0 | v_div_fixup_f32 v6, v0, v2, v4 | 7fc00001 7fc00002 7f800003 | 7fc00003
            3f3 | v_div_fixup_f32 v6, v0, v2, v4 | 7f800000 80800000 7f000000 | ff7fffff
            3f1 | v_div_fixup_f32 v6, v0, v2, v4 | 0 7f000000 800000 | 1
            8003f0 | v_div_fixup_f16 v6, v0, v2, v4 | 7c00 400 7800 | 7bff
            8003f0 | v_exp_f16 v6, v0 | 7000 | 7bff
            # A scale of 2^-127 brings a denormal into range, unless it is flushed.
            3f0 | v_cvt_scalef32_pk_fp8_f32 v6, v0, v2, v4 | 400000 0 0 | 38
            3c0 | v_cvt_scalef32_pk_fp8_f32 v6, v0, v2, v4 | 400000 0 0 | 0
            3f0 | v_cvt_scalef32_2xpk16_fp6_f32 v[6:11], v[0:15], v[16:31], v4 | 400000 0 0 | 8
            3c0 | v_cvt_scalef32_2xpk16_fp6_f32 v[6:11], v[0:15], v[16:31], v4 | 400000 0 0 | 0
            # Opcodes that ignore MODE's denormal fields.
            300 | v_cmp_class_f32 vcc, v0, v2; v_cndmask_b32 v6, 0, 1, vcc | 1 80 | 1
            300 | v_div_fmas_f32 v6, v0, v2, v4 | 400000 40800000 0 | 1000000
            300 | v_dot2_f32_f16 v6, v0, v2, v4 | 8001 400 0 | ac800000
            """)
    void followsMode(String mode, String text, String sources, String expected) {
        check(Integer.parseInt(mode, 16), text.replace(';', '\n'), sources, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v_fma_mix_f32 v6, v0, v2, v4 | 40000000 40400000 3f800000 | 40e00000
            v_fma_mix_f32 v6, v0, -v2, abs(v4) op_sel:[1,0,1] op_sel_hi:[1,1,1] | 40003c00 3c004200 bc000000 | c0a00000
            v_fma_mix_f32 v6, v0, 2.0, 1.0 op_sel_hi:[1,0,1] | 4200 | 40e00000
            v_fma_mix_f32 v6, v0, neg(0.15915494), 0 op_sel_hi:[1,0,0] | 3c00 | be22f983
            v_fma_mix_f32 v6, v0, v2, v4 clamp | 40000000 40400000 3f800000 | 3f800000
            v_fma_mixhi_f16 v6, v0, v2, v4 op_sel_hi:[0,1,0] | 40000000 4200 3f800000 12345678 | 47005678
            # 1 + 2^-11 + 2^-30 is rounded to a float first, which makes it a tie.
            v_fma_mixlo_f16 v6, v0, v2, v4 | 3f800000 3f801000 30800000 12345678 | 12343c00
            # Here a tie as a float would be wrong: (1 + 2^-10) * 1.5 - 2^-24 lies just below one.
            v_fma_f16 v6, v0, v2, v4 | 3c01 3e00 8001 | 3e01
            # A quarter of a step rounds up from a random fraction of three quarters on.
            v_cvt_sr_f16_f32 v6, v0, v2 | 3f800800 bfffffff 0 12345678 | 12343c00
            v_cvt_sr_f16_f32 v6, v0, v2 op_sel:[0,0,1] | bf800800 c0000000 0 12345678 | bc015678
            v_cvt_sr_f16_f32 v6, v0, v2 | 32800000 c0000000 | 1
            v_cvt_sr_f16_f32 v6, v0, v2 | 32800000 bfffffff | 0
            v_cvt_sr_bf16_f32 v6, v0, v2 | 3f804000 bfffffff 0 12345678 | 12343f80
            v_cvt_sr_bf16_f32 v6, v0, v2 op_sel:[0,0,1] | 3f804000 c0000000 0 12345678 | 3f815678
            v_pack_b32_f16 v6, v0, -v2 op_sel:[1,0,0] | 12345678 3c003c00 | bc001234
            v_cvt_scalef32_f16_fp8 v6, v0, 2.0 op_sel:[1,0,1] | 3800 0 0 12345678 | 40005678
            v_cvt_pk_fp8_f32 v6, -v0, abs(v2) | 3f800000 c0000000 | 40b8
            """)
    void mixesAndPlacesNarrowValues(String text, String sources, String expected) {
        check(Mode.DEFAULT, text, sources, expected);
    }
}
