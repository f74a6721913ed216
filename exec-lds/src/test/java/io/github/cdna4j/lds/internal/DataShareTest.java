package io.github.cdna4j.lds.internal;

import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.InstructionSet;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.flat.model.AtomicModel;
import io.github.cdna4j.flat.model.Bench;
import io.github.cdna4j.flat.model.Pattern;
import io.github.cdna4j.flat.model.Place;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** DS instructions. */
class DataShareTest {
    private static final Map<String, String> TYPES = Map.of(
            "u8", "ubyte", "i8", "sbyte", "b8", "byte", "u16", "ushort", "i16", "sshort", "b16", "short", "b32",
            "dword", "b64", "dwordx2", "b96", "dwordx3", "b128", "dwordx4");

    @ParameterizedTest
    @EnumSource(names = {"GFX942", "GFX950"})
    void everyOpcodeMatchesTheModel(Target target) {
        Bench bench = new Bench(target);
        for (Opcode opcode : Opcode.all(target)) {
            for (int round = 0; round < 8 && opcode.format() == Format.DS; round++) {
                bench.wave.setExec(Pattern.anyLanes(bench.random));
                bench.shuffleRegisters();
                bench.setM0(0);
                exercise(bench, opcode);
            }
        }
    }

    private static void exercise(Bench bench, Opcode opcode) {
        String name = opcode.mnemonic();
        switch (name.split("_")[1]) {
            case "nop" -> bench.run(name);
            case "gws" -> assertThat(InstructionSet.support(opcode).fidelity()).isEqualTo(Support.Fidelity.UNSUPPORTED);
            case "read", "write" -> {
                if (name.contains("_tr_")) {
                    exerciseTransposition(bench, name);
                } else {
                    exerciseMove(bench, name);
                }
            }
            case "read2", "read2st64", "write2", "write2st64", "wrxchg2", "wrxchg2st64" -> exercisePair(bench, name);
            case "append", "consume" -> exerciseCounter(bench, name);
            case "permute", "bpermute" -> exercisePermute(bench, name);
            case "swizzle" -> swizzle(bench, "swizzle(SWAP,4)", lane -> lane ^ 4);
            default -> exerciseAtomic(bench, opcode);
        }
    }

    /** Aims v2 so that it reaches the places with an offset of 40000, by wrapping around. */
    private static IntFunction<Place> aim(Bench bench, int size, int bytes, int alignment) {
        int[] offsets = Pattern.any(bench.random).offsets(bench.random, size, bytes, alignment);
        bench.aim(Bench.ADDRESS, 1, lane -> offsets[lane] - 40000);
        return lane -> Place.lds(offsets[lane]);
    }

    private static void exerciseMove(Bench bench, String name) {
        String[] words = name.replace("_addtid", "").split("_", 4);
        String type = TYPES.get(words[2]) + (words.length > 3 ? "_" + words[3] : "");
        int bytes = Bench.sizeOf(type);
        boolean byLane = name.contains("addtid");
        bench.setM0(0x70000 + 100);
        // Some lanes lie past the end, where they read zero and write nothing.
        IntFunction<Place> aimed = aim(bench, Bench.LDS_BYTES + 256, bytes, bench.random.nextInt(4) == 0 ? 1 : bytes);
        IntFunction<Place> places = lane -> byLane
                ? Place.lds(108 + 4 * lane)
                : aimed.apply(lane).offset() + bytes <= Bench.LDS_BYTES ? aimed.apply(lane) : null;
        String offset = byLane ? " offset:8" : " offset:40000";
        if (words[1].equals("read")) {
            bench.load(type, bench.vgprs, Bench.ADDRESS, places);
            bench.run(name + " " + Bench.registers("v", Bench.ADDRESS, bytes) + (byLane ? "" : ", v2") + offset);
        } else {
            bench.store(type, bench.agprs, Bench.DATA, places);
            bench.run(name + (byLane ? " " : " v2, ") + Bench.registers("a", Bench.DATA, bytes) + offset);
        }
    }

    private static void exercisePair(Bench bench, String name) {
        String type = name.endsWith("b64") ? "dwordx2" : "dword";
        int bytes = Bench.sizeOf(type);
        int unit = name.contains("st64") ? 64 * bytes : bytes;
        int[] fields = name.contains("st64") ? new int[] {3, 1} : new int[] {200, 67};
        // The result overlaps the address in its first or in its second half.
        int result = bench.random.nextBoolean() ? Bench.ADDRESS : 0;
        bench.aim(Bench.ADDRESS, 1, lane -> (lane * 37 % LANES) * bytes);
        for (int i = 0; i < 2; i++) {
            int offset = unit * fields[i];
            IntFunction<Place> places = lane -> Place.lds((lane * 37 % LANES) * bytes + offset);
            if (!name.contains("write")) {
                bench.load(type, bench.vgprs, result + i * bytes / 4, places);
            }
            if (!name.contains("read")) {
                bench.store(type, bench.vgprs, Bench.DATA + 4 * i, places);
            }
        }
        String results = name.contains("write") ? "" : Bench.registers("v", result, 2 * bytes) + ", ";
        String data = name.contains("read")
                ? ""
                : ", " + Bench.registers("v", Bench.DATA, bytes) + ", " + Bench.registers("v", Bench.DATA + 4, bytes);
        bench.run(name + " " + results + "v2" + data + " offset0:" + fields[0] + " offset1:" + fields[1]);
    }

    private static void exerciseAtomic(Bench bench, Opcode opcode) {
        String name = opcode.mnemonic();
        int bytes = name.endsWith("64") ? 8 : 4;
        AtomicModel atomic = new AtomicModel(
                name.substring("ds_".length())
                        .replace("_rtn", "")
                        .replaceAll("(min|max)_i..", "s$1")
                        .replaceAll("(min|max)_u..", "u$1")
                        .replaceAll("cmpst_f..", "fcmpswap")
                        .replaceAll("_[bu](32|64)", "")
                        .replace("cmpst", "cmpswap")
                        .replace("wrxchg", "swap"),
                bytes);
        boolean returns = name.contains("_rtn");
        IntFunction<Place> places = aim(bench, Bench.LDS_BYTES, bytes, bytes);
        // ds_cmpst has the comparand first.
        int data = atomic.compares() ? Bench.DATA + 4 : Bench.DATA;
        int second = atomic.compares() ? Bench.DATA : Bench.DATA + 4;
        bench.atomic(atomic, data, second, returns ? Bench.DATA : -1, places);
        String first = Bench.registers("v", Bench.DATA, bytes);
        bench.run(name + " " + (returns ? first + ", " : "") + "v2, " + first
                + (opcode.has(Role.DATA1) ? ", " + Bench.registers("v", Bench.DATA + 4, bytes) : "") + " offset:40000");
    }

    private static void exerciseCounter(Bench bench, String name) {
        Place counter = Place.lds(80);
        bench.setM0(64);
        bench.load("dword", bench.vgprs, Bench.RESULT, lane -> counter);
        int change = bench.activeLanes().length * (name.endsWith("append") ? 1 : -1);
        bench.write(counter, 0, 4, bench.read(counter, 0, 4) + change);
        bench.run(name + " v16 offset:16");
    }

    private static void exercisePermute(Bench bench, String name) {
        int[] received = new int[LANES];
        for (int lane : bench.activeLanes()) {
            int other = (int) ((Integer.toUnsignedLong(bench.vgprs[2][lane]) + 12) / 4 % LANES);
            if (name.equals("ds_permute_b32")) {
                received[other] = bench.vgprs[8][lane];
            } else if (bench.isActive(other)) {
                received[lane] = bench.vgprs[8][other];
            }
        }
        int result = List.of(2, 8, 16).get(bench.random.nextInt(3));
        for (int lane : bench.activeLanes()) {
            bench.vgprs[result][lane] = received[lane];
        }
        bench.run(name + " v" + result + ", v2, v8 offset:12");
    }

    private static void swizzle(Bench bench, String pattern, IntUnaryOperator sourceInHalf) {
        int[] data = bench.vgprs[8].clone();
        for (int lane : bench.activeLanes()) {
            int source = lane / 32 * 32 + sourceInHalf.applyAsInt(lane % 32);
            bench.vgprs[8][lane] = bench.isActive(source) ? data[source] : 0;
        }
        bench.run("ds_swizzle_b32 v8, v8 offset:" + pattern);
    }

    private static void exerciseTransposition(Bench bench, String name) {
        int bytes = name.contains("b96") ? 12 : 8;
        int width = Integer.parseInt(name.split("_tr_b")[1]);
        bench.wave.setExec(-1L);
        IntFunction<Place> places = aim(bench, Bench.LDS_BYTES, bytes, 8);
        for (int lane = 0; lane < LANES; lane++) {
            for (int bit = 0; bit < 8 * bytes; bit++) {
                // The bit's place among all that the lane's group of 16 has fetched.
                int fetched = (bit / width * 16 + lane % 16) * width + bit % width;
                Place place =
                        places.apply(lane / 16 * 16 + fetched / (8 * bytes)).plus(fetched / 8 % bytes);
                int[] register = bench.vgprs[Bench.ADDRESS + bit / 32];
                register[lane] = register[lane] >>> 1 | (int) (bench.read(place, 0, 1) >> fetched % 8) << 31;
            }
        }
        bench.run(name + " " + Bench.registers("v", Bench.ADDRESS, bytes) + ", v2 offset:40000");
    }

    /** The lists are those of the guide's entry, which counts lanes from 1. */
    @ParameterizedTest
    @CsvSource({
        "0xe000, 1 11 9 19 5 15 d 1d 3 13 b 1b 7 17 f 1f 2 12 a 1a 6 16 e 1e 4 14 c 1c 8 18 10 20",
        "0xe010, 1 9 5 d 3 b 7 f 2 a 6 e 4 c 8 10 11 19 15 1d 13 1b 17 1f 12 1a 16 1e 14 1c 18 20",
        "0xc020, 2 3 4 5 6 7 8 9 a b c d e f 10 11 12 13 14 15 16 17 18 19 1a 1b 1c 1d 1e 1f 20 1",
        "0xc421, 1f 2 1 4 3 6 5 8 7 a 9 c b e d 10 f 12 11 14 13 16 15 18 17 1a 19 1c 1b 1e 1d 20"
    })
    void swizzlesRotateAndReverseBits(String pattern, String sources) {
        swizzle(new Bench(Target.GFX942), pattern, lane -> Integer.parseInt(sources.split(" ")[lane], 16) - 1);
    }

    @Test
    void swizzlesPermuteQuadsAndBroadcast() {
        Bench bench = new Bench(Target.GFX942);
        swizzle(
                bench,
                "swizzle(QUAD_PERM,2,0,3,3)",
                lane -> lane / 4 * 4 + List.of(2, 0, 3, 3).get(lane % 4));
        swizzle(bench, "swizzle(BROADCAST,8,5)", lane -> lane / 8 * 8 + 5);
    }

    @Test
    void outOfRangeReadsGiveZeroAndWritesAreDropped() {
        Bench bench = new Bench(Target.GFX942);
        bench.setVgpr(
                2,
                lane -> List.of(-4, Bench.LDS_BYTES, Bench.LDS_BYTES - 3, Integer.MIN_VALUE)
                        .get(lane % 4));
        bench.setVgpr(3, lane -> lane % 2 == 0 ? -4 : Bench.LDS_BYTES);
        Arrays.fill(bench.vgprs[16], 0);
        Arrays.fill(bench.vgprs[17], 0);
        bench.run("ds_write_b32 v2, v8\nds_read_b32 v16, v2\nds_add_rtn_u32 v17, v3, v8");
    }

    @Test
    void bothAddressesOfAPairAreAnnouncedWhereverTheyLie() {
        Bench bench = new Bench(Target.GFX942);
        bench.wave.setExec(1);
        bench.setVgpr(2, lane -> -8);
        bench.vgprs[2][0] = 0;
        bench.load("dword", bench.vgprs, 3, lane -> Place.lds(12));
        assertThat(bench.observe("ds_read2_b32 v[2:3], v2 offset0:1 offset1:5"))
                .containsExactly(
                        Bench.Announced.of(MemoryAccess.Kind.LOAD, 4, 1, lane -> Place.lds(-4)),
                        Bench.Announced.of(MemoryAccess.Kind.LOAD, 4, 1, lane -> Place.lds(12)));
    }

    @Test
    void anExchangeAtEqualOffsetsReturnsTheOldValueTwice() {
        Bench bench = new Bench(Target.GFX942);
        IntFunction<Place> places = lane -> Place.lds(4 * lane + 4);
        bench.setVgpr(2, lane -> 4 * lane);
        bench.load("dword", bench.vgprs, 16, places);
        bench.load("dword", bench.vgprs, 17, places);
        bench.store("dword", bench.vgprs, 9, places);
        bench.run("ds_wrxchg2_rtn_b32 v[16:17], v2, v8, v9 offset0:1 offset1:1");
    }

    @ParameterizedTest
    @CsvSource({
        "f0, 80000000, 00000000, 40000000",
        "f0, 7fc00000, 7fc00000, 7fc00000",
        "f0, 00000001, 00000000, 00000001",
        "00, 00000001, 00000000, 40000000"
    })
    void aFloatComparisonFollowsIeeeAndMode(String mode, String old, String comparand, String result) {
        Bench bench = new Bench(Target.GFX942);
        bench.wave.mode = Integer.parseInt(mode, 16);
        bench.setVgpr(2, lane -> 0);
        bench.setVgpr(8, lane -> Integer.parseUnsignedInt(comparand, 16));
        bench.setVgpr(9, lane -> 0x4000_0000);
        bench.poke(Place.lds(0), 4, Long.parseLong(old, 16));
        bench.write(Place.lds(0), 0, 4, Long.parseLong(result, 16));
        bench.run("ds_cmpst_f32 v2, v8, v9");
    }

    @Test
    void whatCannotRunFaultsAndChangesNothing() {
        Bench bench = new Bench(Target.GFX950);
        bench.setVgpr(2, lane -> lane == 50 ? 2 : 4 * lane);
        assertThat(bench.fault("ds_add_u32 v2, v8").lane()).hasValue(50);
        assertThat(bench.fault("ds_gws_barrier v2 gds").kind()).isEqualTo(FaultKind.UNSUPPORTED_INSTRUCTION);
        bench.wave.setExec(-2L);
        assertThat(bench.fault("ds_read_b64_tr_b16 v[16:17], v2").reason()).contains("every lane is active");
    }
}
