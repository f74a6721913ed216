package io.github.cdna4j.testsuite;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Finding;
import io.github.cdna4j.Grid;
import io.github.cdna4j.Tracer;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs the example of docs/debugging.md, and holds the page to what it prints. */
class DebuggingPageTest {
    private static String read(String name) throws IOException {
        return Files.readString(Path.of("../docs", name));
    }

    private static List<Finding> transpose(String text, StringBuilder trace) {
        try (Device gpu = Device.builder(Target.GFX942).checking(true).build()) {
            Buffer in = gpu.upload(IntStream.range(0, 256).toArray());
            Buffer out = gpu.allocate(1024);
            List<Finding> findings = gpu.load(CodeObject.assemble(Target.GFX942, text))
                    .onlyKernel()
                    .launch(Grid.workgroups(1).ofSize(256))
                    .arguments(in, out)
                    .observer(new Tracer(trace))
                    .run()
                    .findings();
            assertThat(out.toInts())
                    .isEqualTo(IntStream.range(0, 256)
                            .map(i -> i % 16 * 16 + i / 16)
                            .toArray());
            return findings;
        }
    }

    @Test
    void thePageShowsTheExamplesFindingsAndTrace() throws IOException {
        String page = read("debugging.md");
        StringBuilder trace = new StringBuilder();
        assertThat(transpose(read("examples/transpose.s"), trace))
                .hasSize(2)
                .allSatisfy(finding -> assertThat(page).contains(finding.toString()));
        assertThat(trace.toString().lines())
                .containsAll(page.lines().filter(line -> line.startsWith("w1 ")).toList());
    }

    @Test
    void theFixesSilenceTheExample() throws IOException {
        String fixed = read("examples/transpose.s")
                .replace("  global_load_lds", "  s_nop 0\n  global_load_lds")
                .replace("  s_barrier", "  s_waitcnt vmcnt(0)\n  s_barrier");
        assertThat(transpose(fixed, new StringBuilder())).isEmpty();
    }
}
