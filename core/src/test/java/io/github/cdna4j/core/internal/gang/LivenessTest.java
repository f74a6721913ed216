package io.github.cdna4j.core.internal.gang;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LivenessTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            VGPR   | 1   | true  | s_endpgm
            VGPR   | 1   | true  | v_mov_b32 v1, 0; v_mov_b32 v2, v1; s_endpgm
            VGPR   | 1   | true  | again: v_mov_b32 v0, v2; s_cbranch_scc0 again; s_endpgm
            VGPR   | 1   | false | global_load_dword v1, v[0:1], off; s_endpgm
            VGPR   | 1   | false | v_fmac_f32 v1, v2, v3; s_endpgm
            VGPR   | 1   | false | v_mov_b32 v1, v2 row_shr:1; v_mov_b32 v2, v1; s_endpgm
            VGPR   | 1   | false | s_mov_b32 exec_hi, 0; v_mov_b32 v1, 0; v_readlane_b32 s0, v1, 40; s_endpgm
            VGPR   | 1   | false | s_and_saveexec_b64 s[0:1], vcc; v_mov_b32 v1, 0; v_readlane_b32 s0, v1, 0; s_endpgm
            VGPR   | 1   | false | v_cmpx_eq_u32 vcc, 0, v0; v_mov_b32 v1, 0; v_readlane_b32 s0, v1, 0; s_endpgm
            VGPR   | 1   | false | s_cbranch_scc0 use; v_mov_b32 v1, 0; use: v_mov_b32 v2, v1; s_endpgm
            VGPR   | 1   | false | s_cbranch_scc0 end; v_mov_b32 v2, v1; end: s_endpgm
            VGPR   | 1   | false | s_set_gpr_idx_on s0, gpr_idx(SRC0); v_mov_b32 v2, v0; s_endpgm
            VGPR   | 1   | false | s_setpc_b64 s[30:31]
            VGPR   | 1   | false | s_nop 0
            SCALAR | 4   | true  | s_mov_b64 exec, 0; s_mov_b64 s[4:5], 0; s_mov_b32 s0, s4; s_endpgm
            SCALAR | 4   | false | s_cmov_b32 s4, 0; s_mov_b32 s0, s4; s_endpgm
            SCALAR | 4   | false | s_movrels_b32 s0, s1; s_endpgm
            SCALAR | 106 | true  | v_cmp_eq_u32 vcc, 0, v0; s_cbranch_vccz end; end: s_endpgm
            SCALAR | 106 | false | s_cbranch_vccz end; end: s_endpgm
            SCALAR | 106 | false | v_cndmask_b32_e32 v0, v1, v2, vcc; s_endpgm
            SCALAR | 106 | false | v_addc_co_u32_e32 v0, vcc, v1, v2, vcc; s_endpgm
            SCALAR | 106 | false | v_div_fmas_f32 v0, v1, v2, v3; s_endpgm
            SCALAR | 106 | false | s_mov_b32 s0, src_vccz; s_endpgm
            SCALAR | 126 | false | s_endpgm
            """)
    void aRegisterIsDeadOnlyIfNoPathCanReadIt(RegisterFile file, int index, boolean dead, String following) {
        byte[] code = Assembler.of(Target.GFX942)
                .assemble(following.replace(';', '\n'))
                .bytes();
        Liveness liveness = new Liveness(Program.of(Target.GFX942, 0, code), 0);

        assertThat(liveness.isDead(new Register(file, index, 1), 0)).isEqualTo(dead);
    }
}
