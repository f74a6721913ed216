package io.github.cdna4j;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TracerTest {
    private static String trace(Snippet snippet, String text) {
        StringBuilder out = new StringBuilder();
        Snippet.finish(snippet.load(text, new Tracer(out)));
        return out.toString().replaceAll(" +", " ");
    }

    @Test
    void showsRegistersAsShortlyAsTheirLanesAllow() {
        assertThat(trace(Snippet.ONE_WAVE, """
                        v_mov_b32 v3, 42
                        v_sub_u32 v4, 63, v0
                        v_cmp_gt_u32 vcc, 4, v0
                        s_and_saveexec_b64 s[8:9], vcc
                        v_mul_u32_u24 v5, v0, v1
                        s_branch end
                        s_nop 0
                        end:
                        s_mov_b32 m0, 0
                        """)).isEqualTo("""
                        workgroup (0, 0, 0)
                        w0 0x0000 v_mov_b32_e32 v3, 42 v3 = 0x2a
                        w0 0x0004 v_sub_u32_e32 v4, 63, v0 v4 = 0x3f - lane
                        w0 0x0008 v_cmp_gt_u32_e32 vcc, 4, v0 vcc = 0xf
                        w0 0x000c s_and_saveexec_b64 s[8:9], vcc s8 = 0xffffffff, s9 = 0xffffffff, exec = 0xf, scc = 1
                        w0 0x0010 v_mul_u32_u24_e32 v5, v0, v1 v5 = [0 4 0x10 0x24] in lanes 0-3
                        w0 0x0014 s_branch 1 jumps to 0x1c
                        w0 0x001c s_mov_b32 m0, 0 m0 = 0
                        """);
    }

    @Test
    void showsAddressesAndWhatWasStored() {
        String trace = trace(Snippet.TWO_WAVES, """
                global_store_dword v1, v0, s[4:5]
                s_mov_b32 m0, 1024
                global_load_lds_dword v1, s[4:5]
                s_barrier
                ds_write_b64 v9, v[8:9] offset:65528
                scratch_store_short off, v1, off offset:6
                """);
        assertThat(trace)
                .containsPattern("store b32 global\\[0x\\p{XDigit}+00 \\+ 4\\*lane] = 0x40 \\+ lane\n")
                .containsPattern("load b32 global\\[.*]\n store b32 lds\\[0x400 \\+ 4\\*lane] = 0 \\+ lane\n")
                .contains("w1 0x0018 s_barrier\nbarrier released\nw0")
                .contains("store b64 lds[0xfff8] = 0, 0\n")
                .contains("store b16 scratch[6] = 0x100 + 4*lane\n");
    }
}
