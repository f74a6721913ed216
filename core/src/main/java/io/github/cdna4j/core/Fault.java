package io.github.cdna4j.core;

import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Where and why a wavefront stopped. The instruction has changed nothing.
 *
 * @param kind the class of the cause
 * @param reason the cause in words; for an address, with the nearest allocation
 * @param kernel the kernel's name, or empty for bare instructions
 * @param workgroup the wave's workgroup
 * @param wave the wave's index in its workgroup
 * @param lane the lowest lane at fault, if the cause lies with a lane
 * @param pc the instruction's address
 * @param codeOffset the instruction's address relative to its code object or text, as a disassembler shows it
 * @param disassembly the instruction
 * @param address the address at fault, if there is one
 */
public record Fault(
        FaultKind kind,
        String reason,
        String kernel,
        WorkgroupId workgroup,
        int wave,
        OptionalInt lane,
        long pc,
        long codeOffset,
        String disassembly,
        OptionalLong address) {
    @Override
    public String toString() {
        return kind + ": " + reason + "\n  at 0x" + Long.toHexString(codeOffset) + ": " + disassembly + "\n  in "
                + (kernel.isEmpty() ? "" : "kernel " + kernel + ", ") + "workgroup " + workgroup + ", wave " + wave
                + (lane.isPresent() ? ", lane " + lane.getAsInt() : "");
    }
}
