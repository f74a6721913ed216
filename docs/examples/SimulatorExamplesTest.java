import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Dispatch;
import io.github.cdna4j.Grid;
import io.github.cdna4j.Launch;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Snapshot;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.Watchpoint;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class SimulatorExamplesTest {
    @Test
    void stepsAWaveOverTheHostsMemory() {
        byte[] ram = new byte[256];
        ram[4] = 42;
        Workgroup workgroup = Workgroup.builder(Target.GFX942)
                .memory(new ArrayMemory(0x1000, ram))
                .code("""
                        global_load_dword v1, v[2:3], off
                        global_load_lds_dword v[2:3], off
                        """)
                .build();
        Wavefront wave = workgroup.wave(0);
        wave.setVgprPair(2, lane -> 0x1000 + 4 * lane);

        assertThat(wave.step().outcome()).isEqualTo(StepResult.Outcome.RETIRED);
        assertThat(wave.vgpr(1, 1)).isEqualTo(42);
        assertThat(wave.step().outcome()).isEqualTo(StepResult.Outcome.ENDED);
        assertThat(workgroup.ldsDword(4)).isEqualTo(42);
    }

    @Test
    void executesAnInstructionThatTheHostFetched() {
        Wavefront wave = Workgroup.builder(Target.GFX900).build().wave(0);
        wave.writeScratch(5, 8, new byte[] {7});
        wave.setVgpr(0, lane -> 9);

        byte[] fetched = HexFormat.of().parseHex("ff5f50dc00007f00"); // scratch_load_dword v0, v0, off offset:-1
        Instruction instruction = Decoder.of(Target.GFX900).decode(fetched, 0);
        wave.execute(instruction);

        assertThat(wave.vgpr(0, 5)).isEqualTo(7);
        assertThat(wave.pc()).isEqualTo(8);
    }

    @Test
    void stopsAndGoesBack() {
        Workgroup workgroup = Workgroup.builder(Target.GFX950).code("""
                        again:
                          s_add_u32 s0, s0, 1
                          v_mov_b32 v1, s0
                        store:
                          ds_write_b32 v0, v1
                          s_branch again
                        """).build();
        workgroup.addBreakpoint(workgroup.addressOf("store"));
        assertThat(workgroup.runFor(1000).outcome()).isEqualTo(StepResult.Outcome.BREAKPOINT);
        Snapshot beforeStore = workgroup.save();

        workgroup.addWatchpoint(Watchpoint.onWrite(MemoryAccess.Space.LDS, 0, 4));
        assertThat(workgroup.runFor(1000).outcome()).isEqualTo(StepResult.Outcome.WATCHPOINT);
        assertThat(workgroup.ldsDword(0)).isEqualTo(1);

        beforeStore.restore();
        assertThat(workgroup.ldsDword(0)).isZero();
    }

    @Test
    void modelsTheCacheUnderAKernel() {
        float[] ones = new float[256];
        Arrays.fill(ones, 1);
        try (Device gpu = Device.builder(Target.GFX942).build()) {
            Buffer x = gpu.upload(ones);
            Buffer y = gpu.upload(ones);
            Launch launch = gpu.load(CodeObject.readResource(getClass(), "/saxpy.hsaco"))
                    .kernel("saxpy")
                    .launch(Grid.workgroups(2).ofSize(128))
                    .arguments(2f, x, y, 256);

            CacheModel model = new CacheModel(256);
            long cycles = 0;
            try (Dispatch dispatch = launch.dispatch()) {
                while (dispatch.hasNext()) {
                    cycles += model.simulate(dispatch.next());
                }
            }

            // x and y are 8 lines each, and the stores find y's lines cached.
            assertThat(model.misses).isEqualTo(16);
            assertThat(model.hits).isEqualTo(8);
            assertThat(cycles).isBetween(2L * CacheModel.MISS_CYCLES, 3L * CacheModel.MISS_CYCLES);
            assertThat(y.toFloats()).containsOnly(3f);
        }
    }

    @Test
    void aHitIsQuickerThanAMiss() {
        Workgroup workgroup = Workgroup.builder(Target.GFX942)
                .memory(new ArrayMemory(0, new byte[4]))
                .code("global_load_dword v1, v[2:3], off\ns_waitcnt vmcnt(0)\n".repeat(2))
                .build();
        assertThat(new CacheModel(1).simulate(workgroup)).isEqualTo(500 + 4 + 100 + 4);
    }
}
