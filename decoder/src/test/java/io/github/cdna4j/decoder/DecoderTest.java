package io.github.cdna4j.decoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand.Constant;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecoderTest {
    private static Instruction of(Target target, String text) {
        return Decoder.of(target).decode(Assembler.of(target).assemble(text).bytes(), 0);
    }

    private static Instruction decode(Target target, String dwords) {
        int[] words =
                Stream.of(dwords.split(" ")).mapToInt(HexFormat::fromHexDigits).toArray();
        return Decoder.of(target).decode(words, 0);
    }

    @Test
    void implicitVccIsAnOperand() {
        Instruction add = of(Target.GFX942, "v_addc_co_u32 v1, vcc, 5, v2, vcc");
        Register vcc = new Register(RegisterFile.SCALAR, 106, 2);
        assertThat(add.encoding()).isEqualTo(Encoding.BASE);
        assertThat(add.operand(Role.VDST)).isEqualTo(new Register(RegisterFile.VGPR, 1, 1));
        assertThat(add.operand(Role.SDST)).isEqualTo(vcc);
        assertThat(add.operand(Role.SRC0)).isEqualTo(new Constant(5, false));
        assertThat(add.operand(Role.SRC2)).isEqualTo(vcc);
    }

    @Test
    void operandsThatAreWrittenOnceHaveBothTheirRoles() {
        Instruction swap = of(Target.GFX942, "buffer_atomic_cmpswap a[2:3], off, s[4:7], 0 sc0");
        assertThat(swap.operand(Role.DATA0)).isEqualTo(new Register(RegisterFile.AGPR, 2, 2));
        assertThat(swap.operand(Role.VDST)).isEqualTo(new Register(RegisterFile.AGPR, 2, 1));
        assertThat(swap.has(Role.ADDR)).isFalse();
        assertThat(of(Target.GFX942, "buffer_atomic_add v2, off, s[4:7], 0").has(Role.VDST))
                .isFalse();
        Instruction add = of(Target.GFX942, "s_addk_i32 s3, -1");
        assertThat(add.operand(Role.SRC0)).isEqualTo(add.operand(Role.SDST));
        assertThat(add.modifier(Modifier.SIMM16)).isEqualTo(0xffff);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v_add_f16 v0, 1.0, v1                     | 3c00
            v_pk_add_f16 v0, -4.0, v1                 | c400
            v_cvt_f32_bf16 v0, 1.0                    | 3f80
            v_add_u32 v0, -1, v1                      | ffffffff
            v_fmac_f64 v[0:1], 0x40240000, v[2:3]     | 4024000000000000
            v_fmac_f64 v[0:1], 0.5, v[2:3]            | 3fe0000000000000
            v_cmp_lt_i64 vcc, 0x80000000, v[2:3]      | ffffffff80000000
            v_cmp_lt_u64 vcc, 0x80000000, v[2:3]      | 80000000
            s_mov_b64 s[0:1], -16                     | fffffffffffffff0
            """)
    void aConstantHasTheBitsThatItsOperandSees(String text, String bits) {
        Constant constant = (Constant) of(Target.GFX950, text).operand(Role.SRC0);
        assertThat(Long.toHexString(constant.bits())).isEqualTo(bits);
    }

    @Test
    void theSameBytesDifferBetweenTargets() {
        assertThat(decode(Target.GFX900, "dc505fff 007f0000")).hasToString("scratch_load_dword v0, v0, off offset:-1");
        assertThat(decode(Target.GFX942, "dc505fff 007f0000")).hasToString("scratch_load_dword v0, off, off offset:-1");
        assertThat(decode(Target.GFX942, "dc505fff 007f0000").modifier(Modifier.OFFSET))
                .isEqualTo(-1);
        assertThat(decode(Target.GFX900, "dc50a000 007f0002").canonicalName()).isEqualTo("global_load_lds_dword");
        assertThat(of(Target.GFX1100, "scratch_load_b32 v0, off, m0")
                        .register(Role.SBASE)
                        .index())
                .isEqualTo(124);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d1010000 04020501 | v_add_f32_e64 v0, v1, v2
            d1017800 00020501 | v_add_f32_e64 v0, v1, v2
            d38f0000 18020501 | v_pk_add_f16 v0, v1, v2
            dc500000 007f0002 | flat_load_dword v0, v[2:3]
            7e0002ff 00000001 | v_mov_b32_e32 v0, lit(0x1)
            """)
    void ignoredBitsAndNeedlessLiteralsAreAccepted(String dwords, String text) {
        assertThat(decode(Target.GFX942, dwords))
                .isEqualTo(of(Target.GFX942, text))
                .hasToString(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GFX942  | dc50c000 00000000 | ILLEGAL     | segment 3 of the FLAT format is reserved
            GFX942  | dca80000 00000000 | ILLEGAL     | global_load_lds_dword does not exist in this segment
            GFX942  | ddf48000 007f0000 | ILLEGAL     | on gfx950 it is global_load_lds_dwordx4
            GFX942  | ffffffff          | ILLEGAL     | no format of gfx942 starts with 0xffffffff
            GFX942  | dc50a000 00000000 | ILLEGAL     | bit 13 of global_load_dword must be 0
            GFX942  | d1420000 00000100 | ILLEGAL     | v_readfirstlane_b32 has no 64-bit encoding
            GFX942  | d1010000 000204ff | ILLEGAL     | only 32-bit encodings can have a literal
            GFX942  | d1138000 00020501 | ILLEGAL     | v_and_b32 takes no clamp
            GFX942  | be810100          | ILLEGAL     | must start at an even one
            GFX942  | 7e0002d1          | ILLEGAL     | reserved
            GFX942  | 7e0002fa ff010001 | ILLEGAL     | dpp_ctrl 256 of v_mov_b32 is reserved
            GFX942  | 7e0002ff          | TRUNCATED   | needs 8 bytes
            GFX942  | 7e0002f9          | TRUNCATED   | needs 8 bytes
            GFX1200 | ee050000 00000000 | TRUNCATED   | needs 12 bytes
            GFX900  | bf810000          | UNSUPPORTED | only FLAT, GLOBAL and SCRATCH instructions are supported on gfx900
            GFX1100 | ee1cc000 00000000 | UNSUPPORTED | global_atomic_ordered_add_b64, which is not supported here
            """)
    void aRefusalSaysWhy(Target target, String dwords, DecodeException.Kind kind, String reason) {
        DecodeException refusal = catchThrowableOfType(DecodeException.class, () -> decode(target, dwords));
        assertThat(refusal).hasMessageContaining(reason);
        assertThat(refusal.kind()).isEqualTo(kind);
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -1, 1, 4, Integer.MAX_VALUE})
    void aPositionOutsideTheCodeIsRefused(int position) {
        Decoder decoder = Decoder.of(Target.GFX942);
        assertThatThrownBy(() -> decoder.decode(new int[1], position)).isInstanceOf(DecodeException.class);
        assertThatThrownBy(() -> decoder.decode(new byte[4], position)).isInstanceOf(DecodeException.class);
    }
}
