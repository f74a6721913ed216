package io.github.cdna4j.testsuite.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** The Jazzer targets. One run fuzzes one of them: see docs/testing.md. */
class Fuzzers {
    private static final String DURATION = "75s";

    @TempDir
    static Path folder;

    static List<byte[]> decoder() throws IOException {
        return new Decoding().seeds();
    }

    @MethodSource
    @FuzzTest(maxDuration = DURATION)
    void decoder(byte[] input) throws IOException {
        new Decoding().accepts(input);
    }

    static List<byte[]> assembler() throws IOException {
        return new Assembling().seeds();
    }

    @MethodSource
    @FuzzTest(maxDuration = DURATION)
    void assembler(byte[] input) throws IOException {
        new Assembling().accepts(input);
    }

    static List<byte[]> loader() throws IOException {
        return new Loading().seeds();
    }

    @MethodSource
    @FuzzTest(maxDuration = DURATION)
    void loader(byte[] input) throws IOException {
        new Loading().accepts(input);
    }

    static List<byte[]> programs() throws IOException {
        return new Programs().seeds();
    }

    @MethodSource
    @FuzzTest(maxDuration = DURATION)
    void programs(byte[] input) throws IOException {
        new Programs().accepts(input);
    }

    static List<byte[]> commandLine() throws IOException {
        return new CommandLines(folder).seeds();
    }

    @MethodSource
    @FuzzTest(maxDuration = DURATION)
    void commandLine(byte[] input) throws IOException {
        new CommandLines(folder).accepts(input);
    }

    static List<byte[]> npy() throws IOException {
        return new NpyFiles(folder).seeds();
    }

    @MethodSource
    @FuzzTest(maxDuration = DURATION)
    void npy(byte[] input) throws IOException {
        new NpyFiles(folder).accepts(input);
    }
}
