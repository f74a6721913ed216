package io.github.cdna4j;

/**
 * An instruction that would stop a run with a fault if a wave reached it.
 *
 * @param codeOffset where it is, as a disassembler shows it
 * @param disassembly the instruction, or its first dword if it is none
 * @param reason why it cannot run
 */
public record UnrunnableInstruction(long codeOffset, String disassembly, String reason) {}
