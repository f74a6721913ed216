package io.github.cdna4j.testsuite.fuzz;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.GlobalMemory;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.core.internal.Apertures;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.random.RandomGenerator;

/** A workgroup in a random state. Two with the same seed, given the same calls, have the same state. */
final class RandomMachine {
    private static final int MEMORY_BYTES = 8192;
    private static final int VECTOR_REGISTERS = 256;
    private static final int SCALAR_REGISTERS = 102;

    final Workgroup group;
    private final RandomGenerator random;
    private final long buffer;

    /** Memory of a host's own, in which every address is mapped. */
    private static final class WrappingMemory implements GlobalMemory {
        private final byte[] bytes = new byte[MEMORY_BYTES];

        @Override
        public boolean isMapped(long address, int length) {
            return true;
        }

        @Override
        public void read(long address, byte[] into, int offset, int length) {
            for (int i = 0; i < length; i++) {
                into[offset + i] = bytes[Math.floorMod(address + i, MEMORY_BYTES)];
            }
        }

        @Override
        public void write(long address, byte[] from, int offset, int length) {
            for (int i = 0; i < length; i++) {
                bytes[Math.floorMod(address + i, MEMORY_BYTES)] = from[offset + i];
            }
        }
    }

    RandomMachine(Target target, int waves, long seed) {
        random = new SplittableRandom(seed);
        GlobalMemory memory = random.nextBoolean() ? DeviceMemory.paged() : new WrappingMemory();
        buffer = memory instanceof DeviceMemory paged ? paged.allocate(MEMORY_BYTES, "buffer") : 0;
        group = Workgroup.builder(target)
                .waves(waves)
                .waveSize(target.hasWave32() && random.nextBoolean() ? 32 : 64)
                .ldsBytes(size(2048))
                .scratchBytes(size(256))
                .memory(memory)
                .build();
        memory.write(buffer, noise(MEMORY_BYTES), 0, MEMORY_BYTES);
        group.writeLds(0, noise(group.ldsBytes()));
    }

    private int size(int usual) {
        return random.nextInt(4) > 0 ? usual : random.nextInt(2) * random.nextInt(usual);
    }

    private byte[] noise(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    /** Gives new values to EXEC, M0, MODE and the like, and to the registers that some instructions name. */
    void scramble(List<Instruction> instructions) {
        for (Wavefront wave : group.waves()) {
            wave.setExec(mask());
            wave.setVcc(mask());
            wave.setScc(random.nextBoolean());
            wave.setM0(
                    random.nextBoolean()
                            ? random.nextInt(16) << 12 | random.nextInt(12)
                            : (int) values().applyAsLong(0));
            int rare = random.nextInt(4) == 0 ? 0 : Mode.SKIP_VECTORS | Mode.GPR_INDEXING;
            wave.setMode(random.nextBoolean() ? Mode.DEFAULT : random.nextInt() & ~rare);
            for (Instruction instruction : instructions) {
                for (Role role : Role.values()) {
                    if (instruction.has(role) && instruction.operand(role) instanceof Register register) {
                        scramble(wave, register);
                    }
                }
            }
        }
    }

    private long mask() {
        return switch (random.nextInt(8)) {
            case 0 -> 0;
            case 1 -> 1L << random.nextInt(64);
            case 2 -> -1L >>> random.nextInt(64);
            case 3, 4 -> random.nextLong();
            default -> -1;
        };
    }

    private void scramble(Wavefront wave, Register register) {
        IntToLongFunction pairs = values();
        for (int i = 0; i < register.count(); i++) {
            int index = register.index() + i;
            int shift = i % 2 * 32;
            IntToLongFunction source = i < 2 ? pairs : values();
            if (register.file() == RegisterFile.VGPR) {
                wave.setVgpr(index, lane -> (int) (source.applyAsLong(lane) >> shift));
            } else if (register.file() == RegisterFile.AGPR) {
                wave.setAgpr(index, lane -> (int) (source.applyAsLong(lane) >> shift));
            } else if (index < SCALAR_REGISTERS) {
                wave.setSgpr(index, (int) (source.applyAsLong(0) >> shift));
            }
        }
    }

    /** A pair of dwords for each lane: noise, or a row of offsets or addresses that may run past an edge. */
    private IntToLongFunction values() {
        long[] bases = {
            0,
            0,
            0,
            buffer,
            buffer,
            buffer + MEMORY_BYTES - 256,
            Apertures.SHARED_BASE,
            Apertures.PRIVATE_BASE,
            RandomValues.any(random)
        };
        long base = bases[random.nextInt(bases.length)];
        long stride = random.nextBoolean() ? 0 : 1 << random.nextInt(5);
        return switch (random.nextInt(6)) {
            case 0, 1 -> lane -> RandomValues.any(random);
            case 2 -> lane -> bases[random.nextInt(bases.length - 1)] + 8 * random.nextInt(16);
            default -> lane -> base + stride * lane;
        };
    }

    /** Everything that the public API shows. */
    State state() {
        State state = new State();
        byte[] memory = new byte[MEMORY_BYTES];
        group.memory().read(buffer, memory, 0, MEMORY_BYTES);
        state.add("memory", 0, memory);
        state.add("LDS", 0, group.readLds(0, group.ldsBytes()));
        for (Wavefront wave : group.waves()) {
            state.add("PC, EXEC, VCC, M0, MODE or SCC of wave", wave.index(), new long[] {
                wave.pc(), wave.exec(), wave.vcc(), wave.m0(), wave.mode(), wave.scc() ? 1 : 0
            });
            int[] scalars = new int[SCALAR_REGISTERS];
            Arrays.setAll(scalars, wave::sgpr);
            state.add("SGPRs of wave", wave.index(), scalars);
            for (int register = 0; register < VECTOR_REGISTERS; register++) {
                state.add("VGPR", register, wave.vgpr(register));
                if (group.target().isCdna()) {
                    state.add("AGPR", register, wave.agpr(register));
                }
            }
            for (int lane = 0; lane < wave.lanes(); lane++) {
                state.add("scratch of lane", lane, wave.readScratch(lane, 0, wave.scratchBytes()));
            }
        }
        return state;
    }
}
