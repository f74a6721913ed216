package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.isa.Target;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Workgroups on different threads share one memory. */
class ParallelTest {
    private static final int ROUNDS = 4000;

    private final DeviceMemory memory = DeviceMemory.paged();
    private final long base = memory.allocate(1024, "shared");

    /** Runs a text over and over on two threads, each with its number in the setup. */
    private void race(String text, ObjIntConsumer<Wave> setup, Consumer<Wave> after) {
        Program program = Program.of(
                Target.GFX942, 0, Assembler.of(Target.GFX942).assemble(text).bytes());
        long instructions = text.lines().count();
        IntStream.range(0, 2)
                .mapToObj(thread -> CompletableFuture.runAsync(
                        () -> {
                            Wave wave = new Group(program, memory, 1, 0, 0).waves[0];
                            wave.reset(0, Mode.DEFAULT, -1L);
                            wave.provide(8, 0);
                            wave.setScalarPair(0, base);
                            setup.accept(wave, thread);
                            for (int round = 0; round < ROUNDS; round++) {
                                wave.pc = 0;
                                assertThat(wave.group.run(instructions)).isEqualTo(instructions);
                                after.accept(wave);
                            }
                        },
                        task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }

    @Test
    void noAtomicIsLost() {
        race(
                "global_atomic_add v0, v2, s[0:1]\nglobal_atomic_add_x2 v0, v[2:3], s[0:1] offset:8",
                (wave, thread) -> Arrays.fill(wave.providedRow(2), 0x9000_0001),
                wave -> {});
        byte[] bytes = new byte[16];
        memory.read(base, bytes, 0, bytes.length);
        ByteBuffer sums = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        long expected = 0x9000_0001L * 2 * LANES * ROUNDS;
        assertThat(sums.getInt(0)).isEqualTo((int) expected);
        assertThat(sums.getLong(8)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"byte, ubyte, 1, 0", "short, ushort, 2, 0", "dword, dword, 4, 1"})
    void aStoreKeepsItsNeighboursBytes(String store, String load, int bytes, int offset) {
        race(
                "global_store_" + store + " v0, v1, s[0:1]\nglobal_load_" + load + " v2, v0, s[0:1]",
                (wave, thread) -> Arrays.setAll(wave.providedRow(0), lane -> (2 * lane + thread) * bytes + offset),
                wave -> {
                    assertThat(wave.providedRow(2)).isEqualTo(wave.providedRow(1));
                    Arrays.fill(wave.providedRow(1), wave.providedRow(1)[0] + 1 & 0xff);
                });
    }
}
