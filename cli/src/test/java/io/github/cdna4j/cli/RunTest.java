package io.github.cdna4j.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest {
    private static final String SAXPY = "run @saxpy.hsaco --target gfx942 ";
    private static final String OLD = "an earlier result";

    private Shell shell;

    @BeforeEach
    void makeFiles(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        Files.write(shell.file("x"), floats(1, 2, 3, 4));
        Files.writeString(shell.file("out"), OLD);
    }

    private static byte[] floats(float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return bytes.array();
    }

    private JsonObject report() throws IOException {
        return JsonParser.parseString(Files.readString(shell.file("report"))).getAsJsonObject();
    }

    private Shell.Result runText(int status, String text, String options) throws IOException {
        Files.writeString(shell.file("k.s"), text);
        return shell.expect(status, "run @k.s --target gfx950 " + options);
    }

    @Test
    void everyRepeatStartsFromTheSameBuffers() throws IOException {
        shell.expect(0, SAXPY + "--grid 2 --block 2 --repeat 3 --report @report f32:2 in:@x inout:@x:@out i32:4");
        assertThat(shell.file("out")).hasBinaryContent(floats(3, 6, 9, 12));
        assertThat(report().getAsJsonArray("seconds").size()).isEqualTo(3);
        assertThat(report().get("fault").isJsonNull()).isTrue();

        shell.expect(0, SAXPY + "--repeat 3 f32:2 in:@x out:@out:16 i32:4");
        assertThat(shell.file("out")).hasBinaryContent(floats(2, 4, 6, 8));
        assertThat(shell.fileNames()).containsOnly("saxpy.hsaco", "x", "out", "report");
    }

    @Test
    void argumentsGoByOffset() {
        shell.expect(0, SAXPY + "24=u8:2 0x10=out:@out:16 8=in:@x 0=bytes:000080bf");
        assertThat(shell.file("out")).hasBinaryContent(floats(-1, -2, 0, 0));
    }

    @Test
    void anArrayKeepsItsTypeAndShape() throws IOException {
        shell.expect(0, SAXPY + "f32:1 in:@x out:@a.npy:f32[2,2] i32:4");
        shell.expect(0, SAXPY + "f32:1 in:@a.npy inout:@a.npy:@b.npy i32:4");
        String header = "\u0093NUMPY\1\0v\0{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2), }";
        assertThat(Files.readString(shell.file("b.npy"), ISO_8859_1))
                .isEqualTo(
                        header + " ".repeat(127 - header.length()) + "\n" + new String(floats(2, 4, 6, 8), ISO_8859_1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            '<f4', 'fortran_order': True, 'shape': (2, 2)         | Fortran order
            '>f4', 'fortran_order': False, 'shape': (4,)          | big-endian
            '<U1', 'fortran_order': False, 'shape': (4,)          | of type '<U1'
            [('a', '<f4')], 'fortran_order': False, 'shape': (4,) | structured
            '<f4', 'fortran_order': False, 'shape': (5,)          | ends after 16 of its 20 bytes
            '<f4', 'fortran_order': False, 'shape': ()            | goes on after its 4 bytes
            '<f4', 'fortran_order': False                         | no valid 'shape'
            """)
    void anArrayThatCannotBeTakenIsRefusedByName(String fields, String reason) throws IOException {
        String header = "{'descr': " + fields + "}\n";
        Files.writeString(
                shell.file("a.npy"),
                "\u0093NUMPY\1\0" + (char) header.length() + "\0" + header + "0".repeat(16),
                ISO_8859_1);
        assertThat(shell.expect(2, SAXPY + "f32:1 in:@a.npy out:@out:16 i32:4").err())
                .contains("a.npy", reason);
    }

    @Test
    void aFaultLeavesOutputsAloneAndWritesTheReportAndPage() throws IOException {
        String err = shell.expect(1, SAXPY + "--report @report --html @page f32:2 in:@x out:@out:20 i32:5")
                .err();
        assertThat(err).contains("memory-fault", "lane 4");
        assertThat(shell.file("out")).hasContent(OLD);
        assertThat(report().getAsJsonObject("fault").get("kind").getAsString()).isEqualTo("memory-fault");
        assertThat(report().getAsJsonObject("fault").get("lane").getAsInt()).isEqualTo(4);
        assertThat(Files.readString(shell.file("page"))).contains("global_load_dword");
    }

    @Test
    void aFindingGivesStatusOne() throws IOException {
        runText(1, "ds_read_u8 v1, v0\ns_endpgm", "--check --report @report");
        JsonObject finding = report().getAsJsonArray("findings").get(0).getAsJsonObject();
        assertThat(finding.get("kind").getAsString()).isEqualTo("uninitialized-lds");
        assertThat(report().get("instructions").getAsInt()).isEqualTo(2);
    }

    @Test
    void aDumpShowsTheFirstWorkgroup() throws IOException {
        String text = "v_cvt_f32_u32 v1, v0\ns_mov_b64 exec, 2\nds_write_b8 v0, v0 offset:19\ns_endpgm";
        assertThat(runText(0, text, "--grid 3 --block 2 --dump s2,exec,v0,v1:f32,lds")
                        .out())
                .startsWith("""
                        Wave 0 of workgroup (0, 0, 0)
                          s2    0x00000000
                          exec  0x0000000000000002
                          lane  v0          v1
                          0     0x00000000  0.0  inactive
                          1     0x00000001  1.0
                        """)
                .endsWith("0x00010  -     0x00000001  lane 1  -     -\n");
    }

    @Test
    void aDumpShowsTheWorkgroupThatFaulted() throws IOException {
        String text = "s_cmp_eq_u32 s2, 2\ns_cbranch_scc0 done\ns_trap 2\ndone: s_endpgm";
        assertThat(runText(1, text, "--grid 4 --dump s[2:2]:u32 --trace").out())
                .contains("s_cmp_eq_u32")
                .endsWith("Wave 0 of workgroup (2, 0, 0)\n  s2  2\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --kernel other f32:1 in:@x out:@out:16 i32:4      | saxpy
            --grid 2,many f32:1 in:@x out:@out:16 i32:4       | --grid must be a whole number of at least 1, not 'many'
            --block 2048 f32:1 in:@x out:@out:16 i32:4        | from 1 to 1024
            --grid 1 --grid 2 f32:1 in:@x out:@out:16 i32:4   | both '1' and '2'
            --grids 1                                         | no option --grids
            --report                                          | --report needs a value
            --dump v256                                       | v0 up to v255
            --dump x1                                         | cannot show 'x1'
            f32:1 in:@gone out:@out:16 i32:4                  | cannot read @gone
            f32:1 in:@ out:@out:16 i32:4                      | cannot read
            f32:1 in:@x out:@out i32:4                        | the size is missing
            f32:1 in:@x out:@out:q8[2] i32:4                  | no element type 'q8'
            f32:1 in:@x out:@out:f64[0x7fffffffffffffff] i8:4 | too large
            f32:1 inout:@x:@out out:@x/second:16 i32:4        | cannot write @x/second
            f32:1 inout:@x:@out out:@no/y:16 i32:4            | no such folder
            f32:1 inout:@x:@out out:@./out:16 i32:4           | two outputs
            f32:1 in:@x out:@saxpy.hsaco:16 i32:4             | would overwrite the input
            f32:1 in:@x out:@:16 i32:4                        | it is a folder
            0=f32:1 in:@x out:@out:16 i32:4                   | every argument has an OFFSET=
            2.5 in:@x out:@out:16 i32:4                       | argument 2.5: it must start with
            bytes:123 in:@x out:@out:16 i32:4                 | two hexadecimal digits
            """)
    void badInputChangesNothing(String words, String reason) throws IOException {
        shell.refuses(SAXPY + words, reason);
        assertThat(shell.file("out")).hasContent(OLD);
        assertThat(shell.fileNames()).containsOnly("saxpy.hsaco", "x", "out");
    }

    @Test
    void theTargetMustBeClear() throws IOException {
        Files.writeString(shell.file("k.s"), "\n\nv_nonsense");
        shell.refuses("run @saxpy.hsaco", "[gfx942, gfx950], and so needs --target");
        shell.refuses("run @saxpy.hsaco --target gfx900", "only for [gfx942, gfx950]");
        shell.refuses("run @k.s", "needs --target");
        shell.refuses("run @k.s --target mi300", "unknown target 'mi300'");
        shell.refuses("run @k.s --target gfx942", "line 3");
    }

    @Test
    void aBufferCanGoToStandardOutput() {
        assertThat(shell.expect(0, SAXPY + "f32:2 in:@x out:/dev/stdout:8 i32:2")
                        .bytes())
                .isEqualTo(floats(2, 4));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndItsFileKeepsItsPermissions() throws IOException {
        Files.setPosixFilePermissions(shell.file("out"), PosixFilePermissions.fromString("rw-------"));
        Files.createSymbolicLink(shell.file("link"), Path.of("out"));
        shell.expect(0, SAXPY + "f32:2 in:@x out:@link:8 i32:2");
        assertThat(shell.file("link")).isSymbolicLink();
        assertThat(shell.file("out")).hasBinaryContent(floats(2, 4));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(shell.file("out"))))
                .isEqualTo("rw-------");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anOutputThatFailsLateTakesTheOthersWithIt() throws IOException {
        shell.refuses(SAXPY + "--report /dev/full f32:2 in:@x out:@out:8 i32:2", "cannot write /dev/full");
        assertThat(shell.file("out")).hasContent(OLD);
        assertThat(shell.fileNames()).containsOnly("saxpy.hsaco", "x", "out");
    }

    @Test
    void anInterruptedRunSaysWhereItWas() throws IOException, InterruptedException {
        Files.writeString(shell.file("k.s"), "again: s_branch again");
        Thread run = new Thread(() -> shell.run("run @k.s --target gfx942 --report @report out:@out:4", ""));
        run.start();
        run.interrupt();
        run.join();
        assertThat(report().getAsJsonObject("fault").get("kind").getAsString()).isEqualTo("interrupted");
        assertThat(shell.file("out")).hasContent(OLD);
    }

    @Test
    void theRehearsalReachesWhatItIsFor(@TempDir Path folder) throws IOException {
        assertThat(Rehearsal.runCommands(folder)).containsExactly(0, 0, 0, 1, 0, 0, 0, 0);
    }
}
