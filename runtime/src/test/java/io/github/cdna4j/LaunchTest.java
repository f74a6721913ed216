package io.github.cdna4j;

import static io.github.cdna4j.Fixtures.code;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.core.WorkgroupId;
import io.github.cdna4j.isa.Opcode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Offsets and bit fields here are from the tables of LLVM's AMDGPUUsage, and section 3.13 of the CDNA3 guide. */
class LaunchTest {
    private static final Grid ONE = Grid.workgroups(1);

    @AutoClose
    private final Device gpu = Fixtures.device();

    private final LoadedModule module = gpu.load(code("dispatch.hsaco"));
    private final Kernel saxpy = gpu.load(code("saxpy.hsaco")).onlyKernel();
    private final Buffer buffer = gpu.allocate(256);

    private static void assertRefused(ThrowingCallable call, String reason) {
        assertThatThrownBy(call).isInstanceOf(BadInputException.class).hasMessageContaining(reason);
    }

    private ByteBuffer memoryAt(long address, int length) {
        byte[] bytes = new byte[length];
        gpu.memory().read(address, bytes, 0, length);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Test
    void fillsTheHiddenArgumentsAndThePacket() {
        Buffer packet = gpu.allocate(64);
        Buffer id = gpu.allocate(8);
        Launch launch = module.kernel("hidden")
                .launch(Grid.workItems(130, 7, 2).ofSize(64, 2))
                .arguments(buffer, packet, id)
                .dynamicLds(48);
        launch.run();
        assertThat(buffer.slice(0, 12).toInts()).containsExactly(2, 3, 2);
        assertThat(buffer.slice(12, 12).toShorts()).containsExactly(64, 2, 1, 2, 1, 0);
        assertThat(buffer.slice(40, 32).toLongs()).containsExactly(0, 0, 0, 3);
        assertThat(packet.slice(2, 10).toShorts()).containsExactly(3, 64, 2, 1, 0);
        assertThat(packet.slice(12, 20).toInts()).containsExactly(130, 7, 2, 0, 48);
        assertThat(memoryAt(packet.toLongs()[5], 8).getLong()).isEqualTo(buffer.address());
        assertThat(memoryAt(packet.toLongs()[4] + 8, 4).getInt())
                .as("the descriptor's size of the arguments")
                .isEqualTo(24 + 256);
        long first = id.toLongs()[0];
        launch.run();
        assertThat(id.toLongs()).containsExactly(first + 1);
    }

    @ParameterizedTest
    @CsvSource({"11, 10, 6", "11, 3, 1", "25, 16, 0x10000", "25, 17, 0x20000"})
    void hiddenPointersReachTheGridBarrierAndTheQueue(int pointer, int dword, int expected) {
        module.kernel("follow_hidden")
                .launch(Grid.workgroups(3, 2))
                .arguments(buffer, pointer, dword)
                .run();
        assertThat(buffer.toInts()).startsWith(expected);
    }

    @ParameterizedTest
    @CsvSource({"10, device printf", "12, malloc", "13, device-side enqueue"})
    void usingAHostServiceFailsClearly(int pointer, String service) {
        Launch launch = module.kernel("follow_hidden").launch(ONE).arguments(buffer, pointer, 1);
        KernelFaultException stop = catchThrowableOfType(KernelFaultException.class, launch::run);
        assertThat(stop.fault().kind()).isEqualTo(FaultKind.UNSUPPORTED_INSTRUCTION);
        assertThat(stop).hasMessageContaining(service);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "4, 2, 3", "5, 5, 5", "8, 8, 4", "3, 8, 7"})
    void visitsEachWorkItemOnceWhateverTheWorkgroupSize(int width, int height, int depth) {
        Buffer cube = gpu.allocate(4 * 512);
        module.kernel("visit")
                .launch(Grid.workItems(7, 8, 6).ofSize(width, height, depth))
                .arguments(cube, width, height, depth)
                .run();
        int[] visits = cube.toInts();
        for (int cell = 0; cell < visits.length; cell++) {
            assertThat(visits[cell]).isEqualTo(cell % 8 < 7 && cell / 64 < 6 ? 1 : 0);
        }
    }

    @Test
    void setsEveryRegisterThatTheDescriptorAsksFor() {
        Launch launch = gpu.load(code("handwritten.o"))
                .kernel("everything")
                .launch(Grid.workgroups(1, 2, 3).ofSize(5, 7, 2))
                .arguments((byte) 1, 22, 33)
                .dynamicStack(16);
        try (Dispatch dispatch = launch.dispatch()) {
            List<Workgroup> workgroups = new ArrayList<>();
            dispatch.forEachRemaining(workgroups::add);
            assertThat(workgroups).hasSize(6);
            assertThat(workgroups.get(5).id()).isEqualTo(new WorkgroupId(0, 1, 2));
            Wavefront wave = workgroups.get(5).wave(1);
            assertThat(memoryAt(wave.sgprPair(0) + 40, 8).getLong()).isEqualTo(wave.sgprPair(4));
            assertThat(memoryAt(wave.sgprPair(2) + 8, 8).getLong()).isEqualTo(wave.sgprPair(0));
            assertThat(List.of(wave.sgpr(8), wave.sgpr(9), wave.sgpr(10), wave.sgpr(11), wave.sgpr(12)))
                    .as("scratch size, two preloaded arguments, workgroup y and z")
                    .containsExactly(64, 22, 33, 1, 2);
            assertThat(wave.sgpr(13)).isEqualTo(1 << 20 | 2);
            assertThat(workgroups.get(5).wave(0).sgpr(13)).isEqualTo(1 << 31 | 2);
            assertThat(wave.exec()).isEqualTo(0b111111);
            assertThat(wave.vgpr(0, 0))
                    .as("work-item 64 is (4, 5, 1), without z")
                    .isEqualTo(4 | 5 << 10);
            wave.runFor(10);
            assertThat(wave.fault()).as("the preload prologue is skipped").isEmpty();
            assertThat(wave.sgpr(20)).isEqualTo(3 | 3 << 6 | 1 << 8 | 1 << 23);
        }
    }

    @Test
    void placesArgumentsByOffsetPastTheDeclaredSize() {
        Kernel copy = Fixtures.text(gpu, """
                s_load_dwordx2 s[4:5], s[0:1], 0x100
                s_load_dwordx4 s[8:11], s[0:1], 0x400
                s_waitcnt lgkmcnt(0)
                s_store_dwordx4 s[8:11], s[4:5], 0
                s_endpgm
                """);
        Buffer replaced = gpu.allocate(16);
        replaced.close();
        copy.launch(ONE)
                .argumentAt(0x100, replaced)
                .argumentAt(0x402, (short) 7)
                .argumentAt(0x100, buffer.slice(4))
                .run();
        assertThat(buffer.toInts()).startsWith(0, 7 << 16, 0, 0, 0);
    }

    @Test
    void noStateSurvivesFromAnEarlierWorkgroupOrLaunch() {
        Launch launch = Fixtures.text(gpu, """
                        s_load_dwordx2 s[4:5], s[0:1], 0
                        ds_read_b32 v1, v9
                        scratch_load_dword v2, v9, off
                        v_accvgpr_read_b32 v3, a7
                        s_waitcnt 0
                        v_or3_b32 v1, v1, v2, v3
                        v_or3_b32 v1, v1, v8, s50
                        global_atomic_or v9, v1, s[4:5]
                        v_mov_b32 v8, -1
                        s_mov_b32 s50, -1
                        v_accvgpr_write_b32 a7, v8
                        ds_write_b32 v9, v8
                        scratch_store_dword v9, v8, off
                        s_endpgm
                        """).launch(Grid.workgroups(3)).arguments(buffer);
        assertThat(launch.run().instructions()).isEqualTo(3 * 14);
        launch.run();
        assertThat(buffer.toInts()).containsOnly(0);
    }

    @Test
    void checksArgumentsAgainstTheMetadata() {
        Launch launch = saxpy.launch(ONE);
        assertRefused(launch::run, "takes 4 arguments, not 0");
        assertRefused(() -> launch.arguments(2f, buffer, buffer), "takes 4 arguments, not 3");
        assertRefused(() -> launch.arguments(2.0, buffer, buffer, 1), "4 bytes as argument 1");
        assertRefused(() -> launch.arguments(2f, 2.0, buffer, 1), "a buffer as argument 2");
        assertRefused(() -> launch.arguments(2f, new float[1], buffer, 1), "upload it");
        assertRefused(() -> launch.argumentAt(-1, 1), "offset -1");
        try (Device other = Fixtures.device()) {
            assertRefused(launch.arguments(2f, other.allocate(4), buffer, 1)::run, "another device");
        }
    }

    @Test
    void refusesALaunchPastALimit() {
        assertRefused(() -> Grid.workgroups(0), "not 0");
        assertRefused(() -> ONE.ofSize(32, 33), "not 1056");
        assertRefused(() -> saxpy.launch(Grid.workgroups(1L << 26)), "work-items along each axis");
        assertRefused(() -> saxpy.launch(Grid.workgroups(1 << 20, 1 << 20, 1 << 20)), "workgroups");
        assertRefused(saxpy.launch(ONE).argumentAt(0, 0).dynamicLds(65537)::run, "65537 bytes of LDS");
        assertRefused(saxpy.launch(ONE).argumentAt(0, 0).dynamicStack(Integer.MAX_VALUE)::run, "scratch");
    }

    @Test
    void refusesAWorkgroupThatTheKernelWasNotCompiledFor() {
        assertRefused(module.kernel("fixed_size").launch(ONE.ofSize(4, 8))::run, "exactly [8, 4, 1]");
        assertRefused(module.kernel("visit").launch(ONE.ofSize(512)).arguments(buffer, 1, 1, 1)::run, "at most 256");
        assertRefused(saxpy.launch(Grid.workItems(65)).arguments(1f, 0L, 0L, 0)::run, "whole workgroups");
    }

    @Test
    void reportsApproximateOpcodesOfEachLaunch() {
        Launch launch = Fixtures.text(gpu, "v_log_f32 v1, v0\nv_exp_f32 v2, v0\ns_endpgm")
                .launch(ONE);
        for (int run = 0; run < 2; run++) {
            assertThat(launch.run().approximateOpcodes())
                    .extracting(Opcode::mnemonic)
                    .containsExactly("v_exp_f32", "v_log_f32");
        }
    }
}
