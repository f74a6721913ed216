package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.FaultKind;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Thrown by an operation, before it has changed anything, to stop its wave. The interpreter makes it a {@link Fault}. */
public final class Trap extends RuntimeException {
    /** The lane of a trap that lies with no lane. */
    public static final int NO_LANE = -1;

    private static final long serialVersionUID = 1;

    private final FaultKind kind;
    private final String reason;
    private final int lane;
    private final transient OptionalLong address;

    public Trap(FaultKind kind, String reason) {
        this(kind, reason, NO_LANE, OptionalLong.empty());
    }

    private Trap(FaultKind kind, String reason, int lane, OptionalLong address) {
        super(reason, null, false, false);
        this.kind = kind;
        this.reason = reason;
        this.lane = lane;
        this.address = address;
    }

    public static Trap memoryFault(String reason, int lane, long address) {
        return new Trap(FaultKind.MEMORY_FAULT, reason, lane, OptionalLong.of(address));
    }

    public static Trap illegal(String reason) {
        return new Trap(FaultKind.ILLEGAL_INSTRUCTION, reason);
    }

    public static Trap unsupported(String reason) {
        return new Trap(FaultKind.UNSUPPORTED_INSTRUCTION, reason);
    }

    /** This trap as a fault of the wave's next instruction. */
    public Fault at(Wave wave) {
        return at(wave, wave.group.program().disassemble(wave.pc));
    }

    Fault at(Wave wave, String disassembly) {
        Group group = wave.group;
        return new Fault(
                kind,
                reason,
                group.kernelName,
                group.id(),
                wave.index(),
                lane == NO_LANE ? OptionalInt.empty() : OptionalInt.of(lane),
                wave.pc,
                wave.pc - group.program().base(),
                disassembly,
                address);
    }
}
