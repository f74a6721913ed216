package io.github.cdna4j;

import static io.github.cdna4j.Snippet.ONE_WAVE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfileTest {
    private static String page(Snippet snippet, String title, String text) throws IOException {
        Profile profile = new Profile();
        Checker checker = new Checker();
        Workgroup group = snippet.load(text, profile);
        group.addObserver(checker.newObserver());
        Fault fault = group.runFor(10_000).wave().fault().orElse(null);
        StringBuilder html = new StringBuilder();
        profile.writeHtml(html, title, checker.findings(), fault);
        return html.toString();
    }

    /** The offset, executions, lanes, text, LDS cycles and cache lines of an instruction. */
    private static List<String> row(String html, int offset) {
        int start = html.indexOf("<tr id=\"i" + Integer.toHexString(offset) + "\"");
        String cells = html.substring(start, html.indexOf("</td></tr>", start));
        return List.of(cells.replace("</td>", "|").replaceAll("<.*?>", "").split("\\|", -1));
    }

    @Test
    void countsExecutionsAndLanesAndKeepsSkippedCode() throws IOException {
        String html = page(ONE_WAVE, "loop", """
                s_mov_b64 exec, 15
                again:
                v_mov_b32 v3, 0
                s_lshr_b64 exec, exec, 1
                s_cbranch_execnz again
                s_branch end
                v_mov_b32 v4, 0
                end:
                s_endpgm
                """);
        assertThat(row(html, 4)).containsExactly("0x4", "4", "2.5", "v_mov_b32_e32 v3, 0", "", "");
        assertThat(html).contains("Busiest: &ensp;<a href=\"#i4\">0x4</a> (3 long, 80%)");
        assertThat(row(html, 0xc).get(3)).endsWith("&uarr;0x4");
        assertThat(row(html, 0x14)).startsWith("0x14", "0", "", "v_mov_b32_e32 v4, 0");
    }

    /** Each lane's address is its index times the stride. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gfx942 |   4 | ds_read_b32 v4, v3        | 2 / 2
            gfx942 |   0 | ds_read_b32 v4, v3        | 2 / 2
            gfx942 |   1 | ds_read_u8 v4, v3         | 2 / 2
            gfx942 |   8 | ds_write_b32 v3, v0       | 2-way, 4 / 2
            gfx942 | 128 | ds_read_b32 v4, v3        | 32-way, 64 / 2
            gfx942 | 132 | ds_read_b32 v4, v3        | 2 / 2
            gfx942 |   0 | ds_add_u32 v3, v0         | 32-way, 64 / 2
            gfx942 |   4 | ds_read2_b32 v[4:5], v3 offset1:1 | 4 / 4
            gfx942 |   8 | ds_read_b64 v[4:5], v3    | 4 / 4
            gfx950 |   8 | ds_read_b64 v[4:5], v3    | 2 / 2
            gfx950 |   8 | ds_write_b64 v3, v[0:1]   | 4 / 4
            gfx942 |  16 | ds_read_b128 v[4:7], v3   | 8 / 8
            gfx950 |  16 | ds_read_b128 v[4:7], v3   | 4 / 4
            gfx942 | 128 | ds_read_b128 v[4:7], v3   | 8-way, 64 / 8
            gfx950 | 128 | ds_read_b128 v[4:7], v3   | 8-way, 32 / 4
            """)
    void countsBankConflicts(String target, int stride, String access, String cycles) throws IOException {
        String text = "s_movk_i32 s8, " + stride + " / v_mul_u32_u24 v3, s8, v0 / " + access;
        assertThat(row(page(ONE_WAVE.on(Target.named(target)), "", text), 8).get(4))
                .isEqualTo(cycles);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
              4 | global_load_dword v4, v3, s[4:5]             | 2 / 2
              4 | global_load_dword v4, v3, s[4:5] offset:2    | 3 / 2
              0 | global_load_dword v4, v3, s[4:5]             | 1 / 1
             16 | global_store_dword v3, v0, s[4:5]            | 8 / 2
             16 | global_load_dwordx4 v[4:7], v3, s[4:5]       | 8 / 8
            256 | global_load_ubyte v4, v3, s[4:5]             | 64 / 1
            """)
    void countsCacheLines(int stride, String access, String lines) throws IOException {
        String text = "s_movk_i32 s8, " + stride + " / v_xor_b32 v3, 5, v0 / v_mul_u32_u24 v3, s8, v3 / " + access;
        assertThat(row(page(ONE_WAVE, "", text), 12).get(5)).isEqualTo(lines);
    }

    @Test
    void drawsWhereLanesLand() throws IOException {
        String text = "s_mov_b32 m0, 64 / s_mov_b64 exec, 6 / global_load_lds_dwordx3 v1, s[4:5]";
        assertThat(page(ONE_WAVE.on(Target.GFX950), "", text))
                .contains("lane 0: inactive", "lane 1 writes at 80", "lane 2 writes at 96", "64 + 16*lane")
                .doesNotContain("lane 3 writes");
    }

    @Test
    void showsFindingsAndTheFaultAndEscapesText() throws IOException {
        String html = page(ONE_WAVE, "</title><script>&", "ds_read_b32 v3, v1 / global_load_dword v4, v[8:9], off");
        assertThat(html).contains("&lt;/title&gt;&lt;script&gt;&amp;").doesNotContain("<script", "src=", "http");
        assertThat(html).contains("which nothing in this workgroup has written");
        assertThat(row(html, 0).get(3)).endsWith("uninitialized-lds");
        assertThat(row(html, 8).get(3)).endsWith("memory-fault");
    }

    @Test
    void aProfileOfNothingIsAPage() throws IOException {
        StringBuilder html = new StringBuilder();
        new Profile().writeHtml(html, "empty", List.of(), null);
        assertThat(html).contains("<h1>empty</h1>").endsWith("</html>\n");
    }
}
