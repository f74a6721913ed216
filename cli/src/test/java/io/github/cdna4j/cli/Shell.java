package io.github.cdna4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Runs command lines in a folder, for which {@code @} stands. The folder starts with saxpy.hsaco. */
final class Shell {
    record Result(int status, byte[] bytes, String err) {
        String out() {
            return new String(bytes, UTF_8);
        }
    }

    private final Path folder;

    Shell(Path folder) throws IOException {
        this.folder = folder;
        try (InputStream kernel = Main.class.getResourceAsStream("saxpy.hsaco")) {
            Files.copy(kernel, file("saxpy.hsaco"));
        }
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    List<String> fileNames() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    Result run(String line, String input) {
        List<String> words = Arrays.stream(line.split(" +"))
                .map(word -> word.replace("@", folder + "/"))
                .toList();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(words, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        return new Result(status, out.toByteArray(), err.toString(UTF_8).replace(folder + "/", "@"));
    }

    Result expect(int status, String line) {
        Result result = run(line, "");
        assertThat(result.status()).as(result.err()).isEqualTo(status);
        return result;
    }

    /** Asserts that a command is refused with one line that holds a text. */
    void refuses(String line, String text) {
        assertThat(expect(2, line).err()).startsWith("cdna4j: ").contains(text).hasLineCount(1);
    }
}
