package io.github.cdna4j.testsuite;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import io.github.cdna4j.Buffer;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Grid;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles seeded C programs for the GPU and for the host, and compares their results bit for bit. The system properties
 * {@code seeds.from} and {@code seeds.to} choose other seeds. A failure keeps its files.
 */
@Tag("llvm")
class RandomKernelTest {
    private static final int ITEMS = 128;
    private static final long INSTRUCTION_LIMIT = 50_000_000;
    private static final String CLANG =
            "clang-22 -w -fwrapv -ffp-contract=off -fno-math-errno -Xclang -ffloat16-excess-precision=none program.c";

    // Not -Oz, at which LLVM 22 divides a sign-extended unsigned value as if it had 24 bits.
    private static final List<String> BUILDS = List.of("-O2", "-O3 -DUNIFORM", "-O0", "-O1", "-O1 -DUNIFORM", "-Os");

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    private Path directory;

    static LongStream seeds() {
        return LongStream.range(Long.getLong("seeds.from", 0), Long.getLong("seeds.to", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void gpuAgreesWithHost(long seed) throws IOException, InterruptedException {
        Files.writeString(directory.resolve("program.c"), RandomProgram.generate(seed));
        Files.write(
                directory.resolve("random-kernel.h"),
                Resources.toByteArray(Resources.getResource(getClass(), "random-kernel.h")));
        byte[] input = input(seed);
        Files.write(directory.resolve("input"), input);
        execute(CLANG + " -O0 -o host -lm");
        long[] expected = new long[ITEMS * RandomProgram.WORDS];
        ByteBuffer.wrap(execute("./host"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer()
                .get(expected);

        // Over four seeds, each build meets each target.
        for (int i = (int) (seed % 2); i < BUILDS.size(); i += 2) {
            Target target = (seed / 2 + i / 2) % 2 == 0 ? Target.GFX942 : Target.GFX950;
            String build = BUILDS.get(i) + " -mcpu=" + target;
            execute(CLANG + " --target=amdgcn-amd-amdhsa -nogpulib -c -o gpu.o " + build);
            execute("ld.lld-22 -shared -o gpu.hsaco gpu.o");
            long[] actual = run(target, input, build.contains("UNIFORM") ? 1 : 64);
            for (int word = 0; word < expected.length; word++) {
                assertThat(actual[word])
                        .as(
                                "seed %d, %s, item %d, row[%d], in %s",
                                seed, build, word / RandomProgram.WORDS, word % RandomProgram.WORDS, directory)
                        .isEqualTo(expected[word]);
            }
        }
    }

    /** Random words, of which some are short, and some a long run of ones. */
    private static byte[] input(long seed) {
        Random random = new Random(seed);
        ByteBuffer words =
                ByteBuffer.allocate(ITEMS * RandomProgram.WORDS * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        while (words.hasRemaining()) {
            words.putLong(random.nextLong() >> (random.nextInt(4) == 0 ? random.nextInt(Long.SIZE) : 0));
        }
        return words.array();
    }

    private long[] run(Target target, byte[] input, int workgroupSize) {
        try (Device gpu =
                Device.builder(target).instructionLimit(INSTRUCTION_LIMIT).build()) {
            Buffer data = gpu.upload(input);
            gpu.load(CodeObject.read(directory.resolve("gpu.hsaco")))
                    .kernel("run")
                    .launch(Grid.workgroups(ITEMS / workgroupSize).ofSize(workgroupSize))
                    .arguments(data)
                    .run();
            return data.toLongs();
        }
    }

    /** Runs a command, whose words have no spaces, on the input. Returns what it wrote. */
    private byte[] execute(String command) throws IOException, InterruptedException {
        Path errors = directory.resolve("errors");
        Process process = new ProcessBuilder(command.split(" "))
                .directory(directory.toFile())
                .redirectInput(directory.resolve("input").toFile())
                .redirectError(errors.toFile())
                .start();
        byte[] output = process.getInputStream().readAllBytes();
        assertThat(process.waitFor())
                .as("%s: %s", command, Files.readString(errors))
                .isZero();
        return output;
    }
}
