package io.github.cdna4j.matrix;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.PagedMemory;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.VectorTier;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.isa.Target;
import java.util.Optional;

/** One wave, on which single instructions run. */
final class Machine {
    final Target target;
    final Group group;
    final Wave wave;

    Machine(Target target) {
        this.target = target;
        this.group = new Group(Program.of(target, 0, new byte[0]), new PagedMemory(), 1, 0, 0);
        this.wave = group.waves[0];
    }

    /** Zeroes the registers, and EXEC too, which matrix instructions ignore. */
    void reset(int mode) {
        wave.reset(0, mode, 0);
        wave.provide(Wave.VECTOR_REGISTERS, Wave.VECTOR_REGISTERS);
    }

    Optional<Fault> run(String instruction, boolean vector) {
        for (Arithmetic arithmetic : Arithmetic.values()) {
            MatrixTier.of(arithmetic).setReady(vector && VectorTier.AVAILABLE);
        }
        // This module has no s_endpgm, so the wave stops in front of a second copy.
        byte[] code =
                Assembler.of(target).assemble(instruction + "\n" + instruction).bytes();
        group.setProgram(Program.of(target, 0, code));
        group.start();
        group.run(1);
        return wave.fault();
    }

    /** Sets a field of a lane's registers, taken as one little-endian string of bits. */
    void put(int firstRow, int lane, int firstBit, int bits, long code) {
        for (int bit = firstBit; bit < firstBit + bits; bit++) {
            int[] row = wave.providedRow(firstRow + bit / 32);
            row[lane] = row[lane] & ~(1 << bit) | (int) (code >>> bit - firstBit & 1) << bit;
        }
    }

    long get(int firstRow, int lane, int item, int bits) {
        long low = wave.providedRow(firstRow + item * bits / 32)[lane] & 0xffff_ffffL;
        return bits == 32 ? low : low | (long) wave.providedRow(firstRow + 2 * item + 1)[lane] << 32;
    }
}
