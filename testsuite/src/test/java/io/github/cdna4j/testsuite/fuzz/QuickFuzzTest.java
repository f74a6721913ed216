package io.github.cdna4j.testsuite.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;

/** Drives each fuzz target with seeded mutations of its good inputs. */
@Timeout(value = 600, threadMode = ThreadMode.SEPARATE_THREAD)
class QuickFuzzTest {
    @Test
    void decoder() throws IOException {
        drive(new Decoding(), 1500);
    }

    @Test
    void assembler() throws IOException {
        drive(new Assembling(), 600);
    }

    @Test
    void loader() throws IOException {
        drive(new Loading(), 150);
    }

    @Test
    void programs() throws IOException {
        drive(new Programs(), 80);
    }

    @Test
    void commandLine(@TempDir Path folder) throws IOException {
        drive(new CommandLines(folder), 60);
    }

    @Test
    void npy(@TempDir Path folder) throws IOException {
        drive(new NpyFiles(folder), 60);
    }

    private static void drive(Subject subject, int rounds) throws IOException {
        RandomGenerator random = new SplittableRandom(Effort.SEED);
        List<byte[]> seeds = subject.seeds();
        int accepted = 0;
        for (int round = 0; round < rounds * Effort.FACTOR; round++) {
            byte[] input = Mutations.mutate(seeds.get(random.nextInt(seeds.size())), random);
            try {
                accepted += subject.accepts(input) ? 1 : 0;
            } catch (RuntimeException | Error e) {
                Path saved = Files.write(
                        Path.of("target", "crash-" + subject.getClass().getSimpleName()), input);
                throw new AssertionError("round " + round + " failed on the input in " + saved.toAbsolutePath(), e);
            }
        }
        assertThat(accepted).as("inputs that got past the first checks").isPositive();
    }
}
