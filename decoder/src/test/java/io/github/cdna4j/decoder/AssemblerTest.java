package io.github.cdna4j.decoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.cdna4j.isa.Target;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AssemblerTest {
    private static final Assembler ASSEMBLER = Assembler.of(Target.GFX942);
    private static final String CLEAN = """
            again: s_sub_i32 s0, s0, 1

            v_min_i32 v1, 0x70, v0
            s_cbranch_scc0 again
            finish:
            s_endpgm
            """;

    static Stream<String> variants() {
        return Stream.of(
                CLEAN,
                CLEAN.replace("\n", "\r\n"),
                "\ufeff" + CLEAN,
                CLEAN.replace(' ', '\t'),
                CLEAN.toUpperCase(Locale.ROOT),
                CLEAN.strip(),
                "/* s_endpgm\n s_endpgm */\n; s_endpgm /*\n# 1\n" + CLEAN.replace("0\n", "0 // a; b\n"),
                CLEAN.replace(" v1,", " /* \u00e9 */ v1,"));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void theLookOfATextChangesNothing(String text) {
        assertThat(Samples.assemble(Target.GFX942, text)).isEqualTo("00818081ff00021870000000fcff84bf000081bf");
    }

    @Test
    void theResultHasLabelsAndLines() {
        Assembly assembly = ASSEMBLER.assemble(CLEAN);
        assertThat(assembly.labels()).containsExactly(Map.entry("again", 0), Map.entry("finish", 16));
        assertThat(assembly.sourceLines()).isEqualTo(Map.of(0, 1, 4, 3, 12, 4, 16, 6));
        assertThat(assembly.hasKernelDescriptor()).isFalse();
        assertThat(ASSEMBLER.assemble(Samples.resource("listing.s")).hasKernelDescriptor())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v_add_f32 v0, v1, v2 mul:2 clamp              | v_add_f32 v0, v1, v2 clamp mul:2
            v_mov_b32 v0, v1 bound_ctrl:1 row_shr:1       | v_mov_b32 v0, v1 row_shr:1 bound_ctrl:1
            global_load_dword v0, v1, s[0:1] nt offset:4  | global_load_dword v0, v1, s[0:1] offset:4 nt
            s_mov_b32 s0, x~x = 1                         | s_mov_b32 s0, lit(1)
            s_branch a1~a1:                               | s_branch 0
            """)
    void textsThatLlvmRefusesOrMisreadsHaveTheirPlainMeaning(String text, String plain) {
        assertThat(ASSEMBLER.assemble(text.replace('~', '\n')).bytes())
                .isEqualTo(ASSEMBLER.assemble(plain).bytes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            v_add_f23 v0, v1, v2                          | 1  | did you mean v_add_f32?
            v_add_f32 v0, v1, v2 clmap                    | 22 | did you mean clamp?
            global_load_dword v0, v[2:3], off ofset:4     | 35 | did you mean offset?
            again: s_branch agian                         | 17 | did you mean again?
            v_add_f32 v0, v1                              | 1  | too few operands
            v_add_f32 s0, v1, v2                          | 11 | expected a VGPR
            v_add_f32 v0, s1, s2                          | 19 | only one scalar register or literal
            v_add_f32 v0, v1, 1.5                         | 19 | only 32-bit encodings can have a literal
            v_fma_f32_dpp v0, v1, v2, v3                  | 1  | has no _dpp form
            v_and_b32 v0, -v1, v2                         | 15 | takes no neg
            v_add_f64 v[1:2], v[2:3], v[4:5]              | 11 | must start at an even one
            v_fmac_f64 v[0:1], 0.1, v[2:3]                | 20 | only the high half of a double
            v_add_f16 v0, 1e9, v1                         | 15 | too large or too small
            v_mov_b32 v256, 0                             | 11 | from v0 to v255
            v_mov_b32 v0, 0x100000000                     | 15 | does not fit in 32 bits
            s_add_u32 s0, 100, 200                        | 20 | only one literal
            s_waitcnt vmcnt(64)                           | 17 | from 0 to 63
            global_load_dword v0, v[2:3], off offset:4096 | 35 | from -4096 to 4095
            flat_load_dword v0, v[2:3] offset:-1          | 28 | from 0 to 4095
            global_load_dword v0, v2, off                 | 23 | expected 2 registers, not 1
            global_load_dword v0, v[2:3], off glc         | 35 | this target has sc0, sc1 and nt
            global_atomic_add v0, v[2:3], v4, off         | 1  | needs sc0
            global_atomic_add a0, v[2:3], v4, off sc0     | 31 | all be VGPRs, or all AGPRs
            global_load_lds_dwordx4 v[2:3], off           | 1  | not supported on gfx942; it exists on gfx950
            global_atomic_ordered_add_b64 v0, v[2:3], s[0:1] | 1 | not supported on gfx942; it exists on gfx1200
            s_mov_b32 s0, table@gotpcrel32@lo             | 20 | needs a linker
            .amdgcn_target "amdgcn-amd-amdhsa--gfx950"    | 16 | not for gfx942
            x: x: s_nop 0                                 | 4  | already defined
            .rept 3                                       | 1  | has no .endr
            .long 1/0                                     | 8  | division by zero
            s_nop 0 /* open                               | 9  | no closing */
            """)
    void aMistakeHasItsPlaceAndReason(String line, int column, String reason) {
        AssemblyException error =
                catchThrowableOfType(AssemblyException.class, () -> ASSEMBLER.assemble("\r\n\n" + line));
        assertThat(error.reason()).contains(reason);
        assertThat(error).hasMessageStartingWith("line 3, column " + column + ": ");
    }

    @Test
    void otherGenerationsSayWhatIsSupported() {
        assertThatThrownBy(() -> Assembler.of(Target.GFX1100).assemble("s_endpgm"))
                .hasMessageContaining("only FLAT, GLOBAL and SCRATCH instructions are supported on gfx1100");
    }

    static Stream<String> runaways() {
        return Stream.of(
                ".macro m\nm\n.endm\nm",
                ".macro m x\nm \\x\\x\\x\\x\n.endm\nm a",
                ".rept 2000000000\n.rept 2000000000\n.endr\n.endr",
                ".rept 1000\n.fill 1000000, 8\n.endr",
                ".macro m\nl\\@:\n.endm\n.rept 1000000\nm\n.endr",
                ".long " + "(".repeat(100_000),
                ".long " + "-".repeat(100_000),
                ".if 1\n".repeat(1000) + ".endif\n".repeat(1000));
    }

    @ParameterizedTest(name = "runaway {index}")
    @MethodSource("runaways")
    void aTextThatWouldNeverEndMeetsALimit(String text) {
        assertThatThrownBy(() -> ASSEMBLER.assemble(text))
                .isInstanceOf(AssemblyException.class)
                .hasMessageContaining("limit");
    }
}
