package io.github.cdna4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.core.WorkgroupId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulingTest {
    /** s[4:5] is a buffer, s6 and s7 are numbers, v1 is the offset of the workgroup's dword, v2 is 1 and v9 is 0. */
    private static final String PROLOGUE = """
            s_load_dwordx4 s[4:7], s[0:1], 0
            s_lshl_b32 s8, s2, 2
            v_mov_b32 v1, s8
            v_mov_b32 v2, 1
            s_waitcnt lgkmcnt(0)
            """;

    /** Takes 3 * s6 instructions. */
    private static final String DELAY = """
            delay:
            s_sub_u32 s6, s6, 1
            s_cmp_lg_u32 s6, 0
            s_cbranch_scc1 delay
            """;

    /** Counts the workgroups in progress. */
    private static final class Census implements Observer {
        final List<Integer> started = new ArrayList<>();
        int resident;
        int most;

        @Override
        public void workgroupStarted(Workgroup workgroup) {
            started.add(workgroup.id().x());
            most = Math.max(most, ++resident);
        }

        @Override
        public void workgroupEnded(Workgroup workgroup) {
            resident--;
        }
    }

    private static Launch launch(Device gpu, String body, Grid grid, Object... arguments) {
        return Fixtures.text(gpu, PROLOGUE + body + "\ns_endpgm").launch(grid).arguments(arguments);
    }

    private static KernelFaultException stopOf(Launch launch) {
        return catchThrowableOfType(KernelFaultException.class, launch::run);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void everyWorkgroupRunsOnceOnAnyNumberOfThreads(int threads) {
        try (Device gpu = Fixtures.builder().threads(threads).build()) {
            Buffer visits = gpu.allocate(4 * 20_000);
            RunResult result = launch(
                            gpu, DELAY + "global_atomic_add v1, v2, s[4:5]", Grid.workgroups(20_000), visits, 20)
                    .run();
            assertThat(visits.toInts()).containsOnly(64);
            assertThat(result.instructions()).isEqualTo(20_000 * (5 + 60 + 2));
        }
    }

    @Test
    void workgroupsWhoseOrderShowsRunInOrder() {
        try (Device gpu = Fixtures.builder().threads(4).build()) {
            Buffer tickets = gpu.allocate(4 * 30_000);
            gpu.load(Fixtures.code("program.hsaco"))
                    .kernel("take_ticket")
                    .launch(Grid.workgroups(30_000).ofSize(1))
                    .arguments(gpu.allocate(4), tickets)
                    .run();
            assertThat(tickets.toInts()).isEqualTo(IntStream.range(0, 30_000).toArray());
        }
    }

    @Test
    void wavesInterleaveInTheSameWayOnAnyNumberOfThreads() {
        String lastTicketInLds = """
                again:
                ds_add_rtn_u32 v3, v9, v2
                v_mad_u32_u24 v4, v4, 3, v3
                s_sub_u32 s6, s6, 1
                s_cmp_lg_u32 s6, 0
                s_cbranch_scc1 again
                global_atomic_add v1, v4, s[4:5]
                """;
        List<int[]> results = new ArrayList<>();
        for (int threads : new int[] {1, 3}) {
            try (Device gpu = Fixtures.builder().threads(threads).build()) {
                Buffer out = gpu.allocate(4 * 6);
                launch(gpu, lastTicketInLds, Grid.workgroups(6).ofSize(192), out, 5000)
                        .run();
                results.add(out.toInts());
            }
        }
        assertThat(results.get(1)).isEqualTo(results.get(0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void ofSeveralFaultsTheLowestWorkgroupsIsReported(int threads) {
        // Workgroup 5 takes long to reach its fault; every later one faults at once.
        String body = "s_cmp_eq_u32 s2, 5\ns_cselect_b32 s6, 500000, s6\n" + DELAY
                + "s_cmp_lt_u32 s2, 5\ns_cbranch_scc1 fine\ns_trap 2\nfine:";
        try (Device gpu = Fixtures.builder().threads(threads).build()) {
            KernelFaultException stop = stopOf(launch(gpu, body, Grid.workgroups(1000), 0L, 1000));
            assertThat(stop.fault().workgroup()).isEqualTo(new WorkgroupId(5, 0, 0));
            assertThat(stop.result().instructions()).isEqualTo(5 * (7 + 3000 + 3) + 7 + 1_500_000 + 2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void theLimitStopsAtTheSameInstruction(int threads) {
        long each = 5 + 300 + 1;
        try (Device gpu = Fixtures.builder()
                .threads(threads)
                .instructionLimit(10_000 * each)
                .build()) {
            assertThat(launch(gpu, DELAY, Grid.workgroups(10_000), 0L, 100)
                            .run()
                            .instructions())
                    .isEqualTo(10_000 * each);

            // With one more round of the loop each, 9902 workgroups end, and 282 instructions are left.
            KernelFaultException stop = stopOf(launch(gpu, DELAY, Grid.workgroups(10_000), 0L, 101));
            assertThat(stop.fault().kind()).isEqualTo(FaultKind.INSTRUCTION_LIMIT);
            assertThat(stop.fault().workgroup().x()).isEqualTo(9902);
            assertThat(stop.fault().disassembly()).isEqualTo("s_cmp_lg_u32 s6, 0");
            assertThat(stop.result().instructions()).isEqualTo(10_000 * each);
        }
    }

    @Test
    void workThatOtherThreadsDidAheadStillCountsAgainstTheLimit() {
        String slowFirst = "s_cmp_eq_u32 s2, 0\ns_cselect_b32 s6, 999000, s6\n" + DELAY;
        try (Device gpu =
                Fixtures.builder().threads(2).instructionLimit(3_000_000).build()) {
            KernelFaultException stop = stopOf(launch(gpu, slowFirst, Grid.workgroups(100), 0L, 100));
            assertThat(stop.fault().kind()).isEqualTo(FaultKind.INSTRUCTION_LIMIT);
            assertThat(stop.result().instructions()).isEqualTo(3_000_000);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "200 | global_load_dword v3, v1, s[4:5] offset:4 sc1",
                "20  | global_atomic_add v3, v1, v9, s[4:5] offset:4 sc0; s_add_u32 s20, s20, 1; s_sleep 1",
                "4   | global_load_dword v3, v1, s[4:5] offset:4",
                "4   | s_load_dword s9, s[4:5], s8 offset:4; s_waitcnt 0; v_mov_b32 v3, s9"
            })
    void eachWorkgroupCanWaitForTheNext(int workgroups, String poll) {
        String body = "poll:\n" + poll.replace(';', '\n') + """

                s_waitcnt 0
                v_cmp_eq_u32 vcc, 0, v3
                s_cbranch_vccnz poll
                v_add_u32 v3, 1, v3
                global_store_dword v1, v3, s[4:5]
                """;
        try (Device gpu = Fixtures.builder().threads(2).build()) {
            Buffer chain = gpu.allocate(4L * workgroups + 4);
            chain.slice(4L * workgroups).write(new int[] {1});
            launch(gpu, body, Grid.workgroups(workgroups).ofSize(1), chain).run();
            assertThat(chain.toInts())
                    .isEqualTo(IntStream.rangeClosed(0, workgroups)
                            .map(i -> workgroups + 1 - i)
                            .toArray());
        }
    }

    @Test
    void aLongWaitingLoopIsRecognisedOnceForTheWholeGrid() {
        String sumEveryFlag = """
                global_store_dword v1, v2, s[4:5]
                again:
                s_mov_b32 s9, 0
                s_mov_b32 s10, 0
                next:
                s_load_dword s11, s[4:5], s9 glc
                .fill 100, 4, 0xbf800000
                s_waitcnt 0
                s_add_u32 s10, s10, s11
                s_add_u32 s9, s9, 4
                s_cmp_lt_u32 s9, 4 * 50
                s_cbranch_scc1 next
                s_cmp_lt_u32 s10, 50
                s_cbranch_scc1 again
                """;
        try (Device gpu = Fixtures.builder().instructionLimit(20_000_000).build()) {
            Buffer flags = gpu.allocate(4 * 50);
            launch(gpu, sumEveryFlag, Grid.workgroups(50), flags).run();
            assertThat(flags.toInts()).containsOnly(1);
        }
    }

    private static String gridBarriers() {
        return """
                again:
                s_add_u32 s9, s9, s7
                v_readfirstlane_b32 s10, v0
                s_cmp_lg_u32 s10, 0
                s_cbranch_scc1 arrived
                s_mov_b64 exec, 1
                global_atomic_add v9, v2, s[4:5]
                poll:
                global_load_dword v3, v9, s[4:5] sc1
                s_waitcnt 0
                v_cmp_gt_u32 vcc, s9, v3
                s_cbranch_vccnz poll
                arrived:
                s_barrier
                s_sub_u32 s6, s6, 1
                s_cmp_lg_u32 s6, 0
                s_cbranch_scc1 again
                """;
    }

    @Test
    void aGridAsLargeAsHardwareHoldsPassesItsBarriers() {
        try (Device gpu = Fixtures.device()) {
            Buffer arrivals = gpu.allocate(4);
            launch(gpu, gridBarriers(), Grid.workgroups(304).ofSize(128), arrivals, 3, 304)
                    .run();
            assertThat(arrivals.toInts()).containsExactly(3 * 304);
        }
    }

    @Test
    void aLargerGridDeadlocksAsOnHardwareAndSaysWhere() {
        try (Device gpu = Fixtures.builder().instructionLimit(11_000_000).build()) {
            Buffer arrivals = gpu.allocate(4);
            KernelFaultException stop = stopOf(launch(gpu, gridBarriers(), Grid.workgroups(305), arrivals, 1, 305));
            assertThat(arrivals.toInts()).containsExactly(304);
            assertThat(stop).hasMessageContainingAll("instruction-limit", "304 of the workgroups were waiting");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v_add_u32 v3, 1, v3",
                "s_load_dword s9, s[4:5], 0",
                "s_load_dword s9, s[4:5], s6 glc",
            })
    void longWorkgroupsThatWorkDoNotPileUp(String work) {
        Census census = new Census();
        try (Device gpu = Fixtures.builder().observer(census).build()) {
            launch(gpu, DELAY.replace("delay:", "delay:\n" + work), Grid.workgroups(3), gpu.allocate(1 << 20), 140_000)
                    .run();
        }
        assertThat(census.started).containsExactly(0, 1, 2);
        assertThat(census.most).isOne();
    }

    @Test
    void anEndlessLoopStopsOnInterruptionAndReportsProgressUntilThen() {
        Thread caller = Thread.currentThread();
        List<Long> heard = new ArrayList<>();
        try (Device gpu =
                Fixtures.builder().threads(3).instructionLimit(Long.MAX_VALUE).build()) {
            KernelFaultException stop = stopOf(launch(gpu, "again: s_branch again", Grid.workgroups(9), 0L, 0L)
                    .progress((ended, workgroups, instructions) -> {
                        assertThat(Thread.currentThread()).isSameAs(caller);
                        heard.addAll(List.of(ended, workgroups, (long) Long.signum(instructions)));
                        caller.interrupt();
                    }));
            assertThat(Thread.interrupted()).isTrue();
            assertThat(stop.fault().kind()).isEqualTo(FaultKind.INTERRUPTED);
            assertThat(stop.fault().disassembly()).startsWith("s_branch");
            assertThat(heard).startsWith(0L, 9L, 1L);
        }
    }

    @Test
    void aFailingCallbackEndsTheRunAndLeavesTheDeviceUsable() {
        try (Device gpu =
                Fixtures.builder().threads(2).instructionLimit(Long.MAX_VALUE).build()) {
            Launch endless = launch(gpu, "again: s_branch again", Grid.workgroups(9), 0L, 0L)
                    .progress((ended, workgroups, instructions) -> gpu.close());
            assertThatThrownBy(endless::run).isInstanceOf(IllegalStateException.class);
            assertThat(launch(gpu, "", Grid.workgroups(2), 0L, 0L).run().instructions())
                    .isEqualTo(12);
        }
    }

    @Test
    void checkersFindTheSameOnAnyNumberOfThreads() {
        List<List<Finding>> found = new ArrayList<>();
        for (int threads : new int[] {1, 3}) {
            try (Device gpu = Fixtures.builder().threads(threads).checking(true).build()) {
                String body = DELAY + "global_load_dword v3, v9, s[4:5]\nv_mov_b32 v4, v3";
                found.add(launch(gpu, body, Grid.workgroups(2000), gpu.allocate(4), 30)
                        .run()
                        .findings());
            }
        }
        assertThat(found.get(0)).extracting(Finding::count).containsExactly(2000L);
        assertThat(found.get(1)).isEqualTo(found.get(0));
    }
}
