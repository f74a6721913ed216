package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.InstructionSet;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.flat.model.AtomicModel;
import io.github.cdna4j.flat.model.Bench;
import io.github.cdna4j.flat.model.Pattern;
import io.github.cdna4j.flat.model.Place;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every FLAT, GLOBAL and SCRATCH opcode of every target, in every address mode. */
class FlatFamilyTest {
    private static final String PAIR = "v[2:3]";

    /** An address that is ready in registers: its operands' text, and where each lane points. */
    private record Aim(String vector, String tail, IntFunction<Place> places) {}

    @ParameterizedTest
    @EnumSource(Target.class)
    void everyOpcodeMatchesTheModel(Target target) {
        List<Bench> benches = List.of(new Bench(target), new Bench(target, true));
        for (Opcode opcode : Opcode.all(target)) {
            if (opcode.format() == Format.FLAT && !opcode.canonicalName().contains("_lds_")) {
                for (int round = 0; round < 8; round++) {
                    exercise(benches.get(round % 4 / 3), opcode);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyWidthMatchesTheModelOnManyPatterns(boolean vector) {
        Bench bench = new Bench(Target.GFX942);
        List<Opcode> moves = Opcode.all(Target.GFX942).stream()
                .filter(opcode -> opcode.mnemonic().matches("(flat|global|scratch)_(load|store)_(?!lds).*"))
                .toList();
        try {
            Arrays.stream(Loop.values()).forEach(loop -> loop.tier.setReady(vector));
            Arrays.stream(Move.values()).forEach(move -> move.tier.setReady(vector));
            for (int round = 0; round < 3000; round++) {
                exercise(bench, moves.get(round % moves.size()));
            }
        } finally {
            Arrays.stream(Loop.values()).forEach(loop -> loop.tier.setReady(false));
            Arrays.stream(Move.values()).forEach(move -> move.tier.setReady(false));
        }
    }

    private static void exercise(Bench bench, Opcode opcode) {
        String[] words = opcode.canonicalName().split("_", 3);
        bench.wave.setExec(Pattern.anyLanes(bench.random));
        bench.wave.group.lanes = bench.target.hasWave32() && bench.random.nextBoolean() ? 32 : LANES;
        if (words.length == 2) {
            bench.run(opcode.mnemonic());
        } else if (words[2].matches("tr_.*|block")) {
            assertThat(InstructionSet.support(opcode).fidelity()).isEqualTo(Support.Fidelity.UNSUPPORTED);
        } else if (words[1].equals("atomic")) {
            exerciseAtomic(bench, opcode, words[0], AtomicModel.of(words[2]));
        } else {
            exerciseMove(bench, opcode, words[0], words[1].equals("load"), words[2]);
        }
    }

    private static void exerciseMove(Bench bench, Opcode opcode, String segment, boolean loads, String type) {
        int bytes = Bench.sizeOf(type);
        int alignment = bench.random.nextInt(4) == 0 ? 1 : Math.min(bytes, 4);
        Aim aim = type.startsWith("addtid") ? aimByLane(bench) : aim(bench, segment, bytes, alignment, true);
        boolean accumulators = bench.target.isCdna() && bench.random.nextInt(4) == 0;
        int[][] file = accumulators ? bench.agprs : bench.vgprs;
        int row = !loads ? Bench.DATA : bench.random.nextInt(3) == 0 ? Bench.ADDRESS : Bench.RESULT;
        String data = Bench.registers(accumulators ? "a" : "v", row, bytes);
        String operands = aim.vector.isEmpty() ? data : loads ? data + ", " + aim.vector : aim.vector + ", " + data;
        if (loads) {
            bench.load(type, file, row, aim.places);
        } else {
            bench.store(type, file, row, aim.places);
        }
        bench.run(opcode.mnemonic() + " " + operands + aim.tail);
    }

    private static void exerciseAtomic(Bench bench, Opcode opcode, String segment, AtomicModel atomic) {
        int bytes = atomic.bytes();
        Aim aim = aim(bench, segment, bytes, bytes, false);
        boolean returns = atomic.name().equals("csub_u32") || bench.random.nextBoolean();
        bench.atomic(atomic, Bench.DATA, Bench.DATA + bytes / 4, returns ? Bench.RESULT : -1, aim.places);
        String operands =
                aim.vector + ", " + Bench.registers("v", Bench.DATA, atomic.compares() ? 2 * bytes : bytes) + aim.tail;
        String flag = bench.target == Target.GFX1200 ? " th:TH_ATOMIC_RETURN" : bench.target.isCdna() ? " sc0" : " glc";
        String result = Bench.registers("v", Bench.RESULT, bytes);
        bench.run(opcode.mnemonic() + " " + (returns ? result + ", " + operands + flag : operands));
    }

    private static Aim aim(Bench bench, String segment, int bytes, int alignment, boolean mayBePrivate) {
        Random random = bench.random;
        Pattern pattern = Pattern.any(random);
        int[] global = pattern.offsets(random, Bench.MEMORY_BYTES, bytes, alignment);
        int[] lds = pattern.offsets(random, Bench.LDS_BYTES, bytes, alignment);
        int[] scratch = pattern.offsets(random, Bench.SCRATCH_BYTES, bytes, alignment);
        if (segment.equals("global")) {
            return aimGlobal(bench, global);
        }
        if (segment.equals("scratch")) {
            return aimScratch(bench, scratch);
        }
        int spaces = mayBePrivate ? 3 : 2;
        int[] choices = random.nextBoolean()
                ? random.ints(LANES, 0, spaces).toArray()
                : IntStream.range(0, LANES).map(lane -> global[0] / 8 % spaces).toArray();
        IntFunction<Place> places = lane -> switch (choices[lane]) {
            case 0 -> Place.global(global[lane]);
            case 1 -> Place.lds(lds[lane]);
            default -> Place.scratch(scratch[lane]);
        };
        // The aperture is chosen before the offset is added, so the offset cannot exceed any lane's address.
        long lowest = IntStream.range(0, LANES)
                .mapToLong(lane -> places.apply(lane).offset())
                .min()
                .orElseThrow();
        int offset = bench.target.compareTo(Target.GFX900) < 0 ? 0 : (int) Math.min(lowest, 4095);
        bench.aim(Bench.ADDRESS, 2, lane -> bench.flatAddress(places.apply(lane)) - offset);
        return new Aim(PAIR, offset(offset), places);
    }

    private static Aim aimGlobal(Bench bench, int[] offsets) {
        int offset = signedOffset(bench);
        IntFunction<Place> places = lane -> Place.global(offsets[lane]);
        if (bench.random.nextBoolean()) {
            bench.aim(Bench.ADDRESS, 2, lane -> bench.base + offsets[lane] - offset);
            return new Aim(PAIR, ", off" + offset(offset), places);
        }
        // The vector part is unsigned, so it may be anything below 4 GiB.
        long far = bench.random.nextBoolean() ? 0 : (1L << 32) - Bench.MEMORY_BYTES;
        bench.setSgprPair(4, bench.base - far - offset);
        bench.aim(Bench.ADDRESS, 1, lane -> far + offsets[lane]);
        return new Aim("v2", ", s[4:5]" + offset(offset), places);
    }

    private static Aim aimByLane(Bench bench) {
        int offset = signedOffset(bench);
        bench.setSgprPair(4, bench.base + 100 - offset);
        return new Aim("", ", s[4:5]" + offset(offset), lane -> Place.global(100 + 4 * lane));
    }

    private static Aim aimScratch(Bench bench, int[] offsets) {
        boolean vector = bench.random.nextBoolean();
        boolean scalar = bench.target == Target.GFX900 ? !vector : bench.random.nextBoolean();
        int offset = vector || scalar ? -bench.random.nextInt(4096) : offsets[0];
        int scalarPart = !scalar ? 0 : vector ? 8 : offsets[0] - offset;
        bench.setSgpr(4, scalarPart);
        bench.aim(Bench.ADDRESS, 1, lane -> offsets[lane] - offset - scalarPart);
        return new Aim(
                vector ? "v2" : "off",
                (scalar ? ", s4" : ", off") + offset(offset),
                lane -> Place.scratch(offsets[vector ? lane : 0]));
    }

    private static int signedOffset(Bench bench) {
        int reach = bench.target == Target.GFX1200 ? 1 << 23 : 1 << 12;
        return bench.random.nextInt(2 * reach) - reach;
    }

    private static String offset(int offset) {
        return offset == 0 ? "" : " offset:" + offset;
    }

    @Test
    void hardwareIgnoresBit12OfAFlatOffset() {
        Bench bench = new Bench(Target.GFX942);
        bench.aim(Bench.ADDRESS, 2, lane -> bench.base + 4 * lane);
        bench.load("dword", bench.vgprs, 16, lane -> Place.global(4 * lane + 8));
        bench.run(".long 0xdc501008, 0x10000002");
    }

    @Test
    void aFlatAccessIsAnnouncedOnceForEachSpace() {
        Bench bench = new Bench(Target.GFX950);
        IntFunction<Place> places = lane -> new Place(MemoryAccess.Space.values()[lane / 24], 8 + lane);
        bench.wave.setExec(-2L);
        bench.aim(Bench.ADDRESS, 2, lane -> bench.flatAddress(places.apply(lane)) - 8);
        bench.load("ushort", bench.vgprs, 2, places);
        assertThat(bench.observe("flat_load_ushort v2, v[2:3] offset:8"))
                .containsExactly(
                        Bench.Announced.of(MemoryAccess.Kind.LOAD, 2, 0xff_fffeL, places),
                        Bench.Announced.of(MemoryAccess.Kind.LOAD, 2, 0xff_ffffL << 24, places),
                        Bench.Announced.of(MemoryAccess.Kind.LOAD, 2, -1L << 48, places));
    }

    @Test
    void withoutActiveLanesNothingHappens() {
        Bench bench = new Bench(Target.GFX942);
        bench.wave.setExec(0);
        assertThat(bench.observe("global_load_dword v1, v[2:3], off\nflat_atomic_add v[2:3], v4"))
                .isEmpty();
    }
}
