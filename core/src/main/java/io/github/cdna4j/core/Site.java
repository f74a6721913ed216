package io.github.cdna4j.core;

import io.github.cdna4j.isa.Instruction;

/**
 * An instruction at its address.
 *
 * @param instruction what is there
 * @param pc its address
 * @param codeOffset its address relative to its code object or text, as a disassembler shows it. A multiple of 4, and
 *     small enough to index a table
 */
public record Site(Instruction instruction, long pc, int codeOffset) {
    /** The address of the instruction that follows. */
    public long nextPc() {
        return pc + instruction.size();
    }
}
