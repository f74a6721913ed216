package io.github.cdna4j.testsuite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Keeps the manual's examples true. This module compiles and runs docs/examples. */
class ManualTest {
    private static final Path DOCS = Path.of("..", "docs");
    private static final Pattern JAVA_BLOCK =
            Pattern.compile("^ *```java\n(.*?)^ *```", Pattern.DOTALL | Pattern.MULTILINE);

    @Test
    void everyJavaBlockComesFromAnExample() throws IOException {
        StringBuilder sources = new StringBuilder();
        for (Path source : filesIn(DOCS.resolve("examples"), ".java")) {
            sources.append(withoutLayout(Files.readString(source)));
        }
        List<Path> pages = new ArrayList<>(filesIn(DOCS, ".md"));
        pages.addAll(filesIn(Path.of(".."), "README.md"));
        SoftAssertions softly = new SoftAssertions();
        int blocks = 0;
        for (Path page : pages) {
            for (Matcher block = JAVA_BLOCK.matcher(Files.readString(page)); block.find(); blocks++) {
                softly.assertThat(sources.indexOf(withoutLayout(block.group(1))))
                        .withFailMessage("This block of %s is in no file of docs/examples:\n%s", page, block.group(1))
                        .isNotNegative();
            }
        }
        softly.assertAll();
        assertThat(blocks).isPositive();
    }

    @Test
    void theLdsExamplePrintsWhatTheManualShows() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        String example = DOCS.resolve("examples/lds-dma.s").toString();
        List<String> words = List.of("run", example, "--target", "gfx942", "--dump", "lds", "--check");

        assertThat(Main.run(words, InputStream.nullInputStream(), out, OutputStream.nullOutputStream()))
                .isZero();
        assertThat(out.toString(UTF_8)).contains("0x00100  0x000000af  lane 0");
        assertThat(Files.readString(DOCS.resolve("cli.md"))).contains(out.toString(UTF_8));
    }

    private static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    private static String withoutLayout(String java) {
        return java.lines().map(String::strip).filter(line -> !line.isEmpty()).collect(joining("\n", "\n", "\n"));
    }
}
