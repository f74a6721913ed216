package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;
import org.jspecify.annotations.Nullable;

/** The address of a scalar access, and for a buffer its range (section 8.2.1 of the guide). */
final class ScalarAddress {
    private final int baseSlot;
    private final @Nullable BufferResource descriptor;
    private final int registerSlot;
    private final int registerShift;
    private final int immediate;

    ScalarAddress(Instruction instruction) {
        String name = instruction.canonicalName();
        this.baseSlot = instruction.register(Role.SBASE).index();
        this.descriptor = name.startsWith("s_buffer_") ? new BufferResource(instruction) : null;
        this.registerSlot = instruction.has(Role.SOFFSET)
                ? ScalarSource.of(instruction.operand(Role.SOFFSET)).index()
                : Wave.ZERO;
        // The register of s_scratch counts bytes of one lane, and the wave's lanes are interleaved.
        this.registerShift = name.startsWith("s_scratch_") ? Integer.numberOfTrailingZeros(LANES) : 0;
        this.immediate = instruction.modifier(Modifier.OFFSET);
    }

    private long offset(Wave wave) {
        return (Integer.toUnsignedLong(wave.scalars[registerSlot]) << registerShift) + immediate;
    }

    long address(Wave wave) {
        long base = descriptor == null ? wave.scalarPair(baseSlot) : descriptor.base(wave) & -Integer.BYTES;
        return base + offset(wave) & -Integer.BYTES;
    }

    /** How many of an access's dwords begin within the buffer, if there is one. */
    int dwordsInRange(Wave wave, int dwords) {
        if (descriptor == null) {
            return dwords;
        }
        long size = descriptor.records(wave) * Math.max(1, descriptor.stride(wave));
        return (int) Math.max(0, Math.min(dwords, size - (offset(wave) & -Integer.BYTES) + 3 >> 2));
    }
}
