package io.github.cdna4j.lds.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.flat.internal.Atomic;
import io.github.cdna4j.flat.internal.Element;
import io.github.cdna4j.flat.internal.LaneOperation;
import io.github.cdna4j.flat.internal.Load;
import io.github.cdna4j.flat.internal.MemoryOperation;
import io.github.cdna4j.flat.internal.Rows;
import io.github.cdna4j.flat.internal.Store;
import io.github.cdna4j.flat.internal.Temporaries;
import io.github.cdna4j.flat.internal.Transfer;
import io.github.cdna4j.flat.internal.Update;
import io.github.cdna4j.flat.internal.VectorMemory;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;
import java.util.List;

/** {@code ds_read2}, {@code ds_write2} and {@code ds_wrxchg2}: one access at each of two offsets. */
class TwoAddresses extends LaneOperation {
    private static final int ST64_ELEMENTS = 64;

    private final LaneOperation first;
    private final LaneOperation second;
    private final boolean secondGoesFirst;

    private TwoAddresses(Instruction instruction, Transfer first, Transfer second, boolean secondGoesFirst) {
        String name = instruction.canonicalName();
        int unit = Atomic.bytesOf(name) * (name.contains("st64") ? ST64_ELEMENTS : 1);
        this.first = at(instruction, unit * instruction.modifier(Modifier.OFFSET0), first);
        this.second = at(instruction, unit * instruction.modifier(Modifier.OFFSET1), second);
        this.secondGoesFirst = secondGoesFirst;
    }

    private static LaneOperation at(Instruction instruction, int offset, Transfer transfer) {
        return new MemoryOperation(LdsAddressing.byRegister(instruction, offset), transfer);
    }

    static TwoAddresses read(Instruction instruction, Element element) {
        int result = VectorMemory.row(instruction, Role.VDST);
        int middle = result + element.dwords();
        int address = VectorMemory.row(instruction, Role.ADDR);
        boolean firstOverwritesAddress = address >= result && address < middle;
        return new TwoAddresses(
                instruction, Load.of(element, result), Load.of(element, middle), firstOverwritesAddress);
    }

    static TwoAddresses write(Instruction instruction, Element element) {
        Store first = Store.of(element, VectorMemory.row(instruction, Role.DATA0));
        Store second = Store.of(element, VectorMemory.row(instruction, Role.DATA1));
        return new TwoAddresses(instruction, first, second, false);
    }

    static TwoAddresses exchange(Instruction instruction, Element element, Mode mode) {
        return new Exchange(instruction, element, mode);
    }

    @Override
    public void execute(Wave wave, long lanes) {
        (secondGoesFirst ? second : first).execute(wave, lanes);
        (secondGoesFirst ? first : second).execute(wave, lanes);
    }

    /** Neither can fault: a read or a write outside LDS does not. */
    @Override
    public List<Operation> parts() {
        return secondGoesFirst ? List.of(second, first) : List.of(first, second);
    }

    @Override
    public void announce(Wave wave, long lanes, Site site, Observer observer) {
        first.announce(wave, lanes, site, observer);
        second.announce(wave, lanes, site, observer);
    }

    /** The old values wait in temporary rows, since the result may overlap the address and the data. */
    private static final class Exchange extends TwoAddresses {
        private final int result;
        private final int dwords;
        private final boolean sameAddress;

        Exchange(Instruction instruction, Element element, Mode mode) {
            super(
                    instruction,
                    swap(element, VectorMemory.row(instruction, Role.DATA0), Temporaries.DATA, mode),
                    swap(element, VectorMemory.row(instruction, Role.DATA1), Temporaries.DATA + element.dwords(), mode),
                    false);
            this.result = VectorMemory.row(instruction, Role.VDST);
            this.dwords = element.dwords();
            this.sameAddress = instruction.modifier(Modifier.OFFSET0) == instruction.modifier(Modifier.OFFSET1);
        }

        private static Update swap(Element element, int data, int old, Mode mode) {
            return Update.ofLds(Atomic.SWAP, element.bytes(), new Update.Operands(data, data, old), mode);
        }

        @Override
        public List<Operation> parts() {
            return List.of(this);
        }

        @Override
        public void execute(Wave wave, long lanes) {
            super.execute(wave, lanes);
            for (int i = 0; i < 2 * dwords; i++) {
                // A lane reads both of its addresses before it writes either.
                int old = Temporaries.DATA + (sameAddress ? i % dwords : i);
                Rows.copy(wave.rows[old], wave.rows[result + i], lanes);
            }
        }
    }
}
