package io.github.cdna4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands other than run. */
class ToolsTest {
    private static final String LOAD = "global_load_lds_dword v[2:3], off";
    private static final String LOAD_BYTES = "0x00,0x80,0xa8,0xdc,0x02,0x00,0x7f,0x00";
    private static final String END_BYTES = "0x00,0x00,0x81,0xbf";

    private Shell shell;

    @BeforeEach
    void makeShell(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
    }

    @Test
    void eachLineOfBytesGivesOneLine() {
        String input = "\uFEFF" + LOAD_BYTES + "\r\n\n[0x0, 0X0, 0x81, 0xBF] # end\n00 00 81 bf\n"
                + "0x00,0x80\n0x100\n" + END_BYTES + "," + END_BYTES + "\n" + END_BYTES;
        Shell.Result result = shell.run("disasm --target gfx942 --hex -", input);
        assertThat(result.out().replaceAll("<error: .+>", "bad").lines())
                .containsExactly(LOAD, "", "s_endpgm", "s_endpgm", "bad", "bad", "bad", "s_endpgm");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("3 of 8 lines are bad; the first is line 5");
    }

    @Test
    void eachLineOfTextGivesOneLine() {
        Shell.Result result = shell.run("asm --target gfx942 --hex -", LOAD + "\nv_nonsense\n; nothing\ns_endpgm\n");
        assertThat(result.out().replaceAll("<error: .+>", "bad").lines())
                .containsExactly(LOAD_BYTES, "bad", "", END_BYTES);
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void linesOfTextShareLabelsAndComments() {
        String text = "s_branch end\n/*\ns_nop 0\n*/\n.long 7\nend: s_endpgm\n.byte 1, 2";
        assertThat(shell.run("asm --target gfx942 --hex -", text).out().lines())
                .containsExactly("0x01,0x00,0x82,0xbf", "", "", "", "0x07,0x00,0x00,0x00", END_BYTES, "0x01,0x02");
    }

    @Test
    void aListingAssemblesToItsBytes() throws IOException {
        byte[] code = HexFormat.of().parseHex("0080a8dc02007f00" + "ffffffff" + "000081bf" + "07");
        Files.write(shell.file("code"), code);
        String listing = shell.expect(0, "disasm --target gfx950 @code").out();
        assertThat(listing).contains(LOAD, ".long 0xffffffff", "// 0xc: bf810000");
        assertThat(shell.run("asm --target gfx950 -o @again -", listing).status())
                .isZero();
        assertThat(shell.file("again")).hasBinaryContent(code);
    }

    @Test
    void aBadTextLeavesTheOutputAlone() throws IOException {
        Files.writeString(shell.file("k.s"), "s_nop 0\n  v_nonsense");
        Files.writeString(shell.file("out"), "old");
        shell.refuses("asm --target gfx942 -o @out @k.s", "@k.s: line 2, column 3");
        shell.refuses("asm --target gfx942 --hex -o @out @k.s", "the first is line 2");
        assertThat(shell.file("out")).hasContent("old");
    }

    @Test
    void aCodeObjectIsListedWithItsSymbols() {
        assertThat(shell.expect(0, "disasm --target gfx950 @saxpy.hsaco").out())
                .containsSubsequence("saxpy:\n", "global_store_dword", "s_endpgm");
    }

    @Test
    void infoDescribesEachTargetsKernels() throws IOException {
        assertThat(shell.expect(0, "info @saxpy.hsaco").out())
                .containsSubsequence(
                        "saxpy for gfx942", "4 explicit", "16      8      global_buffer", "saxpy for gfx950");
        Files.writeString(shell.file("k.s"), "ds_gws_barrier v0 gds\ns_endpgm");
        assertThat(shell.expect(0, "info --target gfx942 @k.s").out())
                .containsSubsequence("could not run", "ds_gws_barrier");
    }

    @Test
    void helpDescribesEveryCommand() {
        assertThat(shell.expect(0, "--help").out()).contains("run ", "info ", "disasm ", "asm ");
        assertThat(shell.expect(0, "run --help").out()).contains("--max-instructions N", "inout:FILE:RESULT");
        assertThat(shell.expect(0, "help asm").out()).contains("-o, --output OUT");
        shell.refuses("launch", "no command 'launch'");
        shell.refuses("info", "no FILE");
        shell.refuses("info a b", "takes one FILE");
    }
}
