package io.github.cdna4j;

import static io.github.cdna4j.Finding.Kind.MISSING_NOP;
import static io.github.cdna4j.Snippet.ONE_WAVE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.internal.check.Checkers;
import io.github.cdna4j.isa.Target;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts are those of the guides' tables, or of LLVM 22's hazard recogniser where that inserts fewer. */
class MissingNopTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s9 | s_getreg_b32 s8, hwreg(HW_REG_MODE)
            2 | s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s9 | s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0
            0 | s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s9 | s_getreg_b32 s8, hwreg(HW_REG_STATUS)
            2 | s_setvskip 0, 0 | s_getreg_b32 s8, hwreg(HW_REG_MODE)
            2 | s_setreg_b32 hwreg(HW_REG_MODE, 28, 1), s9 | v_mov_b32 v3, 0
            0 | s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s9 | v_mov_b32 v3, 0
            5 | v_cmp_eq_u32 vcc, v0, v1 | v_mov_b32 v3, src_vccz
            5 | v_cmpx_eq_u32 s[8:9], v0, v1 | v_mov_b32 v3, src_execz
            4 | v_readfirstlane_b32 s8, v0 | v_readlane_b32 s9, v1, s8
            4 | v_readfirstlane_b32 s8, v0 | v_writelane_b32 v3, 1, s8
            4 | v_div_scale_f32 v3, vcc, v0, v1, v0 | v_div_fmas_f32 v4, v0, v1, v2
            2 | global_store_dwordx3 v1, v[4:6], s[4:5] | v_mov_b32 v6, 0
            2 | global_atomic_cmpswap_x2 v1, v[4:7], s[4:5] | v_mov_b32 v4, 0
            2 | buffer_store_dwordx4 v[4:7], off, s[8:11], 0 | v_mov_b32 v7, 0
            0 | buffer_store_dwordx4 v[4:7], off, s[8:11], s12 | v_mov_b32 v7, 0
            0 | global_store_dwordx2 v1, v[4:5], s[4:5] | v_mov_b32 v4, 0
            0 | global_store_dwordx4 v1, v[4:7], s[4:5] | v_mov_b32 v1, 0
            5 | v_readfirstlane_b32 s9, v0 | global_load_dword v3, v1, s[8:9]
            5 | v_readfirstlane_b32 s12, v0 | buffer_load_dword v3, off, s[8:11], s12
            0 | s_mov_b32 s9, 0 | global_load_dword v3, v1, s[8:9]
            2 | v_mov_b32 v3, 0 | v_mov_b32_dpp v4, v3 row_shr:1
            0 | v_mov_b32 v3, 0 | v_add_u32_dpp v3, v0, v3 row_shr:1
            5 | v_cmpx_eq_u32 vcc, v0, v1 | v_mov_b32_dpp v4, v3 row_shr:1
            0 | s_mov_b64 exec, 0 | v_mov_b32_dpp v4, v3 row_shr:1
            1 | s_mov_b32 m0, 0 | global_load_lds_dword v1, s[4:5]
            1 | s_mov_b32 m0, 0 | buffer_load_dword off, s[8:11], 0 lds
            1 | s_mov_b32 m0, 0 | ds_write_addtid_b32 v0
            1 | s_mov_b32 m0, 0 | s_movrels_b32 s8, s9
            0 | s_mov_b32 m0, 0 | ds_write_b32 v1, v0
            2 | v_readfirstlane_b32 s8, v0 | v_add_u32 v3, s8, v0
            2 | v_cmp_eq_u32 vcc, v0, v1 | v_mov_b32 v3, vcc_hi
            0 | v_add_co_u32 v3, vcc, v0, v1 | v_addc_co_u32 v4, vcc, v0, v1, vcc
            0 | v_cmp_eq_u32 vcc, v0, v1 | v_cndmask_b32 v3, v0, v1, vcc
            2 | v_cmpx_eq_u32 vcc, v0, v1 | v_mov_b32 v3, exec_lo
            4 | v_cmpx_eq_u32 vcc, v0, v1 | v_readfirstlane_b32 s8, v0
            4 | v_cmpx_eq_u32 vcc, v0, v1 | v_writelane_b32 v3, 1, 2
            0 | v_cmpx_eq_u32 vcc, v0, v1 | v_mov_b32 v3, 0
            1 | v_mov_b32 v3, 0 | v_readlane_b32 s8, v3, 1
            1 | v_mov_b32_sdwa v3, v0 dst_sel:WORD_1 | v_mov_b32 v4, v3
            0 | v_mov_b32_sdwa v3, v0 dst_sel:DWORD src0_sel:WORD_1 | v_mov_b32 v4, v3
            1 | v_add_i16 v3, v0, v1 op_sel:[0,0,1] | v_fmac_f32 v3, v0, v1
            1 | v_cvt_pk_fp8_f32 v3, v0, v1 op_sel:[0,0,1] | v_mov_b32 v4, v3
            1 | v_rcp_f32 v3, v0 | v_add_f32 v4, v0, v3
            1 | v_sqrt_f64 v[4:5], v[0:1] | v_mov_b32 v3, v5
            0 | v_rcp_f32 v3, v0 | v_exp_f32 v4, v3
            0 | v_dot2c_f32_f16 v3, v0, v1 | v_dot2c_f32_f16 v3, v0, v1
            0 | v_dot4_i32_i8 v3, v0, v1, v3 | v_dot4_i32_i8 v3, v0, v1, v3
            3 | v_dot4_i32_i8 v3, v0, v1, v3 | v_dot4_i32_i8 v4, v3, v1, v4
            3 | v_dot4_i32_i8 v3, v0, v1, v3 | v_dot4_u32_u8 v4, v0, v1, v3
            3 | v_dot4_i32_i8 v3, v0, v1, v3 | v_mov_b32 v3, 0
            3 | v_dot4_i32_i8 v3, v0, v1, v3 | ds_write_b32 v1, v3
            3 | v_dot4_i32_i8 v3, v0, v1, v3 | ds_read_b32 v3, v1
            2 | v_accvgpr_write_b32 a2, 0 | v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, a[0:3]
            4 | v_cmpx_eq_u32 vcc, v0, v1 | v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, 0
            """)
    void onBothChips(int needed, String first, String second) {
        assertNeeds(Target.GFX942, needed, first, second);
        assertNeeds(Target.GFX950, needed, first, second);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | v_mov_b32 v3, 0 | v_permlane32_swap_b32 v3, v4
            2 | v_mov_b32 v4, 0 | v_permlane16_swap_b32 v3, v4
            4 | v_cmpx_eq_u32 vcc, v0, v1 | v_permlane16_swap_b32 v3, v4
            8 | v_mfma_f32_16x16x32_f16 a[0:3], v[0:3], v[4:7], 0 | v_accvgpr_read_b32 v9, a3
            12 | v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[0:3], 0 blgp:4 | v_accvgpr_read_b32 v9, a3
            8 | v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:5], v[0:3], 0 cbsz:2 blgp:4 | v_accvgpr_read_b32 v9, a3
            20 | v_mfma_f32_32x32x64_f8f6f4 a[0:15], v[0:7], v[0:7], 0 | v_accvgpr_read_b32 v9, a3
            2 | v_mov_b32 v9, 0 | v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[0:7], 0, v8, v9
            """)
    void onGfx950(int needed, String first, String second) {
        assertNeeds(Target.GFX950, needed, first, second);
    }

    /** The columns are the uses in {@link #afterAMatrixInstruction}. D is v32 on, and C is v100 on. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gfx942 | v_mfma_f32_4x4x4_16b_f16 v[32:35], v[0:1], v[2:3], v[100:103]    | 2  3  3  5  5  5  5  5  1
            gfx942 | v_mfma_f32_16x16x16_f16 v[32:35], v[0:1], v[2:3], v[100:103]     | 0  5  5  7  7  7  7  7  3
            gfx942 | v_mfma_f32_16x16x8_xf32 v[32:35], v[0:1], v[2:3], v[100:103]     | 0  5  5  7  7  7  7  7  3
            gfx942 | v_mfma_f32_32x32x8_f16 v[32:47], v[0:1], v[2:3], v[100:115]      | 0  9  9 11 11 11 11 11  7
            gfx942 | v_mfma_f32_32x32x4_2b_f16 v[32:63], v[0:1], v[2:3], v[100:131]   | 0 17 17 19 19 19 19 19 15
            gfx942 | v_smfmac_f32_16x16x32_f16 v[32:35], v[0:1], v[4:7], v100         | 0  5  5  7  7  7  7  7  0
            gfx942 | v_mfma_f32_4x4x1_16b_f32 v[32:35], v0, v2, v[100:103]            | 2  0  2  4  4  4  4  4  0
            gfx942 | v_mfma_f32_16x16x4_f32 v[32:35], v0, v2, v[100:103]              | 0  0  8 10 10 10 10 10  0
            gfx942 | v_mfma_f32_32x32x2_f32 v[32:47], v0, v2, v[100:115]              | 0  0 16 18 18 18 18 18  0
            gfx942 | v_mfma_f64_4x4x4_4b_f64 v[32:33], v[0:1], v[2:3], v[100:101]     | 4  0  4  6  6  6  6  9  0
            gfx942 | v_mfma_f64_16x16x4_f64 v[32:39], v[0:1], v[2:3], v[100:107]      | 0  0  9 11 11 11 11 18  0
            gfx950 | v_mfma_f32_4x4x4_16b_f16 v[32:35], v[0:1], v[2:3], v[100:103]    | 2  4  3  5  5  5  5  5  1
            gfx950 | v_mfma_f32_16x16x16_f16 v[32:35], v[0:1], v[2:3], v[100:103]     | 0  6  6  8  8  8  8  8  3
            gfx950 | v_mfma_f32_32x32x8_f16 v[32:47], v[0:1], v[2:3], v[100:115]      | 0 10 10 12 12 12 12 12  7
            gfx950 | v_mfma_f32_32x32x4_2b_f16 v[32:63], v[0:1], v[2:3], v[100:131]   | 0 18 18 20 20 20 20 20 15
            gfx950 | v_mfma_f32_16x16x4_f32 v[32:35], v0, v2, v[100:103]              | 0  0  8 10 10 10 10 10  0
            gfx950 | v_mfma_f64_16x16x4_f64 v[32:39], v[0:1], v[2:3], v[100:107]      | 0  0 17 19 19 19 11 18  0
            """)
    void afterAMatrixInstruction(String target, String first, String counts) {
        String result = first.substring(first.indexOf(' ') + 1, first.indexOf(','));
        List<String> uses = List.of(
                first.replaceAll("v\\[100:\\d+]", result),
                "v_mfma_f32_16x16x16_f16 v[200:203], v[0:1], v[2:3], v[30:33]",
                "v_mfma_f32_16x16x4_f32 v[200:203], v0, v2, v[30:33]",
                "v_mfma_f32_16x16x16_f16 v[200:203], v[32:33], v[2:3], 0",
                "v_smfmac_f32_16x16x32_f16 v[200:203], v[0:1], v[4:7], v32",
                "v_mov_b32 v200, v32",
                "v_mov_b32 v32, 0",
                "ds_write_b32 v1, v32",
                "v_mov_b32 v100, 0");
        String[] needed = counts.split(" +", -1);
        for (int i = 0; i < uses.size(); i++) {
            assertNeeds(Target.named(target), Integer.parseInt(needed[i]), first, uses.get(i));
        }
    }

    private static void assertNeeds(Target target, int needed, String first, String second) {
        assertThat(withGap(target, first, needed, second)).as(second).isEmpty();
        if (needed > 0) {
            assertThat(withGap(target, first, needed - 1, second))
                    .as(second)
                    .singleElement()
                    .satisfies(finding -> {
                        assertThat(finding.kind()).isEqualTo(MISSING_NOP);
                        assertThat(finding.other().orElseThrow().codeOffset()).isZero();
                        assertThat(finding.fix()).startsWith("insert s_nop 0 before");
                    });
        }
    }

    private static List<Finding> withGap(Target target, String first, int gap, String second) {
        Checker checker = new Checker();
        String text = first + "\n" + "s_nop 0\n".repeat(gap) + second;
        Workgroup group = ONE_WAVE.on(target).load(text, checker.newObserver());
        group.wave(0).setExec(0);
        Snippet.finish(group);
        return checker.findings();
    }

    @Test
    void namesBothInstructionsTheirLanesAndTheFixOnce() {
        Finding finding = ONE_WAVE.bug(MISSING_NOP, """
                v_mfma_f32_32x32x2_f32 a[0:15], v0, v1, 0
                s_mov_b64 exec, 15
                <|s_nop 15 / s_nop 0>
                v_accvgpr_read_b32 v3, a5
                v_accvgpr_read_b32 v4, a6
                """);
        assertThat(finding).hasToString("""
                missing-nop: a5 is written by a matrix instruction and then read; wait states between them: 1, \
                but hardware needs 18
                  at   0xc: v_accvgpr_read_b32 v3, a5  (wave 0, lanes 0-3)
                  with 0x0: v_mfma_f32_32x32x2_f32 a[0:15], v0, v1, 0  (wave 0, lanes 0-63)
                  in workgroup (0, 0, 0)
                  fix: insert s_nop 15 and s_nop 0 before 0xc""");
    }

    /** Both are what LLVM 22 emits now and then. */
    @Test
    void compiledCodeIsHeldOnlyToWhatTheCompilerKeeps() {
        String matrix = "v_mfma_f32_32x32x4_2b_f16 a[0:31], v[0:1], v[2:3], 0 / ";
        String joined = matrix + "s_branch read / s_nop 15 / read: / v_accvgpr_read_b32 v3, a0";
        String distant = matrix + "s_nop 15 / s_nop %d / v_accvgpr_read_b32 v3, a0";
        assertThat(ONE_WAVE.on(Target.GFX950).findings(joined)).hasSize(1);
        assertThat(asCompiled(joined, 4)).isEmpty();
        assertThat(asCompiled(distant.formatted(2), 0)).isEmpty();
        assertThat(asCompiled(distant.formatted(1), 0)).hasSize(1);
    }

    private static List<Finding> asCompiled(String text, int blockStart) {
        BitSet blockStarts = new BitSet();
        blockStarts.set(blockStart);
        Checkers checkers = Checkers.forCompiledCode(blockStarts);
        Snippet.finish(ONE_WAVE.on(Target.GFX950).load(text, checkers.newObserver()));
        return checkers.findings();
    }

    @Test
    void followsThePathTaken() {
        Finding finding = ONE_WAVE.bug(MISSING_NOP, """
                s_mov_b32 s8, 0
                again:
                v_mov_b32_dpp v4, v3 row_shr:1
                s_add_u32 s8, s8, 1
                s_cmp_lt_u32 s8, 5
                v_mov_b32 v3, s8
                <|s_nop 0>
                s_cbranch_scc1 again
                """);
        assertThat(finding.count()).isEqualTo(4);
    }
}
