package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Region;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.NamedRegisters;
import io.github.cdna4j.core.internal.gang.WaveSet;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Role;
import java.util.Arrays;
import java.util.List;

/** Loads consecutive dwords into scalar registers. */
final class ScalarLoad extends ScalarAccess {
    private final int slot;

    ScalarLoad(Instruction instruction) {
        super(
                instruction,
                MemoryAccess.Kind.LOAD,
                instruction.register(Role.SDST).count());
        this.slot = instruction.register(Role.SDST).index();
    }

    @Override
    public void execute(Wave wave) {
        long address = addressing.address(wave);
        int inRange = addressing.dwordsInRange(wave, dwords);
        Region region = inRange == dwords ? global.find(wave.group.memory, address, dwords * Integer.BYTES) : null;
        int index = region == null ? 0 : Region.wordIndex(address - region.base);
        if (region == null || index + dwords > Region.PAGE_WORDS) {
            executeByBytes(wave, address, inRange * Integer.BYTES);
            return;
        }
        int[] page = region.pageToRead(address - region.base);
        if (dwords <= 2) {
            wave.scalars[slot] = page[index];
            wave.scalars[slot + dwords - 1] = page[index + dwords - 1];
        } else {
            System.arraycopy(page, index, wave.scalars, slot, dwords);
        }
    }

    /** Loads once for each run of waves that have the same address. */
    @Override
    public GangOperation inGang(Gang unused, Instruction instruction) {
        int[] addressSlots = NamedRegisters.slots(instruction, List.of(Role.SBASE, Role.SOFFSET));
        return new GangOperation() {
            @Override
            public void execute(Gang gang) {
                long rest = gang.schedule.active;
                try {
                    while (rest != 0) {
                        long alike = gang.expose(addressSlots, rest);
                        Wave wave = gang.waves[WaveSet.first(alike)];
                        ScalarLoad.this.execute(wave);
                        for (int i = slot; i < slot + dwords; i++) {
                            gang.scalars.set(i, wave.scalars[i], alike);
                        }
                        rest ^= alike;
                    }
                } catch (Trap raisedAgainByTheWave) {
                    gang.schedule.stall(rest);
                }
            }
        };
    }

    private void executeByBytes(Wave wave, long address, int bytes) {
        int mapped = bytes == 0 ? 0 : mappedBytes(wave, address, bytes);
        byte[] staged = Staging.of(wave).bytes;
        if (mapped != 0) {
            wave.group.memory.read(address, staged, 0, mapped);
        }
        Arrays.fill(wave.scalars, slot, slot + dwords, 0);
        for (int i = 0; i < mapped; i++) {
            wave.scalars[slot + i / Integer.BYTES] |= (staged[i] & 0xff) << 8 * i;
        }
    }

    /**
     * Compilers widen a scalar load up to its alignment, so one that starts in bounds may run on to the end of its
     * naturally aligned block.
     */
    private int mappedBytes(Wave wave, long address, int bytes) {
        int block = dwords * Integer.BYTES;
        boolean staysInBlock = (address & block - 1) + bytes <= block;
        check(wave, address, staysInBlock ? 1 : bytes);
        int mapped = bytes;
        while (!wave.group.memory.isMapped(address, mapped)) {
            mapped--;
        }
        return mapped;
    }
}
