package io.github.cdna4j;

import io.github.cdna4j.core.WorkgroupId;
import io.github.cdna4j.internal.report.LaneText;
import java.util.Locale;
import java.util.Optional;

/**
 * A bug that the emulator's result hides, but that hardware may not. There is one for each kind and instruction. It
 * describes the first occurrence in the lowest workgroup.
 *
 * @param kind the class of the bug
 * @param reason what happened, in words
 * @param workgroup where it happened
 * @param at the instruction at which the bug shows
 * @param other the instruction that it conflicts with, if the bug takes two
 * @param count how many times it happened, over all waves and workgroups
 * @param fix what to change
 */
public record Finding(
        Kind kind, String reason, WorkgroupId workgroup, Place at, Optional<Place> other, long count, String fix) {
    /** The classes of bug. */
    public enum Kind {
        /** The destination of a load is used before an {@code s_waitcnt} guarantees that the load is complete. */
        MISSING_WAIT,
        /** Two instructions have fewer wait states between them than hardware needs. */
        MISSING_NOP,
        /** Two waves touch one byte of LDS with no barrier between them, and their order matters. */
        LDS_RACE,
        /** An access leaves the declared size of LDS. */
        LDS_OUT_OF_BOUNDS,
        /** A byte of LDS is read that nothing in the workgroup has written. */
        UNINITIALIZED_LDS;

        /** The name in reports, such as {@code missing-wait}. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /**
     * An instruction, as one wave executed it.
     *
     * @param pc its address
     * @param codeOffset its address relative to its code object or text, as a disassembler shows it
     * @param disassembly the instruction
     * @param wave the wave's index in its workgroup
     * @param lanes one bit for each lane involved, or 0 if the instruction is scalar
     */
    public record Place(long pc, long codeOffset, String disassembly, int wave, long lanes) {
        @Override
        public String toString() {
            return "0x" + Long.toHexString(codeOffset) + ": " + disassembly + "  (wave " + wave
                    + (lanes == 0 ? "" : ", " + LaneText.named(lanes)) + ")";
        }
    }

    @Override
    public String toString() {
        return kind + ": " + reason + "\n  at   " + at + (other.isPresent() ? "\n  with " + other.get() : "")
                + "\n  in workgroup " + workgroup + (count == 1 ? "" : "; " + count + " times in all")
                + "\n  fix: " + fix;
    }
}
