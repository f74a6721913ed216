package io.github.cdna4j.testsuite;

import static io.github.cdna4j.core.StepResult.Outcome.AT_BARRIER;
import static io.github.cdna4j.core.StepResult.Outcome.BREAKPOINT;
import static io.github.cdna4j.core.StepResult.Outcome.BUDGET_SPENT;
import static io.github.cdna4j.core.StepResult.Outcome.ENDED;
import static io.github.cdna4j.core.StepResult.Outcome.FAULTED;
import static io.github.cdna4j.core.StepResult.Outcome.INTERRUPTED;
import static io.github.cdna4j.core.StepResult.Outcome.RETIRED;
import static io.github.cdna4j.core.StepResult.Outcome.WATCHPOINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Dispatch;
import io.github.cdna4j.Grid;
import io.github.cdna4j.Kernel;
import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.Snapshot;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.Watchpoint;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SteppingTest {
    private static final String COUNT_FOREVER = "again: s_add_u32 s0, s0, 1\nback: s_branch again";
    private static final String LOAD = "global_load_dword v1, v[2:3], off";

    private final DeviceMemory memory = DeviceMemory.paged();

    private Workgroup workgroup(int waves, String code) {
        return Workgroup.builder(Target.GFX942)
                .waves(waves)
                .memory(memory)
                .code(code)
                .build();
    }

    private static Instruction instruction(Target target, String text) {
        return Decoder.of(target).decode(Assembler.of(target).assemble(text).bytes(), 0);
    }

    @Test
    void wavesTakeTurnsAndTheWorkgroupEndsWithTheLast() {
        Workgroup workgroup = workgroup(2, "s_nop 0\ns_barrier\ns_endpgm");
        List<String> steps = new ArrayList<>();
        StepResult result;
        do {
            result = workgroup.step();
            steps.add(result.wave().index() + " " + result.outcome());
        } while (!result.isFinal());
        assertThat(steps)
                .containsExactly("0 RETIRED", "1 RETIRED", "0 AT_BARRIER", "1 RETIRED", "0 RETIRED", "1 ENDED");
        assertThat(workgroup.step().instructions()).isZero();
    }

    @Test
    void aWaveWaitsAtABarrierUntilTheOthersArrive() {
        Workgroup workgroup = workgroup(2, "s_barrier\ns_mov_b32 s0, 1");
        assertThat(workgroup.wave(1).runFor(10).outcome()).isEqualTo(AT_BARRIER);
        assertThat(workgroup.wave(1).step().instructions()).isZero();
        assertThat(workgroup.wave(0).runFor(10).outcome()).isEqualTo(ENDED);
        assertThat(workgroup.wave(1).sgpr(0)).isZero();
        assertThat(workgroup.runFor(10).outcome()).isEqualTo(ENDED);
        assertThat(workgroup.wave(1).sgpr(0)).isOne();
    }

    @Test
    void codeMayEndWithABarrierOrBeEmpty() {
        assertThat(workgroup(2, "s_barrier").runFor(10).outcome()).isEqualTo(ENDED);
        assertThat(workgroup(2, "").runFor(10).outcome()).isEqualTo(ENDED);
    }

    @Test
    void aBudgetIsExact() {
        Workgroup workgroup = workgroup(1, COUNT_FOREVER);
        StepResult result = workgroup.runFor(100_001);
        assertThat(result.outcome()).isEqualTo(BUDGET_SPENT);
        assertThat(result.instructions()).isEqualTo(100_001);
        assertThat(workgroup.wave(0).sgpr(0)).isEqualTo(50_001);
        assertThat(workgroup.runFor(0).instructions()).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> workgroup.runFor(-1));
    }

    @Test
    void interruptionStopsARunAndStaysSet() {
        Workgroup workgroup = workgroup(1, COUNT_FOREVER);
        workgroup.addObserver(new Observer() {
            @Override
            public void afterInstruction(Wavefront wave, Site site) {
                Thread.currentThread().interrupt();
            }
        });
        StepResult result = workgroup.runFor(Long.MAX_VALUE);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.outcome()).isEqualTo(INTERRUPTED);
    }

    @Test
    void aFaultCanBeMendedAndRetried() {
        Workgroup workgroup = workgroup(1, "s_nop 0\n" + LOAD);
        StepResult result = workgroup.runFor(10);
        assertThat(result.outcome()).isEqualTo(FAULTED);
        assertThat(result.instructions()).isOne();
        assertThat(result.fault().orElseThrow().disassembly()).isEqualTo(LOAD);

        long address = memory.allocate(4, "late");
        workgroup.wave(0).setVgprPair(2, lane -> address);
        assertThat(workgroup.step().outcome()).isEqualTo(ENDED);
        assertThat(workgroup.wave(0).fault()).isEmpty();
    }

    @Test
    void aFaultedWaveHoldsBackTheBarrier() {
        Workgroup workgroup = workgroup(2, LOAD + "\ns_barrier\ns_endpgm");
        workgroup.wave(1).setExec(0);
        assertThat(workgroup.wave(0).step().outcome()).isEqualTo(FAULTED);
        assertThat(workgroup.wave(1).runFor(10).outcome()).isEqualTo(AT_BARRIER);
        assertThat(workgroup.runFor(10).outcome()).isEqualTo(FAULTED);
    }

    @Test
    void aBreakpointStopsEachWaveEachTimeItArrives() {
        Workgroup workgroup = workgroup(2, "first: s_nop 0\ns_barrier\ns_branch first");
        workgroup.addBreakpoint(workgroup.addressOf("first"));
        List<Integer> stopped = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            StepResult result = workgroup.runFor(100);
            assertThat(result.outcome()).isEqualTo(BREAKPOINT);
            assertThat(result.wave().pc()).isZero();
            stopped.add(result.wave().index());
        }
        assertThat(stopped).containsExactly(0, 1, 0, 1);
        workgroup.removeBreakpoint(0);
        assertThat(workgroup.runFor(100).outcome()).isEqualTo(BUDGET_SPENT);
    }

    @Test
    void aBreakpointOutsideTheCodeAndAnUnknownLabelAreRefused() {
        Workgroup workgroup = workgroup(1, COUNT_FOREVER);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> workgroup.addBreakpoint(8))
                .withMessageContaining("8 bytes at 0x0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> workgroup.addressOf("agin"))
                .withMessageContaining("[again, back]");
    }

    @Test
    void aWatchpointSeesOneByteOfAnAccess() {
        long address = memory.allocate(256, "data");
        Workgroup workgroup = workgroup(1, LOAD + "\nglobal_store_dword v[2:3], v1, off\n" + LOAD);
        workgroup.wave(0).setVgprPair(2, lane -> address + 4 * lane);
        workgroup.addWatchpoint(Watchpoint.onAccess(MemoryAccess.Space.GLOBAL, address + 256, 4));
        workgroup.addWatchpoint(Watchpoint.onAccess(MemoryAccess.Space.LDS, address, 4));
        workgroup.addWatchpoint(Watchpoint.onWrite(MemoryAccess.Space.GLOBAL, address + 23, 1));

        StepResult result = workgroup.runFor(10);
        assertThat(result.outcome()).isEqualTo(WATCHPOINT);
        Watchpoint.Hit hit = result.hit().orElseThrow();
        assertThat(hit.site().pc()).isEqualTo(8);
        assertThat(hit.lane()).isEqualTo(5);
        assertThat(hit.address()).isEqualTo(address + 20);
        assertThat(workgroup.runFor(10).outcome()).isEqualTo(ENDED);
    }

    @Test
    void anInstructionRecordRunsAsIfAtThePc() {
        Wavefront wave = workgroup(1, "").wave(0);
        wave.setPc(0x400);
        assertThat(wave.execute(instruction(Target.GFX942, "s_mov_b32 s1, 0x12345"))
                        .outcome())
                .isEqualTo(RETIRED);
        wave.execute(instruction(Target.GFX942, "s_branch -3"));
        assertThat(wave.pc()).isEqualTo(0x400);
        wave.execute(instruction(Target.GFX942, "s_mov_b32 s2, 0x54321"));
        assertThat(wave.sgprPair(1)).isEqualTo(0x54321_00012345L);

        StepResult result = wave.execute(instruction(Target.GFX942, LOAD));
        assertThat(result.fault().orElseThrow().disassembly()).isEqualTo(LOAD);
        assertThat(wave.pc()).isEqualTo(0x408);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wave.execute(instruction(Target.GFX950, "s_nop 0")))
                .withMessageContaining("gfx950");
    }

    @Test
    void aSnapshotUndoesRegistersLdsScratchAndMemory() {
        long address = memory.allocate(1L << 36, "sparse");
        Workgroup workgroup = workgroup(2, """
                v_add_u32 v1, 1, v1
                v_accvgpr_write_b32 a9, v1
                s_barrier
                v_mov_b32 v200, 7
                ds_add_u32 v0, v1
                scratch_store_dword off, v1, off offset:16
                global_atomic_add v0, v1, s[0:1]
                s_mov_b64 exec, 1
                """);
        workgroup.waves().forEach(wave -> wave.setSgprPair(0, address));
        workgroup.runFor(4);
        Snapshot snapshot = workgroup.save();
        for (int round = 0; round < 2; round++) {
            assertThat(workgroup.runFor(100).instructions()).isEqualTo(12);
            assertThat(workgroup.ldsDword(0)).isEqualTo(128);
            assertThat(firstByte(address)).isEqualTo((byte) 128);

            snapshot.restore();
            Wavefront wave = workgroup.wave(0);
            assertThat(wave.status()).isEqualTo(WaveStatus.AT_BARRIER);
            assertThat(wave.exec()).isEqualTo(-1);
            assertThat(wave.agpr(9)).containsOnly(1);
            assertThat(wave.vgpr(200)).containsOnly(0);
            assertThat(wave.readScratch(3, 16, 4)).containsOnly(0);
            assertThat(firstByte(address)).isZero();
        }
    }

    @Test
    void aLaunchsWorkgroupStopsAndGoesBackToo() {
        try (Device gpu = Device.builder(Target.GFX950).build()) {
            Buffer y = gpu.upload(new float[] {1, 2});
            Kernel saxpy = gpu.load(CodeObject.readResource(getClass(), "/saxpy.hsaco"))
                    .onlyKernel();
            try (Dispatch dispatch =
                    saxpy.launch(Grid.workgroups(1)).arguments(2f, y, y, 2).dispatch()) {
                Workgroup workgroup = dispatch.next();
                workgroup.addBreakpoint(workgroup.codeAddress() + saxpy.info().codeOffset());
                assertThat(workgroup.runFor(100).outcome()).isEqualTo(BREAKPOINT);
                Snapshot start = workgroup.save();
                for (int round = 0; round < 2; round++) {
                    assertThat(workgroup.runFor(100).outcome()).isEqualTo(ENDED);
                    assertThat(y.toFloats()).containsExactly(3, 6);
                    start.restore();
                }
                assertThat(y.toFloats()).containsExactly(1, 2);
            }
        }
    }

    private byte firstByte(long address) {
        byte[] bytes = new byte[1];
        memory.read(address, bytes, 0, 1);
        return bytes[0];
    }

    @Test
    void observersComeAndGo() {
        List<String> events = new ArrayList<>();
        Workgroup workgroup = workgroup(1, "s_nop 0\ns_nop 0\ns_nop 0");
        Observer early = recorder("early", events);
        workgroup.addObserver(early);
        workgroup.writeLds(4, new byte[3]);
        workgroup.step();
        workgroup.addObserver(recorder("late", events));
        workgroup.step();
        workgroup.removeObserver(early);
        workgroup.step();
        assertThat(String.join(", ", events))
                .isEqualTo("early start, early lds 4+3, early 0, late start, late lds 4+3, early 4, late 4, late 8,"
                        + " late end");
    }

    private static Observer recorder(String name, List<String> events) {
        return new Observer() {
            @Override
            public void workgroupStarted(Workgroup workgroup) {
                events.add(name + " start");
            }

            @Override
            public void hostWroteLds(Workgroup workgroup, int offset, int length) {
                events.add(name + " lds " + offset + "+" + length);
            }

            @Override
            public void afterInstruction(Wavefront wave, Site site) {
                events.add(name + " " + site.pc());
            }

            @Override
            public void workgroupEnded(Workgroup workgroup) {
                events.add(name + " end");
            }
        };
    }
}
