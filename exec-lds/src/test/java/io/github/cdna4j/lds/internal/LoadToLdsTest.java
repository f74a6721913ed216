package io.github.cdna4j.lds.internal;

import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.flat.model.Bench;
import io.github.cdna4j.flat.model.Pattern;
import io.github.cdna4j.flat.model.Place;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Loads straight to LDS. Every run also checks that no register and no other byte has changed. */
class LoadToLdsTest {
    /** Models the active lanes whose data fits. A source that is null gives zeros. */
    private static void land(Bench bench, String type, int start, IntFunction<Place> sources) {
        int dwords = (Bench.sizeOf(type) + 3) / 4;
        int[][] data = new int[dwords][LANES];
        bench.load(type, data, 0, sources);
        bench.store(dwords == 1 ? "dword" : type, data, 0, lane -> {
            int at = start + lane * (dwords == 1 ? 4 : 16);
            return at >= 0 && at + 4 * dwords <= Bench.LDS_BYTES ? Place.lds(at) : null;
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"GFX900", "GFX942", "GFX950"})
    void everyGlobalAndScratchFormMatchesTheModel(Target target) {
        boolean byBit = target == Target.GFX900;
        String names = byBit ? "(global|scratch)_load_([us](byte|short)|dword)" : ".*_load_lds_.*";
        List<Opcode> opcodes = Opcode.all(target).stream()
                .filter(opcode -> opcode.mnemonic().matches(names))
                .toList();
        assertThat(opcodes).hasSize(target == Target.GFX950 ? 12 : 10);
        List<Bench> benches = List.of(new Bench(target), new Bench(target, true));
        for (int round = 0; round < 20 * opcodes.size(); round++) {
            Bench bench = benches.get(round / opcodes.size() % 4 / 3);
            String name = opcodes.get(round % opcodes.size()).mnemonic();
            String type = name.substring(name.lastIndexOf('_') + 1);
            boolean global = name.startsWith("global");
            int size = global ? Bench.MEMORY_BYTES : Bench.SCRATCH_BYTES;
            int bytes = Bench.sizeOf(type);
            int[] sources = Pattern.any(bench.random).offsets(bench.random, size, bytes, round % 5 == 0 ? 1 : bytes);
            int offset = -4 * bench.random.nextInt(1000);
            int start = 4 * bench.random.nextInt(Bench.LDS_BYTES / 4);
            bench.wave.setExec(Pattern.anyLanes(bench.random));
            bench.setM0(start - offset | 0xfffc_0003);
            bench.setSgprPair(4, bench.base);
            bench.aim(Bench.ADDRESS, 1, lane -> sources[lane] - offset);
            land(bench, type, start, lane -> global ? Place.global(sources[lane]) : Place.scratch(sources[lane]));
            bench.run(name + (global ? " v2, s[4:5]" : " v2, off") + " offset:" + offset + (byBit ? " lds" : ""));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ubyte", "sbyte", "ushort", "sshort", "dword", "dwordx3", "dwordx4", "format_x"})
    void aBufferLaneOutOfRangeWritesZeros(String type) {
        Bench bench = new Bench(Target.GFX950);
        bench.describe(0, 16 * 40, 0x24004);
        bench.setM0(256);
        bench.wave.setExec(~0x0f00_0000_0000_00f0L);
        bench.aim(Bench.ADDRESS, 1, lane -> 16 * lane);
        land(bench, type, 256 + 16, lane -> lane < 37 ? Place.global(16 * lane + 48) : null);
        bench.run("buffer_load_" + type + " v2, s[4:7], 32 offen offset:16 lds");
    }

    @ParameterizedTest
    @CsvSource({"sbyte, 256", "dword, 256", "dwordx3, 1020", "dwordx4, 1024"})
    void theLastLaneLandsIfLdsFitsExactlyButNotIfItIsOneByteShort(String type, int span) {
        for (int missing = 0; missing <= 1; missing++) {
            Bench bench = new Bench(Target.GFX950);
            int bytes = Bench.sizeOf(type);
            int offset = missing;
            bench.setM0(Bench.LDS_BYTES - span);
            // A lane that does not fit is turned off, so its wild source does not fault.
            bench.aim(Bench.ADDRESS, 2, lane -> lane == 63 && offset == 1 ? 0 : bench.base + lane * bytes);
            byte lastBefore = bench.lds[Bench.LDS_BYTES - 1];
            land(bench, type, Bench.LDS_BYTES - span + offset, lane -> Place.global(lane * bytes + offset));
            assertThat(bench.lds[Bench.LDS_BYTES - 1] == lastBefore).isEqualTo(missing == 1);
            bench.run("global_load_lds_" + type + " v[2:3], off offset:" + offset);
        }
    }

    @Test
    void lanesBelowTheStartAreDroppedButAnnounced() {
        Bench bench = new Bench(Target.GFX942);
        bench.setM0(0);
        bench.aim(Bench.ADDRESS, 2, lane -> bench.base + 8 + 2 * lane);
        land(bench, "ushort", -8, lane -> Place.global(2 * lane));
        assertThat(bench.observe("global_load_lds_ushort v[2:3], off offset:-8"))
                .containsExactly(
                        Bench.Announced.of(MemoryAccess.Kind.LOAD, 2, -4L, lane -> Place.global(2 * lane)),
                        Bench.Announced.of(MemoryAccess.Kind.STORE, 4, -1L, lane -> Place.lds(4 * lane - 8)));
    }

    @Test
    void aFaultInOneLaneLeavesLdsAsItWas() {
        Bench bench = new Bench(Target.GFX950);
        bench.setM0(0);
        bench.aim(Bench.ADDRESS, 2, lane -> bench.base + (lane == 62 ? Bench.MEMORY_BYTES - 15 : 16 * lane));
        assertThat(bench.fault("global_load_lds_dwordx4 v[2:3], off").lane()).hasValue(62);
    }
}
