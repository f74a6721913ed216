package io.github.cdna4j.testsuite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Grid;
import io.github.cdna4j.Kernel;
import io.github.cdna4j.KernelFaultException;
import io.github.cdna4j.Launch;
import io.github.cdna4j.RunResult;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An unobserved launch runs its waves in gangs, and an observed one runs them one by one. Both must give the same. */
class GangAgreementTest {
    private static final int PROGRAMS = 60 * Integer.getInteger("fuzz.factor", 1);
    private static final int WORKGROUPS = 131;
    private static final int MEMORY_BYTES = (1 << 18) + 64;
    private static final int[][] BLOCKS = {{128}, {16, 8}, {32, 2, 3}, {100}, {64}};

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void randomTextsGiveTheSameBitsAndTheSameCount(int seed) {
        SplittableRandom random = new SplittableRandom(seed + 10L * Integer.getInteger("fuzz.seed", 0));
        RandomGangText texts = new RandomGangText(random);
        for (int i = 0; i < PROGRAMS; i++) {
            compare(texts.next(), BLOCKS[i % BLOCKS.length], random);
        }
    }

    private static void compare(String text, int[] block, SplittableRandom random) {
        try (Device gpu = Device.builder(Target.GFX942).threads(1).build()) {
            Kernel kernel = gpu.load(CodeObject.assemble(Target.GFX942, text)).onlyKernel();
            Buffer input = gpu.upload(data(random));
            Buffer together = gpu.allocate(WORKGROUPS * RandomGangText.ITEMS * RandomGangText.RESULTS * Integer.BYTES);
            Buffer alone = gpu.allocate(together.size());
            Grid grid = Grid.workgroups(WORKGROUPS).ofSize(block);
            RunResult inGangs =
                    kernel.launch(grid).arguments(input, together, block[0], 64).run();
            RunResult observed = kernel.launch(grid)
                    .arguments(input, alone, block[0], 64)
                    .observer(new Observer() {})
                    .run();

            assertThat(Arrays.mismatch(together.toInts(), alone.toInts()))
                    .as(text)
                    .isEqualTo(-1);
            assertThat(inGangs).as(text).isEqualTo(observed);
        }
    }

    /** Eight scalars for each workgroup. Most move in steps from one to the next, so that lessons are used again. */
    private static int[] data(SplittableRandom random) {
        int[] memory = random.ints(MEMORY_BYTES / Integer.BYTES).toArray();
        for (int scalar = 0; scalar < 8; scalar++) {
            int step = random.nextInt(3) << random.nextInt(10);
            int value = 0;
            for (int workgroup = 0; workgroup < WORKGROUPS; workgroup++) {
                value = workgroup % 8 == 0 && random.nextBoolean() || random.nextInt(99) == 0
                        ? base(random)
                        : value + step;
                memory[8 * workgroup + scalar] = value;
            }
        }
        return memory;
    }

    /** Mostly near a place where lanes wrap, or aligned so that they do not. */
    private static int base(SplittableRandom random) {
        return switch (random.nextInt(6)) {
            case 0 -> random.nextInt(-600, 200);
            case 1 -> Integer.MIN_VALUE + random.nextInt(-600, 200);
            case 2 -> random.nextInt() << random.nextInt(6, 32);
            case 3 -> random.nextInt(64) << 7;
            case 4 -> (1 << random.nextInt(23, 25)) + random.nextInt(-600, 200);
            default -> random.nextInt();
        };
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "global_atomic_add v1, v0, s[4:5]",
                "global_load_dword v2, v1, s[4:5]",
                "s_load_dword s9, s[4:5], s8"
            })
    void aFaultIsThatOfTheLowestWorkgroupAndWave(String access) {
        String text = """
                s_load_dwordx2 s[4:5], s[0:1], 0
                v_lshl_add_u32 v1, s2, 8, v0
                v_lshlrev_b32 v1, 2, v1
                v_readfirstlane_b32 s8, v1
                s_barrier
                %s
                s_endpgm
                """.formatted(access);
        try (Device gpu = Device.builder(Target.GFX942).threads(1).build()) {
            Launch launch = gpu.load(CodeObject.assemble(Target.GFX942, text))
                    .onlyKernel()
                    .launch(Grid.workgroups(256).ofSize(256))
                    .arguments(gpu.allocate(4 * (21 * 256 + 128)));

            Fault fault = catchThrowableOfType(KernelFaultException.class, launch::run)
                    .fault();

            assertThat(fault.workgroup().x()).isEqualTo(21);
            assertThat(fault.wave()).isEqualTo(2);
            assertThat(fault.disassembly()).isEqualTo(access);
        }
    }

    @Test
    void aWaveThatSpinsInLdsLetsTheOthersRun() {
        String text = """
                s_load_dwordx2 s[4:5], s[0:1], 0
                v_readfirstlane_b32 s8, v0
                s_cmp_eq_u32 s8, 64
                s_cbranch_scc1 produce
                poll:
                s_add_u32 s9, s9, 1
                ds_read_b32 v2, v1
                v_cmp_eq_u32 vcc, 0, v2
                s_cbranch_vccnz poll
                v_lshlrev_b32 v1, 2, s2
                global_store_dword v1, v2, s[4:5]
                s_endpgm
                produce:
                v_mov_b32 v2, 7
                ds_write_b32 v1, v2
                s_endpgm
                """;
        try (Device gpu =
                Device.builder(Target.GFX942).instructionLimit(20_000_000).build()) {
            Buffer seen = gpu.allocate(4 * 64);
            gpu.load(CodeObject.assemble(Target.GFX942, text))
                    .onlyKernel()
                    .launch(Grid.workgroups(64).ofSize(128))
                    .arguments(seen)
                    .run();

            assertThat(seen.toInts()).containsOnly(7);
        }
    }

    @Test
    void workgroupsThatPollWithPlainLoadsCanWaitForLaterOnes() {
        String text = """
                s_load_dwordx2 s[4:5], s[0:1], 0
                v_lshlrev_b32 v1, 2, s2
                poll:
                global_load_dword v2, v1, s[4:5] offset:4
                v_cmp_eq_u32 vcc, 0, v2
                s_cbranch_vccnz poll
                v_add_u32 v2, 1, v2
                global_store_dword v1, v2, s[4:5]
                s_endpgm
                """;
        try (Device gpu =
                Device.builder(Target.GFX942).instructionLimit(50_000_000).build()) {
            Buffer chain = gpu.allocate(4 * 33);
            chain.slice(4 * 32).write(new int[] {1});
            gpu.load(CodeObject.assemble(Target.GFX942, text))
                    .onlyKernel()
                    .launch(Grid.workgroups(32).ofSize(64))
                    .arguments(chain)
                    .run();

            assertThat(chain.toInts()[0]).isEqualTo(33);
        }
    }
}
