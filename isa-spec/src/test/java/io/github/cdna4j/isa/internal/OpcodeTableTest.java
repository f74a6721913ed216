package io.github.cdna4j.isa.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OpcodeTableTest {
    private static final String HEAD = """
            space A 10 29:23 1
            family A SOP2 L - A+0
            layout L
              sdst=22:16 src0=7:0
              if:wide src0*2
            opcodes A
            """;

    private static void readFully(String text) {
        OpcodeTable table = new OpcodeTable(Target.GFX942, text.getBytes(StandardCharsets.US_ASCII));
        table.named("");
        table.rows().forEach(Row::forms);
    }

    @ParameterizedTest
    @EnumSource(Target.class)
    void everyRowIsWellFormedAndFoundByItsName(Target target) {
        assertThat(OpcodeTable.of(target).rows()).isNotEmpty().allSatisfy(row -> {
            assertThat(row.forms()).isNotEmpty();
            assertThat(Opcode.find(target, row.mnemonic())).containsSame(row);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 a src0:b32;1 b src0:b32           | b has the same number as a
            1 a src0:b32;2 a src0:b32           | two table rows are named a
            1+ a src0:b32;1 b src0:b32          | it overlaps b
            128 a                               | A has no room for opcode 128
            1                                   | it has no mnemonic
            1 a src0:b33                        | unknown type b33
            1 a src0:b32/q                      | unknown operand kind
            1 a src1:b32                        | src1 has no field
            1 a src0:b32 wied                   | the flag wied means nothing here
            1 a clump=15                        | unknown modifier clump
            1 a src0:b32=35:30                  | not a run within one dword
            1 a [31]=0                          | contradict the prefix
            1 a [3:0]=16                        | does not fit
            space B 10 29:23 1                  | B has the same prefix as A
            layout L                            | L is defined twice
            opcodes B                           | unknown family B
            family B SOP2 M - A+0;layout M; either [0]=1; or [1]=1;opcodes B;1 a | two of its forms overlap
            family B SOP2 M - A+0;layout M; or [0]=1;opcodes B;1 a               | "or" without "either"
            family B SOP2 M - A+0;layout M; either if:x;opcodes B;1 a            | no choice of the layout holds
            """)
    void aBrokenTableIsRefused(String lines, String reason) {
        assertThatThrownBy(() -> readFully(HEAD + lines.replace(';', '\n') + "\n"))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "GFX1100, global_load_b32, global_load_dword",
        "GFX1100, flat_load_d16_hi_i8, flat_load_sbyte_d16_hi",
        "GFX1200, global_atomic_min_i64, global_atomic_smin_x2",
        "GFX1200, global_atomic_ordered_add_b64, global_atomic_ordered_add_b64",
        "GFX950, v_add_f32, v_add_f32"
    })
    void theCanonicalNameIsThatOfGfx942(Target target, String mnemonic, String canonical) {
        assertThat(Opcode.find(target, mnemonic).orElseThrow().canonicalName()).isEqualTo(canonical);
    }

    @Test
    void anOpcodeKnowsItsFormatAndOperands() {
        Opcode shift = Opcode.find(Target.GFX942, "v_ashrrev_i64").orElseThrow();
        assertThat(shift.format()).isEqualTo(Format.VOP3);
        assertThat(shift.type(Role.SRC0)).isEqualTo(OperandType.B32);
        assertThat(shift.type(Role.SRC1)).isEqualTo(OperandType.I64);
        assertThat(shift.has(Role.SRC2)).isFalse();
        assertThat(Opcode.find(Target.GFX942, "v_prng_b32")).isEmpty();
    }
}
