package io.github.cdna4j;

import static io.github.cdna4j.Finding.Kind.MISSING_WAIT;
import static io.github.cdna4j.Snippet.ONE_WAVE;
import static io.github.cdna4j.Snippet.TWO_WAVES;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MissingWaitTest {
    private static final String LOAD_V3 = "global_load_dword v3, v1, s[4:5] / ";
    private static final String LOAD_V4 = "global_load_dword v4, v1, s[4:5] / ";
    private static final String FILL = "ds_write_b32 v1, v0 / ds_write_b32 v1, v0 offset:256 / s_waitcnt 0 / ";
    private static final String TO_LDS = "global_load_lds_dword v1, s[4:5] / ";

    /** Leaves v[6:7] pointing to LDS in lanes 0 to 31, and to global memory in the rest. */
    private static final String MIXED_POINTER = FILL + """
            s_mov_b64 s[8:9], src_shared_base
            v_mov_b64 v[6:7], s[4:5]
            s_mov_b32 exec_hi, 0
            v_mov_b64 v[6:7], s[8:9]
            s_mov_b32 exec_hi, -1
            """;

    /** Makes each wave's load to LDS land at its own v1. */
    private static final String OWN_M0 = "v_readfirstlane_b32 s8, v1 / s_mov_b32 m0, s8 / s_nop 0 / ";

    @ParameterizedTest
    @ValueSource(
            strings = {
                LOAD_V3 + "<|s_waitcnt vmcnt(0)> / v_mov_b32 v3, 0",
                LOAD_V3 + "s_waitcnt <lgkmcnt|vmcnt>(0) / global_store_dword v1, v3, s[4:5]",
                LOAD_V3 + LOAD_V4 + "s_waitcnt vmcnt(1) / v_mov_b32 v5, <v4|v3>",
                LOAD_V3 + "global_store_dword v1, v0, s[4:5] / s_waitcnt vmcnt(<2|1>) / v_mov_b32 v5, v3",
                LOAD_V3 + "<s_barrier|s_waitcnt vmcnt(0)> / v_mov_b32 v5, v3",
                FILL + LOAD_V3 + "<ds_read_b32 v3, v1|global_load_dword v3, v1, s[4:5]>",
                FILL + "ds_read_b32 v3, v1 / <global_load_dword v3, v1, s[4:5]|ds_read_b32 v3, v1>",
                FILL + "ds_read_b32 v3, v1 / ds_read_b32 v4, v1 / s_waitcnt lgkmcnt(1) / v_mov_b32 v5, <v4|v3>",
                FILL + "ds_read_b32 v3, v1 / <s_load_dword s8, s[4:5], 0|ds_write_b32 v1, v0> / s_waitcnt lgkmcnt(1)"
                        + " / v_mov_b32 v5, v3",
                "ds_bpermute_b32 v3, v1, v0 / <|s_waitcnt lgkmcnt(0)> / v_mov_b32 v5, v3",
                "s_load_dword s8, s[4:5], 0 / s_load_dword s9, s[4:5], 0 / s_waitcnt lgkmcnt(<1|0>) / s_mov_b32 s10, s8",
                "s_load_dwordx2 s[8:9], s[4:5], 0 / s_load_dword <s9|s10>, s[4:5], 0",
                "s_load_dwordx2 vcc, s[4:5], 0 / <|s_waitcnt lgkmcnt(0)> / s_cbranch_vccz end / end:",
                "s_memtime s[8:9] / <|s_waitcnt lgkmcnt(0)> / s_mov_b32 s10, s9",
                "global_load_dwordx4 a[126:129], v1, s[4:5] / v_accvgpr_read_b32 v3, <a129|a130>",
                "global_atomic_add v3, v1, v0, s[4:5] sc0 / <|s_waitcnt vmcnt(0)> / v_mov_b32 v5, v3",
                LOAD_V3 + "v_pk_add_f32 v[4:5], v[2:3], v[0:1] op_sel_hi:[<1|0>,1]",
                LOAD_V3 + "s_set_gpr_idx_on <1|2>, gpr_idx(SRC0) / v_mov_b32 v5, v2 / s_set_gpr_idx_off",
                "s_mov_b64 exec, 3 / " + LOAD_V3 + "s_mov_b64 exec, <6|12> / v_mov_b32 v3, 0",
                "s_mov_b64 exec, 1 / " + LOAD_V3 + "s_mov_b64 exec, 2 / <v_readlane_b32 s8, v3, 0|v_mov_b32 v5, v3>",
                MIXED_POINTER + "flat_load_dword v3, v[6:7] / s_waitcnt vmcnt(0) <|lgkmcnt(0)> / v_mov_b32 v5, v3",
                MIXED_POINTER + "flat_load_dword v3, v[6:7] / s_waitcnt lgkmcnt(0) / s_mov_b32 exec_<lo|hi>, 0"
                        + " / v_mov_b32 v5, v3",
                MIXED_POINTER + LOAD_V3 + "flat_load_dword v4, v[6:7] / s_waitcnt vmcnt(<1|0>) / v_mov_b32 v5, v3",
                TO_LDS + "s_waitcnt <lgkmcnt|vmcnt>(0) / ds_read_b32 v3, v1",
                TO_LDS + "<ds_write_b8 v1, v0 offset:3|global_load_lds_dword v1, s[4:5]>",
                TO_LDS + "global_load_lds_dword v1, s[4:5] offset:256 / s_waitcnt vmcnt(1)"
                        + " / ds_read_b32 v3, v1 offset:<256|0>",
                FILL + "s_mov_b64 exec, 5 / " + TO_LDS + "s_mov_b64 exec, <4|2> / ds_read_b32 v3, v1"
            })
    void findsTheBugAndNotItsTwin(String text) {
        assertThat(ONE_WAVE.bug(MISSING_WAIT, text).fix()).startsWith("insert s_waitcnt");
    }

    @Test
    void aFullCounterCompletesItsOldestOperation() {
        String store = "global_store_dword v1, v0, s[4:5]";
        String write = "ds_write_b32 v1, v0";
        String vm = LOAD_V3 + (store + "\n").repeat(62) + "<|" + store + "> / v_mov_b32 v5, v3";
        String lgkm = FILL + "ds_read_b32 v3, v1\n" + (write + "\n").repeat(14) + "<|" + write + "> / v_mov_b32 v5, v3";
        assertThat(ONE_WAVE.bug(MISSING_WAIT, vm).fix()).contains("vmcnt(62)");
        assertThat(ONE_WAVE.bug(MISSING_WAIT, lgkm).fix()).contains("lgkmcnt(14)");
    }

    @Test
    void namesTheLoadItsLanesAndTheLoosestWaitOnce() {
        Finding finding = TWO_WAVES.bug(MISSING_WAIT, """
                s_mov_b64 exec, 0xf0f
                global_load_dwordx2 v[4:5], v1, s[4:5]
                global_load_dword v6, v1, s[4:5]
                s_mov_b64 exec, -1
                <|s_waitcnt vmcnt(1)>
                v_add_u32_e32 v3, 1, v5
                v_add_u32_e32 v3, 1, v4
                """);
        assertThat(finding).hasToString("""
                missing-wait: v5 is read while a load into it may still be in flight
                  at   0x1c: v_add_u32_e32 v3, 1, v5  (wave 0, lanes 0-3, 8-11)
                  with 0x8: global_load_dwordx2 v[4:5], v1, s[4:5]  (wave 0, lanes 0-3, 8-11)
                  in workgroup (0, 0, 0); 2 times in all
                  fix: insert s_waitcnt vmcnt(1) before 0x1c""");
    }

    @Test
    void aWaitAfterTheBarrierIsTooLateForOtherWavesInEitherOrder() {
        String wait = "s_waitcnt vmcnt(0)";
        String text = OWN_M0 + TO_LDS + "<s_barrier / " + wait + "|" + wait + " / s_barrier> / ds_read_b32 v3, v2";
        Finding finding = TWO_WAVES.bug(MISSING_WAIT, text);
        assertThat(finding.count()).isEqualTo(2);
        assertThat(finding.at().wave()).isZero();
        assertThat(finding.other().orElseThrow().wave()).isOne();
        assertThat(finding.fix()).isEqualTo("insert s_waitcnt vmcnt(0) before the last s_barrier");
    }

    @Test
    void aLoadToLdsMayStayInFlightOverBarriers() {
        String text =
                OWN_M0 + TO_LDS + "s_barrier / s_barrier / s_waitcnt vmcnt(0) / <|s_barrier> / ds_read_b32 v3, v2";
        assertThat(TWO_WAVES.bug(MISSING_WAIT, text).other().orElseThrow().disassembly())
                .startsWith("global_load_lds_dword");
    }

    @Test
    void aWaveThatEndsHasWaited() {
        String text = "v_readfirstlane_b32 s8, v0 / s_cmp_eq_u32 s8, 0 / s_cbranch_scc0 reader / " + TO_LDS
                + "<s_barrier|s_nop 0> / s_endpgm / reader: / s_barrier / ds_read_b32 v3, v2";
        assertThat(TWO_WAVES.bug(MISSING_WAIT, text).count()).isOne();
    }
}
