package io.github.cdna4j.flat.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Region;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.flat.model.AtomicModel;
import io.github.cdna4j.flat.model.Bench;
import io.github.cdna4j.flat.model.Place;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SMEM instructions. */
class ScalarMemoryTest {
    @ParameterizedTest
    @CsvSource({"GFX942, false", "GFX950, false", "GFX942, true"})
    void everyOpcodeMatchesTheModel(Target target, boolean foreignMemory) {
        Bench bench = new Bench(target, foreignMemory);
        // Scalar instructions do not look at EXEC.
        bench.wave.setExec(0);
        for (Opcode opcode : Opcode.all(target)) {
            for (int round = 0; round < 4 && opcode.format() == Format.SMEM; round++) {
                exercise(bench, opcode.mnemonic(), round);
            }
        }
    }

    private static void exercise(Bench bench, String name, int round) {
        // One round crosses a page. The two low bits of the address are dropped.
        Place place = Place.global(round == 0 ? Region.PAGE_BYTES - 8 : 1024 + 8 * bench.random.nextInt(1000));
        int scale = name.contains("scratch") ? 64 : 1;
        int register = round % 2 * 8;
        bench.shuffleRegisters();
        bench.describe(0, Bench.MEMORY_BYTES, 0);
        bench.setSgpr(9, register);
        String address = (name.contains("buffer") ? "s[4:7], " : "s[4:5], ")
                + (register == 0 ? "" : "s9 offset:")
                + (place.offset() - register * scale + round);
        String type = name.substring(name.lastIndexOf('_') + 1);
        if (name.contains("_atomic_")) {
            exerciseAtomic(bench, name, place, address, round >= 2);
        } else if (type.startsWith("dword")) {
            for (int at = 0; at < Bench.sizeOf(type); at += 4) {
                if (name.contains("load")) {
                    bench.sgprs[16 + at / 4] = (int) bench.read(place.plus(at), 0, 4);
                } else {
                    bench.write(place.plus(at), 0, 4, bench.sgprs[16 + at / 4]);
                }
            }
            bench.run(name + " " + Bench.registers("s", 16, Bench.sizeOf(type)) + ", " + address);
        } else if (name.endsWith("time")) {
            bench.sgprs[16] = (int) bench.wave.retired;
            bench.sgprs[17] = 0;
            bench.run(name + " s[16:17]");
        } else {
            bench.run(
                    name + (name.contains("probe") ? " 7, " + address : name.contains("discard") ? " " + address : ""));
        }
    }

    private static void exerciseAtomic(Bench bench, String name, Place place, String address, boolean returns) {
        AtomicModel atomic = AtomicModel.of(name.split("_atomic_")[1]);
        int bytes = atomic.bytes();
        long old = bench.read(place, 0, bytes);
        long data = bench.random.nextLong() >>> 64 - 8 * bytes;
        bench.setSgprPair(16, data);
        bench.setSgprPair(16 + bytes / 4, old);
        bench.write(place, 0, bytes, atomic.apply(old, data, old));
        for (int i = 0; returns && i < bytes / 4; i++) {
            bench.sgprs[16 + i] = (int) (old >> 32 * i);
        }
        String registers = Bench.registers("s", 16, atomic.compares() ? 2 * bytes : bytes);
        bench.run(name + " " + registers + ", " + address + (returns ? " glc" : ""));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWidenedLoadReadsZerosToTheEndOfItsBlockAndNoFurther(boolean foreignMemory) {
        Bench bench = new Bench(Target.GFX942, foreignMemory);
        int block = Bench.MEMORY_BYTES - 3;
        bench.setSgprPair(4, bench.base + block);
        Arrays.fill(bench.sgprs, 16, 20, 0);
        bench.sgprs[16] = (int) bench.read(Place.global(block), 0, 3);
        bench.run("s_load_dwordx4 s[16:19], s[4:5], 0");
        assertThat(bench.fault("s_load_dwordx4 s[20:23], s[4:5], -4").address()).hasValue(bench.base + block - 4);
        assertThat(bench.fault("s_load_dword s20, s[4:5], 4").lane()).isEmpty();
        assertThat(bench.fault("s_store_dword s20, s[4:5], 0").kind()).isEqualTo(FaultKind.MEMORY_FAULT);
        assertThat(bench.fault("s_atomic_add_x2 s[20:21], s[4:5], -12").reason())
                .contains("multiple of its size");
    }

    @Test
    void aBufferChecksEachDword() {
        Bench bench = new Bench(Target.GFX942);
        bench.describe(8, 3, 0);
        bench.sgprs[16] = (int) bench.read(Place.global(16), 0, 4);
        bench.sgprs[17] = (int) bench.read(Place.global(20), 0, 4);
        Arrays.fill(bench.sgprs, 18, 20, 0);
        assertThat(bench.observe("s_buffer_load_dwordx4 s[16:19], s[4:7], 16"))
                .containsExactly(Bench.Announced.of(MemoryAccess.Kind.LOAD, 8, 1, lane -> Place.global(16)));
        bench.write(Place.global(20), 0, 4, bench.sgprs[20]);
        bench.run("s_buffer_store_dwordx2 s[20:21], s[4:7], 20");
    }

    @Test
    void theClockCountsTheInstructionsBeforeItWithinABlock() {
        Wave wave = new Bench(Target.GFX942).wave;
        String text = "s_dcache_inv\ns_memtime s[0:1]\ns_dcache_inv\ns_dcache_inv\ns_memtime s[2:3]";
        wave.group.setProgram(Program.of(
                Target.GFX942, 0, Assembler.of(Target.GFX942).assemble(text).bytes()));
        wave.group.run(100);
        assertThat(new long[] {wave.scalarPair(0), wave.scalarPair(2)}).containsExactly(1, 4);
    }
}
