package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Role;

/** The fields of a buffer resource in four scalar registers (section 9.1.8 of the guide). */
final class BufferResource {
    private final int slot;

    BufferResource(Instruction instruction) {
        this.slot = instruction.register(Role.SBASE).index();
    }

    long base(Wave wave) {
        return wave.scalarPair(slot) & (1L << 48) - 1;
    }

    int stride(Wave wave) {
        return wave.scalars[slot + 1] >>> 16 & 0x3fff;
    }

    boolean swizzles(Wave wave) {
        return wave.scalars[slot + 1] < 0;
    }

    long records(Wave wave) {
        return Integer.toUnsignedLong(wave.scalars[slot + 2]);
    }

    /** The four {@code dst_sel} fields, of three bits each. */
    int selects(Wave wave) {
        return wave.scalars[slot + 3] & 0xfff;
    }

    int numberFormat(Wave wave) {
        return wave.scalars[slot + 3] >>> 12 & 7;
    }

    int dataFormat(Wave wave) {
        return wave.scalars[slot + 3] >>> 15 & 15;
    }

    /** How many consecutive indices a swizzled buffer interleaves. */
    int indexStride(Wave wave) {
        return 8 << (wave.scalars[slot + 3] >>> 21 & 3);
    }

    boolean addsLane(Wave wave) {
        return (wave.scalars[slot + 3] & 1 << 23) != 0;
    }
}
