package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Role;

/** A scalar store or atomic: the vector one, done by lane 0 of temporary rows. */
final class ScalarWrite extends ScalarAccess {
    private final Transfer transfer;
    private final Register data;
    private final boolean returns;

    ScalarWrite(Instruction instruction, Transfer transfer) {
        super(instruction, transfer.kind, transfer.bytes / Integer.BYTES);
        this.transfer = transfer;
        this.data = instruction.register(Role.DATA0);
        this.returns = instruction.has(Role.SDST);
    }

    @Override
    public void execute(Wave wave) {
        long address = addressing.address(wave);
        int inRange = dwordsInRange(wave);
        if (inRange != 0) {
            check(wave, address, inRange * Integer.BYTES);
            if ((address & transfer.requiredZeros()) != 0) {
                throw fault(address, AddressSpace.MISALIGNED);
            }
            write(wave, address, inRange);
        }
        for (int i = 0; returns && i < dwords; i++) {
            wave.scalars[data.index() + i] = inRange == 0 ? 0 : wave.rows[Temporaries.DATA + i][0];
        }
    }

    private void write(Wave wave, long address, int inRange) {
        for (int i = 0; i < data.count(); i++) {
            wave.rows[Temporaries.DATA + i][0] = wave.scalars[data.index() + i];
        }
        if (inRange == dwords) {
            global.performLane(wave, address, transfer, wave.rows, 0);
            return;
        }
        for (int i = 0; i < inRange; i++) {
            global.performLane(wave, address + (long) i * Integer.BYTES, transfer.dword(i), wave.rows, 0);
        }
    }
}
