package io.github.cdna4j.testsuite.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs command lines in process, on the files of one folder. */
final class Sandbox {
    private static final int BAD_INPUT = 2;
    private static final String STORE = """
            s_load_dwordx2 s[4:5], s[0:1], 0
            v_lshlrev_b32 v1, 2, v0
            s_waitcnt lgkmcnt(0)
            ds_write_b32 v1, v0
            global_store_dword v1, v0, s[4:5]
            s_endpgm
            """;

    private final Path folder;

    Sandbox(Path folder) {
        this.folder = folder;
    }

    /** Leaves only saxpy.hsaco, store.s, idle.s and an array named x.npy in the folder. */
    void reset(byte[] array) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.write(folder.resolve("saxpy.hsaco"), Subject.resource("saxpy.hsaco"));
        Files.writeString(folder.resolve("store.s"), STORE);
        Files.writeString(folder.resolve("idle.s"), "s_endpgm");
        Files.write(folder.resolve("x.npy"), array);
    }

    String path(String name) {
        return folder + folder.getFileSystem().getSeparator() + name;
    }

    /** Whether the command was carried out. Its status is a documented one, and a refusal says why. */
    boolean accepts(List<String> words) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(words, InputStream.nullInputStream(), OutputStream.nullOutputStream(), err);
        assertThat(status).as("%s: %s", words, err).isBetween(0, BAD_INPUT);
        if (status == BAD_INPUT) {
            assertThat(err.toString(UTF_8)).as("%s", words).isNotBlank().doesNotContain("this needs more than");
        }
        return status != BAD_INPUT;
    }
}
