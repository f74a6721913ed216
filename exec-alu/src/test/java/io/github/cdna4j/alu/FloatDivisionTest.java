package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.TextbookFormat.F16;
import static io.github.cdna4j.alu.TextbookFormat.F32;
import static io.github.cdna4j.alu.TextbookFormat.F64;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sequences that clang 22 emits for division and square root, against Java's own, and the bits of 2/pi. */
class FloatDivisionTest {
    private static final int CASES = Integer.getInteger("float.cases", 128) * 400;
    private static final String DIVIDE_F16 = """
            v_cvt_f32_f16 v5, v2
            v_cvt_f32_f16 v3, v0
            v_rcp_f32 v5, v5
            v_mul_f32 v3, v3, v5
            v_fma_mix_f32 v4, -v2, v3, v0 op_sel_hi:[1,0,1]
            v_fmac_f32 v3, v4, v5
            v_fma_mix_f32 v4, -v2, v3, v0 op_sel_hi:[1,0,1]
            v_mul_f32 v5, v4, v5
            v_and_b32 v5, 0xff800000, v5
            v_add_f32 v5, v5, v3
            v_cvt_f16_f32 v5, v5
            %s v0, v5, v2, v0
            """;
    private static final String DIVIDE_F32 = """
            v_div_scale_f32 v1, s[0:1], v2, v2, v0
            v_rcp_f32 v3, v1
            v_div_scale_f32 v4, vcc, v0, v2, v0
            s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3
            v_fma_f32 v5, -v1, v3, 1.0
            v_fmac_f32 v3, v5, v3
            v_mul_f32 v5, v4, v3
            v_fma_f32 v6, -v1, v5, v4
            v_fmac_f32 v5, v6, v3
            v_fma_f32 v1, -v1, v5, v4
            s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), %d
            v_div_fmas_f32 v1, v1, v3, v5
            v_div_fixup_f32 v0, v1, v2, v0
            """;
    private static final String DIVIDE_F64 = """
            v_div_scale_f64 v[4:5], s[0:1], v[2:3], v[2:3], v[0:1]
            v_rcp_f64 v[6:7], v[4:5]
            v_fma_f64 v[8:9], -v[4:5], v[6:7], 1.0
            v_fmac_f64 v[6:7], v[6:7], v[8:9]
            v_fma_f64 v[8:9], -v[4:5], v[6:7], 1.0
            v_fmac_f64 v[6:7], v[6:7], v[8:9]
            v_div_scale_f64 v[8:9], vcc, v[0:1], v[2:3], v[0:1]
            v_mul_f64 v[10:11], v[8:9], v[6:7]
            v_fma_f64 v[4:5], -v[4:5], v[10:11], v[8:9]
            v_div_fmas_f64 v[4:5], v[4:5], v[6:7], v[10:11]
            v_div_fixup_f64 v[0:1], v[4:5], v[2:3], v[0:1]
            """;
    private static final String ROOT_F32 = """
            s_mov_b32 s0, 0xf800000
            v_mul_f32 v1, 0x4f800000, v0
            v_cmp_gt_f32 vcc, s0, v0
            v_cndmask_b32 v0, v0, v1, vcc
            v_sqrt_f32 v1, v0
            v_add_u32 v2, -1, v1
            v_fma_f32 v3, -v2, v1, v0
            v_cmp_ge_f32 s[0:1], 0, v3
            v_add_u32 v3, 1, v1
            v_cndmask_b32 v2, v1, v2, s[0:1]
            v_fma_f32 v1, -v3, v1, v0
            v_cmp_lt_f32 s[0:1], 0, v1
            v_cndmask_b32 v1, v2, v3, s[0:1]
            v_mul_f32 v2, 0x37800000, v1
            v_cndmask_b32 v1, v1, v2, vcc
            v_mov_b32 v2, 0x260
            v_cmp_class_f32 vcc, v0, v2
            v_cndmask_b32 v0, v1, v0, vcc
            """;
    private static final String ROOT_F64 = """
            s_mov_b32 s0, 0
            s_brev_b32 s1, 8
            v_mov_b32 v2, 0x100
            v_cmp_gt_f64 vcc, s[0:1], v[0:1]
            v_cndmask_b32 v2, 0, v2, vcc
            v_ldexp_f64 v[0:1], v[0:1], v2
            v_rsq_f64 v[2:3], v[0:1]
            v_mul_f64 v[4:5], v[0:1], v[2:3]
            v_mul_f64 v[2:3], v[2:3], 0.5
            v_fma_f64 v[6:7], -v[2:3], v[4:5], 0.5
            v_fmac_f64 v[4:5], v[4:5], v[6:7]
            v_fma_f64 v[8:9], -v[4:5], v[4:5], v[0:1]
            v_fmac_f64 v[2:3], v[2:3], v[6:7]
            v_fmac_f64 v[4:5], v[8:9], v[2:3]
            v_fma_f64 v[6:7], -v[4:5], v[4:5], v[0:1]
            v_fmac_f64 v[4:5], v[6:7], v[2:3]
            v_mov_b32 v2, 0xffffff80
            v_cndmask_b32 v2, 0, v2, vcc
            v_ldexp_f64 v[2:3], v[4:5], v2
            v_mov_b32 v4, 0x260
            v_cmp_class_f64 vcc, v[0:1], v4
            v_cndmask_b32 v0, v2, v0, vcc
            v_cndmask_b32 v1, v3, v1, vcc
            """;

    static boolean covers(Opcode opcode) {
        return Stream.of(DIVIDE_F16.formatted("v_div_fixup_f16 v_div_fixup_legacy_f16"), DIVIDE_F32, DIVIDE_F64)
                        .anyMatch(text -> opcode.mnemonic().startsWith("v_div_") && text.contains(opcode.mnemonic()))
                || opcode.mnemonic().equals("v_trig_preop_f64");
    }

    @ParameterizedTest
    @ValueSource(strings = {"v_div_fixup_f16", "v_div_fixup_legacy_f16"})
    void dividesHalves(String fixUp) {
        check(
                F16,
                Mode.DEFAULT,
                DIVIDE_F16.formatted(fixUp),
                (a, b) -> F16.round((float) (a / b), RoundingMode.HALF_EVEN));
    }

    @Test
    void dividesFloats() {
        check(F32, Mode.DEFAULT, DIVIDE_F32.formatted(3), (a, b) -> (float) a / (float) b);
    }

    @Test
    void dividesFloatsWithDenormalsFlushed() {
        check(F32, 0xc0, DIVIDE_F32.formatted(0), (a, b) -> F32.flush((float) F32.flush(a) / (float) F32.flush(b)));
    }

    @Test
    void dividesDoubles() {
        check(F64, Mode.DEFAULT, DIVIDE_F64, (a, b) -> a / b);
    }

    @Test
    void takesSquareRoots() {
        check(F32, Mode.DEFAULT, ROOT_F32, (a, unused) -> (float) StrictMath.sqrt(a));
        check(F64, Mode.DEFAULT, ROOT_F64, (a, unused) -> StrictMath.sqrt(a));
    }

    private static void check(TextbookFormat format, int mode, String text, DoubleBinaryOperator reference) {
        SplittableRandom random = new SplittableRandom(2);
        int count = format.equals(F16) ? CASES / 8 : CASES;
        long[] a = LongStream.generate(() -> format.draw(random)).limit(count).toArray();
        long[] b = LongStream.generate(() -> format.draw(random)).limit(count).toArray();
        long[] results = new FloatWave(Target.GFX942, mode, text).map(0, a, b);
        for (int i = 0; i < count; i++) {
            Double expected = reference.applyAsDouble(format.value(a[i]), format.value(b[i]));
            if (!expected.equals(format.value(results[i]))) {
                assertThat((Double) format.value(results[i]))
                        .as("%x, %x", a[i], b[i])
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void givesSegmentsOfTwoOverPi() {
        BigInteger one = BigInteger.ONE.shiftLeft(1300);
        BigInteger quarterPi = arccotangent(2, one).add(arccotangent(3, one));
        BigInteger fraction = one.shiftLeft(1200).divide(quarterPi);
        SplittableRandom random = new SplittableRandom(3);
        long[] angles = random.longs(2000).toArray();
        long[] segments =
                random.longs(2000, 0, 64).map(n -> n < 40 ? n % 4 : n - 8).toArray();
        long[] results = new FloatWave(Target.GFX942, Mode.DEFAULT, "v_trig_preop_f64 v[0:1], v[0:1], v2")
                .map(0, angles, segments);
        for (int i = 0; i < angles.length; i++) {
            int exponent = (int) (angles[i] >> 52) & 0x7ff;
            int last = ((int) segments[i] % 32 + 1) * 53 + Math.max(exponent - 1077, 0);
            BigInteger bits = fraction.shiftRight(1201 - last).mod(BigInteger.ONE.shiftLeft(53));
            BigDecimal exact = new BigDecimal(bits).multiply(TextbookFormat.power((exponent >= 1968 ? 128 : 0) - last));
            assertThat(F64.value(results[i])).isEqualTo(F64.round(exact, RoundingMode.DOWN));
        }
    }

    private static BigInteger arccotangent(int n, BigInteger one) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger power = one.divide(BigInteger.valueOf(n));
        for (int k = 1; power.signum() != 0; k += 2) {
            sum = sum.add(power.divide(BigInteger.valueOf(k)));
            power = power.divide(BigInteger.valueOf(-1L * n * n));
        }
        return sum;
    }
}
