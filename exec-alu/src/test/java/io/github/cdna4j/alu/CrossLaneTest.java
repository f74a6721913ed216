package io.github.cdna4j.alu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class CrossLaneTest {
    static final Map<String, Integer> ROW_SWAPS = Map.of("v_permlane16_swap_b32", 16, "v_permlane32_swap_b32", 32);

    private static final int NONE = -1;

    private final Bench bench = new Bench();

    /** Each lane's source lane, by table 94 of the guide. */
    private static Map<String, IntUnaryOperator> patterns() {
        Map<String, IntUnaryOperator> patterns = new HashMap<>(Map.of(
                "quad_perm:[3,0,0,2]", n -> n / 4 * 4 + new int[] {3, 0, 0, 2}[n % 4],
                "wave_shl:1", n -> n < 63 ? n + 1 : NONE,
                "wave_rol:1", n -> n < 63 ? n + 1 : 0,
                "wave_shr:1", n -> n > 0 ? n - 1 : NONE,
                "wave_ror:1", n -> n > 0 ? n - 1 : 63,
                "row_mirror", n -> n / 16 * 16 + 15 - n % 16,
                "row_half_mirror", n -> n / 8 * 8 + 7 - n % 8,
                "row_bcast:15", n -> n > 15 ? n / 16 * 16 - 1 : NONE,
                "row_bcast:31", n -> n > 31 ? 31 : NONE));
        for (int count : new int[] {1, 6, 15}) {
            patterns.put("row_shl:" + count, n -> n % 16 < 16 - count ? n + count : NONE);
            patterns.put("row_shr:" + count, n -> n % 16 >= count ? n - count : NONE);
            patterns.put("row_ror:" + count, n -> n % 16 >= count ? n - count : n + 16 - count);
            patterns.put("row_newbcast:" + count, n -> n / 16 * 16 + count);
        }
        return patterns;
    }

    @Test
    void dppFollowsItsPatternAndMasks() {
        patterns().forEach((pattern, sourceOf) -> {
            for (long exec : new long[] {-1, Bench.SOME}) {
                checkDpp(pattern, sourceOf, exec, -1);
                checkDpp(pattern + " bound_ctrl:1", sourceOf, exec, -1);
                checkDpp(pattern + " row_mask:0xd bank_mask:0x6", sourceOf, exec, 0x0ff0_0ff0_0000_0ff0L);
                checkDpp(pattern + " row_mask:0x3 bank_mask:0x9 bound_ctrl:1", sourceOf, exec, 0xf00f_f00fL);
            }
        });
    }

    private void checkDpp(String controls, IntUnaryOperator sourceOf, long exec, long unmasked) {
        int[] a = bench.scramble(1);
        int[] b = bench.scramble(2);
        bench.wave.setExec(exec);
        bench.expect("v_sub_u32_dpp v1, v1, v2 " + controls, 1, lane -> {
            int source = sourceOf.applyAsInt(lane);
            boolean found = source != NONE && Bench.isSet(exec, source);
            if (!Bench.isSet(unmasked, lane) || !(found || controls.contains("bound_ctrl"))) {
                return a[lane];
            }
            return (found ? a[source] : 0) - b[lane];
        });
    }

    @Test
    void dppMovesBothDwordsOfA64BitSource() {
        int[] low = bench.scramble(2);
        int[] high = bench.scramble(3);
        bench.expect("v_mov_b64_dpp v[4:5], v[2:3] row_newbcast:5", 4, lane -> low[lane / 16 * 16 + 5]);
        bench.expect("v_mov_b64_dpp v[2:3], v[2:3] row_newbcast:9", 3, lane -> high[lane / 16 * 16 + 9]);
    }

    @Test
    void dppFeedsModifiersAccumulatorsAndCarries() {
        bench.wave.setVgpr(1, lane -> Float.floatToRawIntBits(lane - 20));
        bench.wave.setVgpr(2, lane -> Float.floatToRawIntBits(1000));
        bench.expect(
                "v_fmac_f32_dpp v2, -|v1|, v1 row_mirror",
                2,
                lane -> Float.floatToRawIntBits(1000 - Math.abs((lane ^ 15) - 20) * (lane - 20)));
        bench.wave.setVgpr(1, lane -> -(lane & 1));
        bench.run("v_add_co_u32_dpp v2, vcc, v1, v1 quad_perm:[1,1,0,0] row_mask:0x1");
        assertThat(bench.wave.vcc()).isEqualTo(0x2222);
    }

    @Test
    void rowSwapsExchangeOddRunsWithEvenRuns() {
        ROW_SWAPS.forEach((mnemonic, run) -> {
            for (String controls : List.of("", " bound_ctrl:1", " fi:1")) {
                checkSwap(mnemonic + " v1, v2" + controls, run, -1);
                checkSwap(mnemonic + " v1, v2" + controls, run, Bench.SOME);
            }
        });
    }

    private void checkSwap(String text, int run, long exec) {
        bench.wave.setExec(exec);
        for (int register = 1; register <= 2; register++) {
            int[][] before = {bench.scramble(1), bench.scramble(2)};
            int own = register - 1;
            bench.expect(text, register, lane -> {
                if (lane / run % 2 == own) {
                    return before[own][lane];
                }
                if (Bench.isSet(exec, lane ^ run) || text.contains("fi:1")) {
                    return before[1 - own][lane ^ run];
                }
                return text.contains("bound_ctrl") ? 0 : before[own][lane];
            });
        }
    }
}
