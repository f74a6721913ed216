package io.github.cdna4j.lds.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.WaveByWave;
import io.github.cdna4j.flat.internal.Rows;
import io.github.cdna4j.flat.internal.Temporaries;
import io.github.cdna4j.flat.internal.VectorMemory;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;
import java.util.Arrays;

/** The DS instructions that move data between lanes, and touch no LDS. An inactive lane supplies zero. */
final class Permutes {
    private static final int QUAD_MODE = 0x8000;
    private static final int ROTATE_MODE = 0xc000;
    private static final int FFT_MODE = 0xe000;
    private static final int ROTATE_RIGHT = 1 << 10;

    /** A swizzle stays within each half of the wave. */
    private static final int HALF_MASK = 31;

    private Permutes() {}

    /** {@code ds_bpermute_b32}: each lane names the lane that it receives from. */
    static Operation backward(Instruction instruction) {
        int address = VectorMemory.row(instruction, Role.ADDR);
        int offset = instruction.modifier(Modifier.OFFSET);
        return new Permute(instruction, Role.DATA0) {
            @Override
            void permute(Wave wave, long lanes, int[] data, int[] received) {
                pull(wave, lanes, data, wave.rows[address], offset, received);
            }

            @Override
            public GangOperation inGang(Gang gang, Instruction unused) {
                return new GangPull(gang, LaneSource.row(address), offset, data, result);
            }
        };
    }

    /** {@code ds_permute_b32}: each lane names the lane that it sends to, and the highest sender wins. */
    static Operation forward(Instruction instruction) {
        int address = VectorMemory.row(instruction, Role.ADDR);
        int offset = instruction.modifier(Modifier.OFFSET);
        return new Permute(instruction, Role.DATA0) {
            @Override
            void permute(Wave wave, long lanes, int[] data, int[] received) {
                int[] addresses = wave.rows[address];
                Arrays.fill(received, 0);
                for (long rest = lanes; rest != 0; rest &= rest - 1) {
                    int lane = Rows.first(rest);
                    received[laneAt(addresses[lane] + offset)] = data[lane];
                }
            }
        };
    }

    /** {@code ds_swizzle_b32}: a backward permute with a fixed pattern. Its data is in the address operand. */
    static Operation swizzle(Instruction instruction) {
        int[] addresses = new int[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            int source = swizzleSource(instruction.modifier(Modifier.OFFSET), lane & HALF_MASK);
            addresses[lane] = (lane & ~HALF_MASK | source & HALF_MASK) * Integer.BYTES;
        }
        return new Permute(instruction, Role.ADDR) {
            @Override
            void permute(Wave wave, long lanes, int[] data, int[] received) {
                pull(wave, lanes, data, addresses, 0, received);
            }

            @Override
            public GangOperation inGang(Gang gang, Instruction unused) {
                return new GangPull(gang, LaneSource.constant(addresses), 0, data, result);
            }
        };
    }

    private static int swizzleSource(int pattern, int lane) {
        int kept = pattern & HALF_MASK;
        int middle = pattern >> 5 & HALF_MASK;
        if (pattern >= FFT_MODE) {
            return Integer.reverse(lane) >>> 27 >> Integer.bitCount(kept) | lane & kept;
        }
        if (pattern >= ROTATE_MODE) {
            return lane & kept | ((pattern & ROTATE_RIGHT) == 0 ? lane + middle : lane - middle) & ~kept;
        }
        if (pattern >= QUAD_MODE) {
            return lane & ~3 | pattern >> 2 * (lane & 3) & 3;
        }
        return (lane & kept | middle) ^ pattern >> 10;
    }

    static int laneAt(int address) {
        return address >> 2 & LANES - 1;
    }

    private static void pull(Wave wave, long lanes, int[] data, int[] addresses, int offset, int[] received) {
        int[] supplied = data;
        if (lanes != -1L) {
            supplied = wave.rows[Temporaries.DATA + 1];
            Arrays.fill(supplied, 0);
            Rows.copy(data, supplied, lanes);
        }
        for (int lane = 0; lane < LANES; lane++) {
            received[lane] = supplied[laneAt(addresses[lane] + offset)];
        }
    }

    private abstract static class Permute extends Operation {
        final int data;
        final int result;

        Permute(Instruction instruction, Role dataRole) {
            this.data = VectorMemory.row(instruction, dataRole);
            this.result = VectorMemory.row(instruction, Role.VDST);
        }

        /** Fills every lane of {@code received}, which is no register. */
        abstract void permute(Wave wave, long lanes, int[] data, int[] received);

        @Override
        public final void execute(Wave wave) {
            long lanes = wave.exec();
            int[] received = wave.rows[Temporaries.DATA];
            permute(wave, lanes, wave.rows[data], received);
            Rows.copy(received, wave.rows[result], lanes);
        }

        @Override
        public GangOperation inGang(Gang gang, Instruction instruction) {
            return new WaveByWave(this, instruction);
        }
    }
}
