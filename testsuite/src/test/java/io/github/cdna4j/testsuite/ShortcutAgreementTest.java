package io.github.cdna4j.testsuite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Grid;
import io.github.cdna4j.Kernel;
import io.github.cdna4j.KernelFaultException;
import io.github.cdna4j.Launch;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * An unobserved run computes one lane of a row whose pattern it knows, and chains hot blocks. An observed run does
 * neither. Random address arithmetic must give the same bits both ways.
 */
class ShortcutAgreementTest {
    private static final int PROGRAMS = 150;
    private static final int WORKGROUPS = 48;
    private static final int ITEMS = 128;
    private static final int RESULTS = 16;
    private static final int MEMORY_BYTES = 1 << 18;
    private static final int[][] BLOCKS = {{ITEMS}, {16, 8}, {32, 2, 2}, {100}};

    /** D and P are a result and a pair of results, V a VGPR, X any source, Q a pair, K a constant, M a mask. */
    private static final String[] STEPS = """
            v_mov_b32 D, X | v_add_u32 D, X, V | v_sub_u32 D, X, V | v_subrev_u32 D, X, V | v_add_i32 D, V, X
            v_sub_i32 D, V, X | v_add3_u32 D, V, X, V | v_lshlrev_b32 D, K, V | v_lshlrev_b32 D, X, V
            v_lshl_add_u32 D, X, K, V | v_add_lshl_u32 D, V, X, K | v_mul_lo_u32 D, V, X | v_mul_lo_u32 D, K, V
            v_cndmask_b32 D, V, V, M | v_mov_b64 P, Q | v_lshlrev_b64 P, K, Q | v_lshl_add_u64 P, v[2:3], 2, Q
            v_mov_b32 v3, 0; v_lshl_add_u64 P, v[2:3], 0, Q | v_mad_u64_u32 P, M, V, K, Q | v_mad_i64_i32 P, M, K, V, Q
            v_mad_u64_u32 P, M, V, X, 0 | v_add_co_u32 D, M, X, V | v_addc_co_u32 D, M, V, V, M | v_sub_co_u32 D, M, X, V
            v_subb_co_u32 D, M, V, V, M | v_and_b32 D, X, V | v_or_b32 D, X, V | v_xor_b32 D, X, V | v_or3_b32 D, V, X, V
            v_and_or_b32 D, V, X, V | v_lshl_or_b32 D, X, K, V | v_ashrrev_i32 D, 31, V | v_lshrrev_b32 D, K, V
            v_cmp_lt_u32 M, X, V | v_cmp_ge_i32 M, V, X | v_cmp_eq_u32 M, V, X | v_cmp_le_u64 M, Q, v[2:3]
            v_cmp_gt_i64 M, v[4:5], Q | v_bfe_u32 D, V, K, K | v_mul_u32_u24 D, X, V | v_cvt_f32_u32 D, V
            v_add_u32 D, X, V clamp | v_swap_b32 D, D | v_readfirstlane_b32 s11, V | v_mov_b32 D, V row_shr:1
            v_add_u32_sdwa D, V, V dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE | v_pk_add_f32 P, Q, v[2:3]
            s_mov_b64 exec, M; v_add_u32 D, X, V; s_mov_b64 exec, -1 | ds_bpermute_b32 D, V, V
            s_set_gpr_idx_on 1, gpr_idx(SRC0,DST); v_mov_b32 v4, V; s_set_gpr_idx_off
            v_and_b32 v14, 0x3ff, V; v_lshlrev_b32 v14, 2, v14; ds_write_b32 v14, V; ds_read2_b32 P, v14 offset1:1
            v_lshrrev_b32 v14, 4, V; v_and_b32 v14, 0xff0, v14; ds_read_b128 v[4:7], v14 | ds_read_u8 D, V
            v_lshlrev_b32 v14, 2, v0; v_add_u32 v14, s12, v14; v_and_b32 v14, 0x1ffff, v14; global_load_dword D, v14, s[4:5]
            v_and_b32 v14, 0x1ffff, V; global_load_sbyte D, v14, s[4:5] offset:4 | buffer_load_dwordx2 P, V, s[20:23], 0 offen
            v_and_b32 v14, 0xffff, V; v_lshlrev_b32 v14, 1, v14; global_load_ushort D, v14, s[4:5]
            v_and_b32 v14, 0xffff, V; s_mov_b32 m0, 16; global_load_lds_dword v14, s[4:5]
            v_mov_b32 v14, 8; scratch_store_dword v14, V, off; scratch_load_dwordx2 P, off, off offset:4
            """.split("[|\n]");

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void patternsChangeNoResult(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = 0; i < PROGRAMS; i++) {
            compare(program(random, 1), BLOCKS[i % BLOCKS.length], random);
        }
    }

    @Test
    void chainsChangeNoResult() {
        SplittableRandom random = new SplittableRandom(3);
        compare(program(random, 500), BLOCKS[0], random);
    }

    /** A modifier on a constant is applied once, when the instruction is prepared. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "v_add_f32_e64 v2, v1, neg(4.0) | -3.0",
                "v_mul_f32_e64 v2, v1, abs(-2.0) | 2.0",
                "v_pk_mul_f32 v[2:3], -0.5, 4.0 | -2.0"
            })
    void aFoldedConstantKeepsItsValueInEveryWorkgroup(String instruction, float expected) {
        String text = """
                s_load_dwordx2 s[4:5], s[0:1], 0
                s_waitcnt lgkmcnt(0)
                v_mov_b32 v1, 1.0
                %s
                v_lshlrev_b32 v0, 2, s2
                global_store_dword v0, v2, s[4:5]
                s_endpgm
                """.formatted(instruction);
        try (Device gpu = Device.builder(Target.GFX942).build()) {
            Buffer results = gpu.allocate(4 * Float.BYTES);
            gpu.load(CodeObject.assemble(Target.GFX942, text))
                    .onlyKernel()
                    .launch(Grid.workgroups(4).ofSize(64))
                    .arguments(results)
                    .run();

            assertThat(results.toFloats()).containsOnly(expected);
        }
    }

    @Test
    void aFaultInAChainNamesItsInstruction() {
        String text = """
                s_load_dwordx2 s[4:5], s[0:1], 0
                s_waitcnt lgkmcnt(0)
                again:
                %s
                v_add_u32 v1, 4, v1
                global_load_dword v2, v1, s[4:5]
                s_branch again
                """.formatted("s_add_u32 s6, s6, 1\ns_nop 0\n".repeat(9));
        try (Device gpu = Device.builder(Target.GFX942).build()) {
            Launch launch = gpu.load(CodeObject.assemble(Target.GFX942, text))
                    .onlyKernel()
                    .launch(Grid.workgroups(1).ofSize(64))
                    .arguments(gpu.allocate(400_000));

            assertThatThrownBy(launch::run).isInstanceOfSatisfying(KernelFaultException.class, e -> {
                assertThat(e.fault().disassembly()).isEqualTo("global_load_dword v2, v1, s[4:5]");
                assertThat(e.result().instructions()).isEqualTo(2 + 21 * 99_999 + 19);
            });
        }
    }

    private static void compare(String text, int[] block, SplittableRandom random) {
        int[] memory = random.ints(MEMORY_BYTES / Integer.BYTES).toArray();
        for (int i = 0; i < 8 * WORKGROUPS; i++) {
            memory[i] = i >= 8 && random.nextInt(3) > 0 ? memory[i - 8] + (random.nextInt(3) << 8) : base(random);
        }
        try (Device gpu = Device.builder(Target.GFX942).threads(1).build()) {
            Kernel kernel = gpu.load(CodeObject.assemble(Target.GFX942, text)).onlyKernel();
            Buffer input = gpu.upload(memory);
            Buffer plain = gpu.allocate(WORKGROUPS * ITEMS * RESULTS * Integer.BYTES);
            Buffer observed = gpu.allocate(plain.size());
            Grid grid = Grid.workgroups(WORKGROUPS).ofSize(block);
            kernel.launch(grid).arguments(input, plain, block[0], ITEMS / 2).run();
            kernel.launch(grid)
                    .arguments(input, observed, block[0], ITEMS / 2)
                    .observer(new Observer() {})
                    .run();

            assertThat(Arrays.mismatch(plain.toInts(), observed.toInts()))
                    .as(text)
                    .isEqualTo(-1);
        }
    }

    /** Mostly near a place where lanes wrap, or aligned so that they do not. */
    private static int base(SplittableRandom random) {
        return switch (random.nextInt(5)) {
            case 0 -> random.nextInt(-200, 200);
            case 1 -> Integer.MIN_VALUE + random.nextInt(-200, 200);
            case 2 -> random.nextInt() << random.nextInt(6, 32);
            case 3 -> random.nextInt(64) << 7;
            default -> random.nextInt();
        };
    }

    private static String program(SplittableRandom random, int rounds) {
        StringBuilder body = new StringBuilder();
        for (int i = 0; i < 12; i++) {
            for (char letter : STEPS[random.nextInt(STEPS.length)]
                    .replaceAll("\\b([DPVXQKM])\\b", "#$1")
                    .toCharArray()) {
                boolean isOperand = !body.isEmpty() && body.charAt(body.length() - 1) == '#';
                body.setLength(body.length() - (isOperand ? 1 : 0));
                body.append(isOperand ? operand(letter, random) : letter == ';' ? "\n" : String.valueOf(letter));
            }
            body.append('\n');
        }
        return """
                s_load_dwordx4 s[4:7], s[0:1], 0
                s_load_dwordx2 s[24:25], s[0:1], 16
                s_lshl_b32 s3, s2, 5
                s_load_dwordx8 s[8:15], s[4:5], s3
                s_mov_b64 s[20:21], s[4:5]
                s_mov_b32 s22, 0x8000
                s_mov_b32 s23, 0x20000
                s_mov_b64 s[16:17], -1
                s_movk_i32 s26, %d
                v_and_b32 v1, 0x3ff, v0
                v_add_u32 v2, s8, v0
                v_mov_b32 v3, s9
                v_or_b32 v4, s10, v1
                v_mov_b32 v5, s11
                again:
                %s
                s_sub_u32 s26, s26, 1
                s_cmp_lg_u32 s26, 0
                s_cbranch_scc1 again
                v_bfe_u32 v20, v0, 10, 10
                v_lshrrev_b32 v21, 20, v0
                v_mad_u32_u24 v20, v20, s24, v1
                v_mad_u32_u24 v20, v21, s25, v20
                v_lshl_add_u32 v20, s2, 7, v20
                v_lshlrev_b32 v20, 6, v20
                v_mov_b64 v[10:11], s[16:17]
                v_mov_b64 v[12:13], vcc
                global_store_dwordx4 v20, v[2:5], s[6:7]
                global_store_dwordx4 v20, v[6:9], s[6:7] offset:16
                global_store_dwordx4 v20, v[10:13], s[6:7] offset:32
                s_endpgm
                """.formatted(rounds, body);
    }

    private static String operand(char letter, SplittableRandom random) {
        int pair = 2 * random.nextInt(1, 5);
        return switch (letter) {
            case 'D' -> "v" + random.nextInt(2, 10);
            case 'V' -> "v" + random.nextInt(8);
            case 'P' -> "v[" + pair + ":" + (pair + 1) + "]";
            case 'Q' -> random.nextBoolean() ? operand('P', random) : "s[" + (pair + 6) + ":" + (pair + 7) + "]";
            case 'K' -> String.valueOf(random.nextInt(3) == 0 ? random.nextInt(-16, 64) : random.nextInt(5));
            case 'M' -> random.nextBoolean() ? "vcc" : "s[16:17]";
            default -> random.nextInt(4) == 0 ? operand('V', random) : "s" + random.nextInt(8, 16);
        };
    }
}
