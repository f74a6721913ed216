package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.flat.model.AtomicModel;
import io.github.cdna4j.flat.model.Bench;
import io.github.cdna4j.flat.model.Pattern;
import io.github.cdna4j.flat.model.Place;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** MUBUF and MTBUF instructions. */
class BufferTest {
    private static final int RAW = 0x20000;
    private static final int ADD_LANE = 1 << 23;
    private static final int IDENTITY = 0xfac;

    @ParameterizedTest
    @EnumSource(names = {"GFX942", "GFX950"})
    void everyOpcodeMatchesTheModel(Target target) {
        Bench bench = new Bench(target);
        for (Opcode opcode : Opcode.all(target)) {
            String name = opcode.mnemonic();
            String[] words = name.split("_", 3);
            for (int round = 0; round < 6 && name.matches("t?buffer_.*"); round++) {
                bench.wave.setExec(Pattern.anyLanes(bench.random));
                if (words.length == 2) {
                    bench.run(name);
                } else if (words[1].equals("atomic")) {
                    exerciseAtomic(bench, name, AtomicModel.of(words[2]));
                } else if (name.contains("format")) {
                    exerciseFormat(bench, name);
                } else {
                    exerciseMove(bench, name, words[2]);
                }
            }
        }
    }

    /** A raw buffer that ends anywhere, so that some lanes are out of range and one may be partly so. */
    private static void exerciseMove(Bench bench, String name, String type) {
        int bytes = Bench.sizeOf(type);
        int piece = Math.min(bytes, 4);
        boolean loads = name.contains("load");
        int[] offsets = Pattern.any(bench.random).offsets(bench.random, Bench.MEMORY_BYTES - 32, bytes, piece);
        int records = bench.random.nextBoolean() ? Bench.MEMORY_BYTES : offsets[40] + 32 + bench.random.nextInt(16);
        bench.describe(0, records, RAW);
        bench.setSgpr(9, 32);
        bench.aim(Bench.ADDRESS, 1, lane -> offsets[lane] - 4000);
        int row = loads ? Bench.ADDRESS : Bench.DATA;
        int[][] stored = bench.vgprs.clone();
        for (int at = 0; at < bytes; at += 4) {
            int distance = 32 + at;
            IntFunction<Place> places =
                    lane -> offsets[lane] + distance + piece <= records ? Place.global(offsets[lane] + distance) : null;
            if (loads) {
                bench.load(bytes > 4 ? "dword" : type, bench.vgprs, row + at / 4, places);
            } else {
                // Lanes that overlap store the same bytes, so their order does not matter.
                bench.setVgpr(row + at / 4, lane -> bytes > 4 ? offsets[lane] + distance : bench.random.nextInt());
                bench.store(bytes > 4 ? "dword" : type, stored, row + at / 4, places);
            }
        }
        bench.run(name + " " + Bench.registers("v", row, bytes) + ", v2, s[4:7], s9 offen offset:4000");
    }

    private static void exerciseAtomic(Bench bench, String name, AtomicModel atomic) {
        int bytes = atomic.bytes();
        boolean returns = bench.random.nextBoolean();
        int[] indices = bench.random.ints(LANES, 0, 100).toArray();
        bench.describe(24, 100, RAW);
        bench.aim(Bench.ADDRESS, 1, lane -> indices[lane]);
        IntFunction<Place> places = lane -> Place.global(24 * indices[lane] + 16);
        bench.atomic(atomic, Bench.DATA, Bench.DATA + bytes / 4, returns ? Bench.DATA : -1, places);
        String data = Bench.registers("v", Bench.DATA, atomic.compares() ? 2 * bytes : bytes);
        bench.run(name + " " + data + ", v2, s[4:7], 8 idxen offset:8" + (returns ? " sc0" : ""));
    }

    /** Four unsigned 16-bit integers, which every form moves without changing. */
    private static void exerciseFormat(Bench bench, String name) {
        int components = name.length() - name.lastIndexOf('_') - 1;
        boolean d16 = name.contains("d16");
        boolean loads = name.contains("load");
        int dwords = d16 ? (components + 1) / 2 : components;
        bench.describe(0, 8 * LANES, name.startsWith("t") ? RAW : 12 << 15 | 4 << 12 | IDENTITY);
        bench.aim(Bench.ADDRESS, 1, lane -> 8 * lane);
        for (int i = 0; i < dwords; i++) {
            bench.setVgpr(Bench.DATA + i, lane -> d16 ? bench.random.nextInt() : bench.random.nextInt(1 << 16));
        }
        for (int lane : bench.activeLanes()) {
            for (int i = 0; loads && i < dwords; i++) {
                bench.vgprs[Bench.DATA + i][lane] = 0;
            }
            for (int i = 0; i < (loads ? components : 4); i++) {
                int[] register = bench.vgprs[Bench.DATA + (d16 ? i / 2 : i)];
                int shift = name.contains("_hi") || (d16 && i % 2 == 1) ? 16 : 0;
                Place place = Place.global(8 * lane + 2 * i);
                if (loads) {
                    register[lane] |= (int) bench.read(place, lane, 2) << shift;
                } else {
                    bench.write(place, lane, 2, i < components ? register[lane] >>> shift : 0);
                }
            }
        }
        String format = name.startsWith("t") ? " format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_UINT]" : "";
        bench.run(name + " " + Bench.registers("v", Bench.DATA, 4 * dwords) + ", v2, s[4:7], 0" + format + " offen");
    }

    @ParameterizedTest
    @CsvSource({
        "8_8_8_8,    UNORM,   ff330000, 0 0 0.2 1",
        "8_8_8_8,    SNORM,   00817f00, 0 1 -1 0",
        "16_16,      USCALED, ffff0007, 7 65535 0 0",
        "16_16,      SSCALED, 80000007, 7 -32768 0 0",
        "16_16,      FLOAT,   c1003c00, 1 -2.5 0 0",
        "32,         FLOAT,   40490000, 3.140625 0 0 0",
        "2_10_10_10, USCALED, c0300801, 1 2 3 3",
        "10_10_10_2, SSCALED, ffc02006, -2 1 2 -1",
        "10_11_11,   FLOAT,   702003e0, 1.5 2 0.5 0",
        "11_11_10,   FLOAT,   701001f0, 1.5 2 0.5 0"
    })
    void formatsConvertBothWays(String data, String number, String element, String values) {
        Bench bench = new Bench(Target.GFX942);
        long bits = Long.parseLong(element, 16);
        String operands =
                " v[8:11], off, s[4:7], 0 format:[BUF_DATA_FORMAT_" + data + ",BUF_NUM_FORMAT_" + number + "]";
        bench.describe(0, 64, RAW);
        bench.poke(Place.global(0), 4, bits);
        for (int i = 0; i < 4; i++) {
            Arrays.fill(bench.vgprs[8 + i], Float.floatToIntBits(Float.parseFloat(values.split(" ")[i])));
        }
        bench.run("tbuffer_load_format_xyzw" + operands);
        bench.write(Place.global(8), 0, 4, bits);
        bench.run("tbuffer_store_format_xyzw" + operands + " offset:8");
    }

    @ParameterizedTest
    @CsvSource({
        "UNORM, 40000000, ff", "UNORM, bf800000, 00", "UNORM, 7fc00000, 00", "UNORM, 3f000000, 80",
        "SNORM, c0000000, 81", "UINT, 00000100, ff", "SINT, fffffe00, 80", "SSCALED, 43800000, 7f"
    })
    void storesSaturate(String number, String value, String stored) {
        Bench bench = new Bench(Target.GFX942);
        bench.describe(0, 64, RAW);
        bench.setVgpr(8, lane -> Integer.parseUnsignedInt(value, 16));
        bench.write(Place.global(0), 0, 1, Integer.parseInt(stored, 16));
        bench.run("tbuffer_store_format_x v8, off, s[4:7], 0 format:[BUF_DATA_FORMAT_8,BUF_NUM_FORMAT_" + number + "]");
    }

    @Test
    void theResourceSelectsComponentsEvenOutOfRange() {
        Bench bench = new Bench(Target.GFX942);
        // Two unsigned bytes, read as Y, one, X and zero. Lane 10 is the first whose element does not fit whole.
        bench.describe(0, 21, 3 << 15 | 4 << 12 | 5 | 1 << 3 | 4 << 6);
        bench.setVgpr(Bench.ADDRESS, lane -> 2 * lane);
        bench.load("ubyte", bench.vgprs, 8, lane -> lane < 10 ? Place.global(2 * lane + 1) : null);
        Arrays.fill(bench.vgprs[9], 1);
        bench.load("ubyte", bench.vgprs, 10, lane -> lane < 10 ? Place.global(2 * lane) : null);
        Arrays.fill(bench.vgprs[11], 0);
        bench.run("buffer_load_format_xyzw v[8:11], v2, s[4:7], 0 offen");
    }

    @Test
    void aFormatWithoutMeaningIsRefused() {
        Bench bench = new Bench(Target.GFX942);
        bench.describe(0, 64, 1 << 15 | 7 << 12 | IDENTITY);
        assertThat(bench.fault("buffer_load_format_x v8, off, s[4:7], 0").kind())
                .isEqualTo(FaultKind.UNSUPPORTED_INSTRUCTION);
    }

    @Test
    void aResourceWithoutADataFormatIsUnbound() {
        Bench bench = new Bench(Target.GFX942);
        bench.describe(0, 64, 0);
        Arrays.fill(bench.vgprs[16], 0);
        Arrays.fill(bench.vgprs[17], 0);
        bench.run("""
                buffer_store_dword v8, off, s[4:7], 0
                buffer_load_dword v16, off, s[4:7], 0
                buffer_load_format_x v17, off, s[4:7], 0
                """);
    }

    @Test
    void aStructuredBufferChecksOnlyTheIndexWhichComesFirst() {
        Bench bench = new Bench(Target.GFX942);
        bench.describe(24, 40, RAW);
        bench.setVgpr(2, lane -> 63 - lane);
        bench.setVgpr(3, lane -> 100 * lane);
        IntFunction<Place> places = lane -> Place.global(24 * (63 - lane) + 100 * lane + 12);
        bench.load("dwordx2", bench.vgprs, 2, lane -> lane >= 24 ? places.apply(lane) : null);
        assertThat(bench.observe("buffer_load_dwordx2 v[2:3], v[2:3], s[4:7], 8 idxen offen offset:4"))
                .containsExactly(Bench.Announced.of(MemoryAccess.Kind.LOAD, 8, -1L << 24, places));
    }

    @Test
    void aSwizzledPrivateBufferInterleavesLanesAndHasNoRange() {
        Bench bench = new Bench(Target.GFX942);
        // Records of 32 bytes, interleaved in groups of 16.
        bench.describe(32 | 1 << 15, 0, ADD_LANE | 1 << 21);
        for (int i = 0; i < 3; i++) {
            int dword = 2 + i;
            bench.store(
                    "dword", bench.vgprs, 8 + i, lane -> Place.global(lane / 16 * 512 + dword * 64 + lane % 16 * 4));
        }
        bench.run("buffer_store_dwordx3 v[8:10], off, s[4:7], 0 offset:8");
    }

    @Test
    void anAtomicOutOfRangeIsDroppedWholeAndReturnsZero() {
        Bench bench = new Bench(Target.GFX942);
        bench.describe(0, 12, RAW);
        Arrays.fill(bench.vgprs[8], 0);
        Arrays.fill(bench.vgprs[9], 0);
        bench.run("buffer_atomic_swap_x2 v[8:9], off, s[4:7], 0 offset:8 sc0");
    }
}
