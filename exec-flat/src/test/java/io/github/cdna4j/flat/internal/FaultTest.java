package io.github.cdna4j.flat.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.internal.Interpreter;
import io.github.cdna4j.flat.model.Bench;
import io.github.cdna4j.flat.model.Place;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A fault in one lane names the lowest such lane, and leaves all state as it was. */
class FaultTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            global_load_dword v2, v[2:3], off           | 4
            global_load_ubyte v16, v2, s[8:9]           | 1
            global_store_dwordx4 v2, v[8:11], s[8:9]    | 16
            global_store_short v[2:3], v8, off          | 2
            flat_load_dwordx3 v[16:18], v[2:3]          | 12
            flat_atomic_add v16, v[2:3], v8 sc0         | 4
            buffer_store_dword v8, v2, s[4:7], 0 offen  | 4
            buffer_load_dwordx2 v[2:3], v2, s[4:7], 0 offen | 8
            """)
    void anAccessPastTheEndFaults(String text, int bytes) {
        for (boolean foreign : new boolean[] {false, true}) {
            for (long lanes : new long[] {-1L, 0x5555_5555_5555_5555L}) {
                Bench bench = new Bench(Target.GFX942, foreign);
                // Lane 39 has the last element that fits, and the buffer ends within that of lane 40.
                int start = (Bench.MEMORY_BYTES / bytes - 40) * bytes;
                bench.wave.setExec(lanes);
                bench.setSgprPair(8, bench.base);
                bench.describe(0, 1 << 30, 0x20000);
                bench.aim(Bench.ADDRESS, 2, lane -> bench.base + start + (long) lane * bytes);
                Fault fault = bench.fault(text);
                long address = bench.base + start + 40L * bytes;
                assertThat(fault.kind()).isEqualTo(FaultKind.MEMORY_FAULT);
                assertThat(fault.lane()).hasValue(40);
                assertThat(fault.address()).hasValue(address);
                assertThat(fault.reason()).endsWith(bench.wave.group.memory.describe(address));
            }
        }
    }

    @Test
    void aFaultInScratchStopsTheLanesInOtherSpacesToo() {
        Bench bench = new Bench(Target.GFX942);
        bench.aim(Bench.ADDRESS, 2, lane -> switch (lane) {
            case 9 -> bench.flatAddress(Place.scratch(Bench.SCRATCH_BYTES - 3));
            case 20 -> 0;
            default -> bench.flatAddress(new Place(MemoryAccess.Space.values()[lane % 3], lane));
        });
        Fault fault = bench.fault("flat_store_dword v[2:3], v8");
        assertThat(fault.lane()).hasValue(9);
        assertThat(fault.reason()).contains("stack overflowed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scratch_store_dwordx4 off, v[8:11], off offset:84 | 0  | stack overflowed
            scratch_load_dword v16, v2, off                   | 24 | stack overflowed
            scratch_store_byte v2, v8, off offset:-1          | 0  | before the start
            """)
    void scratchIsBounded(String text, int lane, String reason) {
        Bench bench = new Bench(Target.GFX942);
        bench.setVgpr(Bench.ADDRESS, each -> 4 * each);
        Fault fault = bench.fault(text);
        assertThat(fault.lane()).hasValue(lane);
        assertThat(fault.reason()).contains(reason);
    }

    @ParameterizedTest
    @EnumSource(MemoryAccess.Space.class)
    void aMisalignedAtomicFaults(MemoryAccess.Space space) {
        Bench bench = new Bench(Target.GFX942);
        bench.aim(Bench.ADDRESS, 2, lane -> bench.flatAddress(new Place(space, lane == 33 ? 12 : 8)));
        Fault fault = bench.fault("flat_atomic_add_x2 v[2:3], v[8:9]");
        assertThat(fault.lane()).hasValue(33);
        assertThat(fault.reason()).contains("multiple of its size");
    }

    @Test
    void aGlobalInstructionDoesNotReachLds() {
        Bench bench = new Bench(Target.GFX942);
        bench.aim(Bench.ADDRESS, 2, lane -> bench.flatAddress(Place.lds(4 * lane)));
        assertThat(bench.fault("global_load_dword v16, v[2:3], off").reason()).contains("aperture of LDS");
    }

    @Test
    void consecutiveOffsetsThatWrapAroundAreFourGibibytesApart() {
        Bench bench = new Bench(Target.GFX942);
        bench.setSgprPair(8, bench.base + 1024 - (1L << 32));
        bench.setVgpr(Bench.ADDRESS, lane -> 4 * lane - 128);
        assertThat(bench.fault("global_load_dword v16, v2, s[8:9]").lane()).hasValue(32);
    }

    @Test
    void anInstructionForgetsMemoryThatHasBeenFreed() {
        Bench bench = new Bench(Target.GFX942);
        DeviceMemory memory = (DeviceMemory) bench.wave.group.memory;
        long other = memory.allocate(256, "other");
        bench.aim(Bench.ADDRESS, 2, lane -> other + 4 * lane);
        Arrays.fill(bench.vgprs[16], 0);
        bench.run("global_load_dword v16, v[2:3], off");
        memory.free(other);
        bench.wave.pc = 0;
        Interpreter.run(bench.wave, 1);
        assertThat(bench.wave.status).isEqualTo(WaveStatus.FAULTED);
    }

    @Test
    void lanesMayPointIntoDistantAllocations() {
        Bench bench = new Bench(Target.GFX942);
        DeviceMemory memory = (DeviceMemory) bench.wave.group.memory;
        long far = memory.allocate(8L << 30, "huge") + (6L << 30);
        bench.aim(Bench.ADDRESS, 2, lane -> (lane % 2 == 0 ? bench.base : far) + 4 * lane);
        bench.store("dword", bench.vgprs, 8, lane -> lane % 2 == 0 ? Place.global(4 * lane) : null);
        bench.vgprs[16] = bench.vgprs[8].clone();
        bench.run("global_store_dword v[2:3], v8, off\nglobal_load_dword v16, v[2:3], off");
    }
}
