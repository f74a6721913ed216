package io.github.cdna4j.alu;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.InstructionSet;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Wave;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The modifiers, each under a partial EXEC. */
class ModifierTest {
    private static final int SIGN = 0x8000_0000;
    private static final int FLUSHING = Mode.DX10_CLAMP;
    private static final List<String> SELECTORS =
            List.of("BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD");

    private final Bench bench = new Bench();
    private final Wave wave = bench.wave;

    ModifierTest() {
        wave.setExec(Bench.SOME);
        bench.scramble(10);
        bench.scramble(11);
    }

    private static int bits(double value) {
        return Float.floatToRawIntBits((float) value);
    }

    /** Runs an instruction on v[0:1] and v[2:3], and checks v10, and v11 if it writes that too. */
    private void check(String text, long a, long b, long expected) {
        wave.setVgprPair(0, lane -> a);
        wave.setVgprPair(2, lane -> b);
        wave.setVgprPair(10, lane -> 0x1111_2222_3c00_4000L);
        bench.expect(text, 10, lane -> (int) expected);
        assertThat(wave.vgpr(11, 0)).as(text).isEqualTo(text.contains("v[10:") ? (int) (expected >> 32) : 0x1111_2222);
    }

    private void checkDouble(String text, double a, double b, double expected) {
        check(text, Double.doubleToRawLongBits(a), Double.doubleToRawLongBits(b), Double.doubleToRawLongBits(expected));
    }

    private static long pair(double low, double high) {
        return (long) bits(high) << 32 | Integer.toUnsignedLong(bits(low));
    }

    private static int offset(String selector) {
        return selector.equals("DWORD") ? 0 : (selector.charAt(5) - '0') * width(selector);
    }

    private static int width(String selector) {
        return Map.of('B', 8, 'W', 16, 'D', 32).get(selector.charAt(0));
    }

    private static int select(int value, String selector, boolean signed) {
        return Sample.field(BigInteger.valueOf(value), offset(selector), width(selector), signed)
                .intValue();
    }

    @Test
    void sdwaSelectsSources() {
        int[] a = bench.scramble(1);
        int[] b = bench.scramble(2);
        wave.setSgpr(4, 0x81c2_73f4);
        for (String first : SELECTORS) {
            for (String second : SELECTORS) {
                String selects = " dst_sel:DWORD src0_sel:" + first + " src1_sel:" + second;
                bench.expect(
                        "v_sub_u32_sdwa v10, sext(v1), v2" + selects,
                        10,
                        lane -> select(a[lane], first, true) - select(b[lane], second, false));
                bench.expect(
                        "v_sub_u16_sdwa v10, s4, sext(v2)" + selects,
                        10,
                        lane -> select(0x81c2_73f4, first, false) - select(b[lane], second, true) & 0xffff);
            }
        }
    }

    @Test
    void sdwaPlacesTheResult() {
        int[] a = bench.scramble(1);
        for (String selector : SELECTORS) {
            int offset = offset(selector);
            int mask = (int) ((1L << width(selector)) - 1) << offset;
            String text = "v_mov_b32_sdwa v10, v1 dst_sel:" + selector + " dst_unused:UNUSED_";
            int[] old = bench.scramble(10);
            bench.expect(text + "PRESERVE", 10, lane -> old[lane] & ~mask | a[lane] << offset & mask);
            bench.expect(text + "PAD", 10, lane -> a[lane] << offset & mask);
            bench.expect(text + "SEXT", 10, lane -> select(a[lane] << offset, selector, true) << offset);
        }
    }

    @Test
    void sdwaCombinesWithOtherModifiers() {
        check(
                "v_add_f16_sdwa v10, -v0, |v2| dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:WORD_0",
                0x3c00_7777,
                0x7777_c400,
                0x4200_4000);
        check(
                "v_add_u16_sdwa v10, v0, v2 clamp dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0",
                0xfff0_0000,
                0x20,
                0xffff_0000);
        check("v_mov_b32_sdwa v10, -2 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0", 0, 0, 0xfe_0000);
        wave.setVgpr(0, lane -> lane << 8 | 0xff);
        bench.run("v_cmp_gt_u32_sdwa s[4:5], 8, v0 src0_sel:DWORD src1_sel:BYTE_1");
        assertThat(wave.sgprPair(4)).isEqualTo(Bench.SOME & 0xff);
    }

    @Test
    void absComesBeforeNegAtEachTypesSignBit() {
        check("v_add_f32 v10, -|v0|, |v2|", bits(-3), bits(-8), bits(5));
        check("v_add_f32_e64 v10, -v0, neg(2.0)", bits(-3), 0, bits(1));
        check("v_add_f16 v10, -|v0|, |v2|", 0x1234_c200, 0x1234_c800, 0x4500);
        checkDouble("v_add_f64 v[10:11], -|v[0:1]|, |v[2:3]|", -3, -8, 5);
        checkDouble("v_add_f64 v[10:11], v[0:1], neg(4.0)", -3, 0, -7);
        wave.setVcc(0);
        check("v_cndmask_b32_e64 v10, -v0, v2, vcc", 0x7f80_0001, 0, 0xff80_0001);
    }

    @Test
    void modeFlushesInputsAndOutputsApart() {
        for (int allowed = 0; allowed < 4; allowed++) {
            boolean in = (allowed & 1) != 0;
            boolean out = (allowed & 2) != 0;
            wave.mode = allowed << 4 | (3 - allowed) << 6;
            check("v_mul_f32 v10, v0, v2", SIGN | 0x40_0000, bits(4), in ? SIGN | 0x100_0000 : SIGN);
            check("v_mul_f32 v10, -v0, v2", 0x40_0000, bits(4), in ? SIGN | 0x100_0000 : SIGN);
            check("v_mul_f32 v10, 0x400000, v2", 0, bits(4), in ? 0x100_0000 : 0);
            check("v_mul_f32 v10, v0, v2", SIGN | 0x80_0000, bits(0.5), out ? SIGN | 0x40_0000 : SIGN);
            check("v_mul_f16 v10, v0, v2", 0x8200, 0x4400, in ? 0x8000 : 0x8800);
            check("v_pk_mul_f16 v10, v0, v2", 0x8400_3c00, 0x3800_3800, out ? 0x8000_3800 : 0x8200_3800);
            checkDouble("v_mul_f64 v[10:11], v[0:1], v[2:3]", -0x1p-1023, 4, in ? -0.0 : -0x1p-1021);
            checkDouble("v_mul_f64 v[10:11], v[0:1], v[2:3]", -0x1p-1022, 0.5, out ? -0.0 : -0x1p-1023);
        }
    }

    @Test
    void omodScalesOnlyWithoutIeeeAndDenormals() {
        for (int ignoring : new int[] {FLUSHING | Mode.IEEE, FLUSHING | 0xa0}) {
            wave.mode = ignoring;
            check("v_add_f32 v10, v0, v2 mul:2", bits(1), bits(2), bits(3));
        }
        wave.mode = FLUSHING;
        check("v_add_f32 v10, v0, v2 mul:2", bits(1), bits(2), bits(6));
        check("v_add_f32 v10, v0, v2 mul:4", bits(1), bits(2), bits(12));
        check("v_add_f32 v10, v0, v2 clamp div:2", bits(1), bits(0.5), bits(0.75));
        check("v_add_f32 v10, v0, v2 mul:2", SIGN, SIGN, 0);
        check("v_add_f32 v10, v0, v2 div:2", 0x80_0000, 0, 0);
        check("v_add_f16 v10, v0, v2 mul:4", 0x3c00, 0x4000, 0x4a00);
        checkDouble("v_add_f64 v[10:11], v[0:1], v[2:3] div:2", 1, 2, 1.5);
    }

    @Test
    void clampLimitsFloatsAndDx10ZeroesNans() {
        for (double value : new double[] {-7, -0.0, 0.25, 1, 1.5, Double.POSITIVE_INFINITY}) {
            double clamped = Math.min(Math.max(value, 0), 1);
            check("v_mul_f32 v10, v0, 1.0 clamp", bits(value), 0, bits(clamped));
            checkDouble("v_mul_f64 v[10:11], v[0:1], 1.0 clamp", value, 0, clamped);
            check("v_pk_mul_f32 v[10:11], v[0:1], v[2:3] clamp", pair(0.5, value), pair(1, 1), pair(0.5, clamped));
        }
        check("v_pk_mul_f16 v10, v0, v2 clamp", 0xc000_4000, 0x3c00_3c00, 0x3c00);
        check("v_cvt_pk_f16_f32 v10, v0, v2 clamp", bits(0.5), bits(3), 0x3c00_3800);
        check("v_cvt_pk_bf16_f32 v10, v0, v2 clamp", bits(0.5), bits(3), 0x3f80_3f00);
        for (boolean dx10 : new boolean[] {true, false}) {
            wave.mode = dx10 ? Mode.DEFAULT : Mode.DEFAULT & ~Mode.DX10_CLAMP;
            check("v_mul_f32 v10, v0, 1.0 clamp", 0xffc0_0001, 0, dx10 ? 0 : 0xffc0_0001);
            check("v_mul_f16 v10, v0, 1.0 clamp", 0xfe01, 0, dx10 ? 0 : 0xfe01);
            checkDouble("v_mul_f64 v[10:11], v[0:1], 1.0 clamp", Double.NaN, 0, dx10 ? 0 : Double.NaN);
        }
    }

    @Test
    void halfResultsZeroOrKeepTheOtherHalf() {
        check("v_mul_f16 v10, v0, v2", 0x4000, 0x4200, 0x4600);
        check("v_fma_legacy_f16 v10, v0, v2, 1.0", 0x4000, 0x4200, 0x4700);
        check("v_fma_f16 v10, v0, v2, 1.0", 0x4000, 0x4200, 0x3c00_4700);
        check("v_fma_f16 v10, v0, -v2, 1.0 op_sel:[0,1,0,1]", 0x4000, 0x4200_0000, 0xc500_4000);
        check("v_mac_f16 v10, v0, v2", 0x4000, 0x4200, 0x3c00_4800);
        check("v_madak_f16 v10, v0, v2, 0x3c00", 0x4000, 0x4200, 0x3c00_4700);
    }

    @Test
    void packedHalvesAreSelectedAndNegated() {
        check(
                "v_pk_add_f16 v10, v0, v2 op_sel:[1,0] op_sel_hi:[0,1] neg_lo:[0,1] neg_hi:[1,0]",
                0x4000_3c00,
                0x4800_4400,
                0x4700_c000);
        check("v_pk_add_f16 v10, v0, 1.0", 0x4000_4000, 0, 0x4000_4200);
        check("v_pk_add_f16 v10, v0, 1.0 op_sel_hi:[1,0]", 0x4000_4000, 0, 0x4200_4200);
        check("v_pk_fmac_f16 v10, v0, v2", 0x4000_3c00, 0x4400_4200, 0x4880_4500);
        check("v_dot2_f32_f16 v10, v0, v2, 1.0 neg_hi:[1,0,0]", 0x4000_3c00, 0x4400_4200, bits(3 - 8 + 1));
        check(
                "v_pk_add_f32 v[10:11], v[0:1], v[2:3] op_sel:[1,0] op_sel_hi:[0,1] neg_lo:[0,1] neg_hi:[1,0]",
                pair(1, 2),
                pair(4, 8),
                pair(-2, 7));
        check("v_pk_mul_f32 v[10:11], v[0:1], 2.0 op_sel_hi:[1,0]", pair(1, 3), 0, pair(2, 6));
    }

    @Test
    void packedSinglesMayOverwriteTheirSources() {
        String copy = "v_mov_b64 v[10:11], v[0:1]\n";
        check(copy + "v_pk_mul_f32 v[10:11], v[10:11], v[2:3] op_sel_hi:[0,1]", pair(2, 3), pair(5, 7), pair(10, 14));
        check(
                copy + "v_pk_mul_f32 v[10:11], v[10:11], v[2:3] op_sel:[1,0] op_sel_hi:[0,1]",
                pair(2, 3),
                pair(5, 7),
                pair(15, 14));
        check(copy + "v_pk_mov_b32 v[10:11], v[10:11], v[10:11] op_sel:[1,0]", pair(2, 3), 0, pair(3, 2));
    }

    @Test
    void quadSumsSaturateEachPart() {
        check(
                "v_qsad_pk_u16_u8 v[10:11], v[0:1], 0, v[2:3] clamp",
                0x0101_0101_0101_0101L,
                0xfffe_0001_fffb_fffcL,
                0xffff_0005_ffff_ffffL);
        check("v_mqsad_u32_u8 v[10:13], v[0:1], 1, v[2:5] clamp", 0x0909, 0x1_ffff_fffcL, 0x9_ffff_ffffL);
    }

    @Test
    void aCarryIntoExecLeavesTheInstructionItsLanes() {
        wave.setVgpr(0, lane -> -(lane & 1));
        bench.expect("v_add_co_u32 v10, exec, v0, 1", 10, lane -> 1 - (lane & 1));
        assertThat(wave.exec()).isEqualTo(Bench.SOME & 0xaaaa_aaaa_aaaa_aaaaL);
    }

    @Test
    void commonInstructionsTakeTheFewestStages() {
        Map.of(
                        "v_add_u32 v1, s0, v1", 1,
                        "v_fmac_f32 v1, v2, v3", 1,
                        "v_add_f32_e64 v1, v1, neg(2.0)", 1,
                        "v_fma_f32 v1, -|v1|, v2, v3", 2,
                        "v_add_u32_sdwa v1, v1, v2 src0_sel:WORD_1", 2,
                        "v_pk_mul_f32 v[0:1], v[0:1], v[2:3]", 2,
                        "v_pk_mov_b32 v[0:1], v[2:3], v[2:3] op_sel:[0,1]", 2)
                .forEach((text, count) -> {
                    Operation operation =
                            InstructionSet.prepare(bench.assemble(text).decode(Bench.BASE), new Mode(Mode.DEFAULT));
                    int stages = operation.parts().size();
                    assertThat(stages).as(text).isEqualTo(count);
                });
    }
}
