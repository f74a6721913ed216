package io.github.cdna4j.junit;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.WorkgroupId;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.assertj.core.api.AbstractAssert;

/** Assertions on a fault. A failure shows the whole of it. */
public final class FaultAssert extends AbstractAssert<FaultAssert, Fault> {
    FaultAssert(Fault fault) {
        super(fault, FaultAssert.class);
    }

    /** Asserts the class of the cause. */
    public FaultAssert hasKind(FaultKind kind) {
        return expect(actual.kind() == kind, "of kind " + kind);
    }

    /** Asserts part of the cause in words. */
    public FaultAssert hasReasonContaining(String text) {
        return expect(actual.reason().contains(text), "whose reason contains \"" + text + "\"");
    }

    /** Asserts how the instruction's text starts. */
    public FaultAssert atInstruction(String start) {
        return expect(actual.disassembly().startsWith(start), "at " + start);
    }

    /** Asserts the address at fault. */
    public FaultAssert atAddress(long address) {
        return expect(actual.address().equals(OptionalLong.of(address)), "at address 0x" + Long.toHexString(address));
    }

    /** Asserts the workgroup. */
    public FaultAssert inWorkgroup(int x, int y, int z) {
        WorkgroupId id = new WorkgroupId(x, y, z);
        return expect(actual.workgroup().equals(id), "in workgroup " + id);
    }

    /** Asserts the wave's index in its workgroup. */
    public FaultAssert inWave(int wave) {
        return expect(actual.wave() == wave, "in wave " + wave);
    }

    /** Asserts the lowest lane at fault. */
    public FaultAssert inLane(int lane) {
        return expect(actual.lane().equals(OptionalInt.of(lane)), "in lane " + lane);
    }

    private FaultAssert expect(boolean holds, String expected) {
        if (!holds) {
            failWithMessage("Expected a fault %s, but it was\n%s", expected, actual);
        }
        return this;
    }
}
