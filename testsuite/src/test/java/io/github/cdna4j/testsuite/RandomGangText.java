package io.github.cdna4j.testsuite;

import java.util.SplittableRandom;

/**
 * A seeded assembly text without data races, which leaves its registers in memory. It mixes address arithmetic, data
 * and memory accesses with control flow in which lanes, waves and workgroups go different ways.
 */
final class RandomGangText {
    static final int ITEMS = 192;
    static final int RESULTS = 16;

    /**
     * D and P are a result and a pair of results, V a VGPR, X any source, Q a pair, K a constant, M a mask, S an SGPR.
     * v20 is the work-item's number in its workgroup, v21 where its results go, and s27 where its wave's LDS begins.
     */
    private static final String[] STEPS = """
            v_mov_b32 D, X | v_add_u32 D, X, V | v_sub_u32 D, X, V | v_subrev_u32 D, X, V | v_add_i32 D, V, X
            v_sub_i32 D, V, X | v_add3_u32 D, V, X, V | v_lshlrev_b32 D, K, V | v_lshlrev_b32 D, X, V
            v_lshl_add_u32 D, X, K, V | v_add_lshl_u32 D, V, X, K | v_mul_lo_u32 D, V, X | v_mul_lo_u32 D, K, V
            v_cndmask_b32 D, V, V, M | v_mov_b64 P, Q | v_lshlrev_b64 P, K, Q | v_lshl_add_u64 P, v[2:3], 2, Q
            v_mov_b32 v3, 0; v_lshl_add_u64 P, v[2:3], 0, Q | v_mad_u64_u32 P, M, V, K, Q | v_mad_i64_i32 P, M, K, V, Q
            v_mad_u64_u32 P, M, V, X, 0 | v_add_co_u32 D, M, X, V | v_addc_co_u32 D, M, V, V, M | v_sub_co_u32 D, M, X, V
            v_subb_co_u32 D, M, V, V, M | v_and_b32 D, X, V | v_or_b32 D, X, V | v_xor_b32 D, X, V | v_or3_b32 D, V, X, V
            v_and_b32 D, K, V | v_or_b32 D, K, V | v_xor_b32 D, K, V | v_ashrrev_i32 D, K, V | v_mad_u32_u24 D, V, K, X
            v_and_or_b32 D, V, X, V | v_lshl_or_b32 D, X, K, V | v_ashrrev_i32 D, 31, V | v_lshrrev_b32 D, K, V
            v_cmp_lt_u32 M, X, V | v_cmp_ge_i32 M, V, X | v_cmp_eq_u32 M, V, X | v_cmp_le_u64 M, Q, v[2:3]
            v_cmp_ne_u32 M, K, V | v_mul_i32_i24 D, K, V | v_mad_i32_i24 D, V, X, V | v_min_u32 D, X, V | v_max_i32 D, X, V
            v_cmp_lt_i32 M, V, V | v_cmp_eq_u64 M, Q, v[2:3] | v_min_i32 D, V, V | v_max_u32 D, K, V
            v_mad_u64_u32 v[14:15], s[18:19], V, V, Q; v_mov_b32 D, v14 | v_mad_i64_i32 P, s[18:19], V, K, Q
            v_cmp_gt_i64 M, v[4:5], Q | v_bfe_u32 D, V, K, K | v_mul_u32_u24 D, X, V | v_cvt_f32_u32 D, V
            v_add_u32 D, X, V clamp | v_swap_b32 D, D | v_readfirstlane_b32 S, V | v_mov_b32 D, V row_shr:1
            v_add_u32 D, V, V quad_perm:[1,0,3,3] bank_mask:0xb bound_ctrl:1 | v_fma_f32 D, V, X, -V | v_add_f64 P, Q, v[2:3]
            v_add_u32_sdwa D, V, V dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE | v_pk_add_f32 P, Q, v[2:3]
            v_add_f32_e64 D, V, neg(4.0) | v_pk_mul_f32 P, -0.5, 4.0 | v_pk_fma_f16 D, V, V, X | v_mbcnt_lo_u32_b32 D, -1, V
            v_readlane_b32 S, V, S | v_writelane_b32 D, S, 7 | v_accvgpr_write_b32 a1, V | v_accvgpr_read_b32 D, a1
            v_mfma_f32_4x4x1_16b_f32 a[0:3], V, V, a[0:3] | ds_bpermute_b32 D, V, V | ds_permute_b32 D, V, V
            v_lshlrev_b32 v14, 2, v20; v_xor_b32 v14, K, v14; ds_bpermute_b32 D, v14, V | ds_swizzle_b32 D, V offset:0x41f
            s_add_u32 S, S, S; s_addc_u32 S, S, K | s_cmp_lt_i32 S, S; s_cselect_b32 S, S, s2 | s_lshl_b64 s[8:9], M, S
            s_xor_b64 M, M, exec | s_mul_i32 S, s2, K | s_and_b32 s29, S, 0xffc; s_load_dword S, s[4:5], s29
            v_and_b32 v14, 0x3fc, V; v_add_u32 v14, s27, v14; ds_write_b32 v14, V; ds_read2_b32 P, v14 offset1:1
            v_and_b32 v14, 0x3ff, V; v_add_u32 v14, s27, v14; ds_write_b16 v14, V; ds_read_u8 D, v14 offset:1
            v_lshlrev_b32 v14, 4, V; v_and_b32 v14, 0x3f0, v14; v_add_u32 v14, s27, v14; ds_read_b128 v[4:7], v14
            v_lshlrev_b32 v14, 3, V; v_and_b32 v14, 0x3f8, v14; v_add_u32 v14, s27, v14; ds_write_b64 v14, v[2:3]
            v_lshlrev_b32 v14, 4, v20; v_and_b32 v14, 0x3f0, v14; v_add_u32 v14, s27, v14; ds_write_b128 v14, v[4:7]
            v_and_b32 v14, 0x3c, V; v_add_u32 v14, s27, v14; ds_add_u32 v14, V; ds_read_b32 D, v14
            v_lshlrev_b32 v14, 2, v20; v_add_u32 v14, s12, v14; v_and_b32 v14, 0x3ffff, v14; global_load_dword D, v14, s[4:5]
            v_lshl_add_u32 v14, s2, 7, v20; v_lshlrev_b32 v14, 4, v14; v_and_b32 v14, 0x3ffff, v14; global_load_dwordx4 v[4:7], v14, s[4:5]
            v_and_b32 v14, 0x3fff8, V; v_mov_b32 v15, 0; v_lshl_add_u64 v[14:15], v[14:15], 0, s[4:5]; flat_load_dwordx2 P, v[14:15]
            v_and_b32 v14, 0x3ffff, V; global_load_sbyte D, v14, s[4:5] offset:4 | buffer_load_dwordx2 P, V, s[20:23], 0 offen
            v_and_b32 v14, 0xffff, V; v_lshlrev_b32 v14, 1, v14; global_load_ushort D, v14, s[4:5]
            v_lshl_add_u32 v14, s2, 8, v20; global_load_ubyte D, v14, s[4:5] | global_store_short v21, V, s[6:7] offset:49
            global_store_dword v21, V, s[6:7] offset:52 | global_atomic_add v21, V, s[6:7] offset:56
            v_and_b32 v14, 0xffff, V; s_mov_b32 m0, s27; global_load_lds_dword v14, s[4:5]
            v_mov_b32 v14, 8; scratch_store_dword v14, V, off; scratch_load_dwordx2 P, off, off offset:4
            v_and_b32 v14, 28, V; scratch_store_dword v14, V, off; v_and_b32 v14, 28, V; scratch_load_dword D, v14, off
            v_and_b32 v14, 31, V; v_mov_b32 v15, s30; flat_store_byte v[14:15], V; flat_load_dword D, v[14:15]
            """.split("[|\n]");

    /** Steps that a gang does not take. */
    private static final String[] DISBANDING = """
            s_set_gpr_idx_on 1, gpr_idx(SRC0,DST); v_mov_b32 v4, V; s_set_gpr_idx_off | s_memtime s[8:9] | s_sleep 1
            global_atomic_add D, v21, V, s[6:7] offset:56 sc0 | v_mov_b32 D, src_scc
            """.split("[|\n]");

    private static final java.util.regex.Pattern LETTER = java.util.regex.Pattern.compile("\\b[DPVXQKMS]\\b");
    private static final int DEEPEST = 3;

    private final SplittableRandom random;
    private int labels;

    RandomGangText(SplittableRandom random) {
        this.random = random;
    }

    /** Its arguments: data to read, the results, and the distances between work-items along y and along z. */
    String next() {
        return """
                s_load_dwordx4 s[4:7], s[0:1], 0
                s_load_dwordx2 s[24:25], s[0:1], 16
                s_lshl_b32 s3, s2, 5
                s_load_dwordx8 s[8:15], s[4:5], s3
                s_mov_b64 s[20:21], s[4:5]
                s_mov_b32 s22, 0x8000
                s_mov_b32 s23, 0x20000
                s_mov_b64 s[16:17], -1
                s_mov_b64 s[30:31], src_private_base
                s_mov_b32 s30, s31
                v_and_b32 v1, 0x3ff, v0
                v_bfe_u32 v20, v0, 10, 10
                v_lshrrev_b32 v21, 20, v0
                v_mad_u32_u24 v20, v20, s24, v1
                v_mad_u32_u24 v20, v21, s25, v20
                s_mul_i32 s3, s2, %d
                v_add_lshl_u32 v21, s3, v20, 6
                v_readfirstlane_b32 s27, v20
                s_lshl_b32 s27, s27, 5
                v_add_u32 v2, s8, v0
                v_mov_b32 v3, s9
                v_or_b32 v4, s10, v1
                v_add_u32 v5, s3, v20
                %s
                v_mov_b64 v[10:11], s[16:17]
                v_mov_b64 v[12:13], vcc
                v_mov_b32 v14, s8
                v_add3_u32 v14, v14, s9, v14
                v_xad_u32 v14, v14, s11, v14
                global_store_dwordx4 v21, v[2:5], s[6:7]
                global_store_dwordx4 v21, v[6:9], s[6:7] offset:16
                global_store_dwordx4 v21, v[10:13], s[6:7] offset:32
                global_store_dword v21, v14, s[6:7] offset:60
                s_endpgm
                """.formatted(ITEMS, steps(16, 0));
    }

    private String steps(int count, int depth) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            String[] choices = random.nextInt(150) == 0 ? DISBANDING : STEPS;
            boolean nests = depth < DEEPEST && random.nextInt(7) == 0;
            text.append(nests ? control(depth) : filled(choices[random.nextInt(choices.length)]));
        }
        return text.toString();
    }

    /** In a form, $ is some steps, L a label, E a pair that saves EXEC, C a counter and W a VGPR for one. */
    private String control(int depth) {
        String form = switch (random.nextInt(depth == 0 ? 8 : 7)) {
            case 0 -> "v_cmp_lt_u32 M, X, V; s_and_saveexec_b64 E, M; s_cbranch_execz L; $ L:; s_mov_b64 exec, E";
            case 1 ->
                "v_cmp_gt_u32 vcc, K, v20; s_and_saveexec_b64 E, vcc; $ s_andn2_b64 exec, E, exec; $ s_mov_b64 exec, E";
            case 2 -> "s_bitcmp1_b32 S, K; s_cbranch_scc1 L; $ s_branch L_end; L:; $ L_end:";
            case 3 -> "s_and_b32 C, S, 3; L:; $ s_sub_u32 C, C, 1; s_cbranch_scc0 L";
            case 4 ->
                "s_mov_b64 E, exec; v_and_b32 W, 3, V; L:; $ v_sub_u32 W, W, 1; v_cmpx_le_i32 vcc, 0, W; s_cbranch_execnz L; s_mov_b64 exec, E";
            case 5 -> "s_call_b64 E, L; s_branch L_end; L:; $ s_setpc_b64 E; L_end:";
            case 6 ->
                "s_and_b32 C, S, 7; s_cmp_lg_u32 C, 3; s_cbranch_scc1 L; global_store_dword v21, V, s[6:7]; s_endpgm; L:";
            default ->
                "v_lshlrev_b32 v14, 2, v20; ds_write_b32 v14, V offset:8192; s_barrier; v_xor_b32 v14, 0x1f4, v14; ds_read_b32 D, v14 offset:8192; s_barrier";
        };
        String text = filled(form.replaceAll("\\bL(_end)?\\b", "label" + labels++ + "$1")
                .replaceAll("\\bE\\b", "s[" + (40 + 2 * depth) + ":" + (41 + 2 * depth) + "]")
                .replaceAll("\\bC\\b", "s" + (50 + depth))
                .replaceAll("\\bW\\b", "v" + (24 + depth)));
        while (text.contains("$")) {
            text = text.replaceFirst("\\$", steps(random.nextInt(1, 5), depth + 1));
        }
        return text;
    }

    private String filled(String form) {
        return LETTER.matcher(form)
                        .replaceAll(letter -> operand(letter.group().charAt(0)))
                        .replace(';', '\n') + "\n";
    }

    private String operand(char letter) {
        int pair = 2 * random.nextInt(1, 5);
        return switch (letter) {
            case 'D' -> "v" + random.nextInt(2, 10);
            case 'V' -> "v" + random.nextInt(8);
            case 'P' -> "v[" + pair + ":" + (pair + 1) + "]";
            case 'Q' -> random.nextBoolean() ? operand('P') : "s[" + (pair + 6) + ":" + (pair + 7) + "]";
            case 'K' -> String.valueOf(random.nextInt(3) == 0 ? random.nextInt(-16, 65) : random.nextInt(5));
            case 'M' -> random.nextBoolean() ? "vcc" : "s[16:17]";
            case 'S' -> "s" + random.nextInt(8, 16);
            default -> operand(random.nextInt(4) == 0 ? 'V' : 'S');
        };
    }
}
