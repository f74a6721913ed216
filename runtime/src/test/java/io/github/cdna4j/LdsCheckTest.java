package io.github.cdna4j;

import static io.github.cdna4j.Finding.Kind.LDS_OUT_OF_BOUNDS;
import static io.github.cdna4j.Finding.Kind.LDS_RACE;
import static io.github.cdna4j.Finding.Kind.UNINITIALIZED_LDS;
import static io.github.cdna4j.Snippet.ONE_WAVE;
import static io.github.cdna4j.Snippet.TWO_WAVES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Target;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LdsCheckTest {
    /** Also leaves the wave's index in v4, and four times the lane in v5. */
    private static final String FILL =
            "ds_write_b32 v1, v9 / s_barrier / v_lshrrev_b32 v4, 6, v0 / v_and_b32 v5, 0xfc, v1 / ";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ds_read_b32 v3, <v2|v1> / ds_add_u32 v1, v0",
                "ds_write_b32 v5, <v4|v5>",
                "ds_write2_b32 v5, v5, <v4|v5> offset1:64",
                "v_add_u32 v6, <0|v4>, v5 / ds_write_b8 v6, v4",
                "v_lshl_add_u32 v6, v4, <0|1>, v5 / v_add_u32 v7, 1, v4 / ds_write_b16 v6, v7",
                "<ds_write_b32|ds_add_u32> v5, v4"
            })
    void findsTheRaceAndNotItsTwin(String text) {
        assertThat(TWO_WAVES.findings(FILL + text.replaceAll("<.*?\\|(.*?)>", "$1")))
                .isEmpty();
        assertThat(TWO_WAVES.findings(FILL + text.replaceAll("<(.*?)\\|.*?>", "$1")))
                .isNotEmpty()
                .allMatch(
                        finding -> finding.kind() == LDS_RACE && finding.other().isPresent());
    }

    @Test
    void aRaceIsFoundInBothOrdersAndNamesBothSides() {
        String text = FILL + "ds_write_b32 v1, v0 / s_mov_b64 exec, 6 / %s / ds_read_b32 v3, v2";
        assertThat(TWO_WAVES.findings(text.formatted("s_barrier"))).isEmpty();
        List<Finding> findings = TWO_WAVES.findings(text.formatted("s_nop 0"));
        assertThat(findings).hasSize(2);
        assertThat(findings.get(0).reason()).startsWith("wave 1 writes LDS byte 260 and wave 0 reads it");
        assertThat(findings.get(1)).hasToString("""
                lds-race: wave 1 reads LDS byte 4 and wave 0 writes it, with no barrier between them
                  at   0x28: ds_read_b32 v3, v2  (wave 1, lanes 1-2)
                  with 0x18: ds_write_b32 v1, v0  (wave 0, lanes 1-2)
                  in workgroup (0, 0, 0)
                  fix: put an s_barrier between the two, or give each wave its own bytes""");
    }

    @Test
    void wavesMayReadBackAValueThatEachOfThemWrote() {
        assertThat(TWO_WAVES.findings(FILL + "ds_write_b32 v5, v5 / ds_read_b32 v3, v5"))
                .isEmpty();
    }

    @Test
    void wavesMayMeetAtDifferentBarriers() {
        assertThat(TWO_WAVES.findings("""
                        ds_write_b32 v1, v0
                        v_readfirstlane_b32 s8, v0
                        s_cmp_eq_u32 s8, 0
                        s_cbranch_scc1 other
                        s_barrier
                        s_branch read
                        other:
                        s_barrier
                        read:
                        ds_read_b32 v3, v2
                        """)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            256;  63; ds_write_b32 v1, v0 offset:<1|0>
            256;  63; ds_write_b32 v1, v0 / ds_read_b32 v3, v1 offset:<4|0>
            512;  63; ds_write2_b32 v1, v0, v0 offset1:<65|64>
            256;   0; v_add_u32 v3, -8, v1 / ds_write_b32 v3, v0 offset:<4|8>
            260;   0; s_mov_b32 m0, <0|4> / v_add_u32 v3, 4, v1 / global_load_lds_dword v3, s[4:5] offset:-4
            1020; 63; global_load_lds_dwordx<4|3> v1, s[4:5]
            256;  63; v_mov_b64 v[6:7], src_shared_base / v_mov_b32 v6, v1 / flat_store_dword v[6:7], v0 offset:<4|0>
            """)
    void theDeclaredSizeBoundsEveryAccess(int ldsBytes, int lane, String text) {
        Finding finding = new Snippet(Target.GFX950, 1, ldsBytes).bug(LDS_OUT_OF_BOUNDS, text);
        assertThat(finding.at().lanes()).isEqualTo(1L << lane);
        assertThat(finding.reason()).endsWith("declares " + ldsBytes + " bytes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0;  s_mov_b32 exec_lo, <-2|-1> / ds_write_b32 v1, v0 / s_mov_b64 exec, -1 / ds_read_b32 v3, v1
            2;  ds_write_b16 v1, v0 / ds_read_<b32|u16> v3, v1
            0;  <|ds_write_b32 v1, v0> / ds_add_u32 v1, v0
            64; ds_write_b32 v9, v0 offset:60 / <|ds_write_b16 v9, v0 offset:64> / ds_read_b32 v3, v9 offset:62
            12; global_load_lds_dwordx3 v1, s[4:5] / s_waitcnt vmcnt(0) / ds_read_b32 v3, v9 offset:<12|8>
            """)
    void everyByteReadMustHaveBeenWritten(int firstByte, String text) {
        assertThat(ONE_WAVE.on(Target.GFX950).bug(UNINITIALIZED_LDS, text).reason())
                .contains("LDS byte " + firstByte + ",");
    }

    @Test
    void whatTheHostOrAnEarlierRunWroteIsInitialized() {
        Checker checker = new Checker();
        Workgroup group = ONE_WAVE.load("ds_write_b32 v1, v0", checker.newObserver());
        group.writeLds(256, new byte[252]);
        Snippet.finish(group);
        group.load("ds_read2_b32 v[4:5], v1 offset1:64");
        Snippet.finish(group);
        assertThat(checker.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.kind()).isEqualTo(UNINITIALIZED_LDS);
            assertThat(finding.at().lanes()).isEqualTo(1L << 63);
        });
    }
}
