package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;

/** Branches and calls that hold their target. */
public final class DirectBranches {
    private DirectBranches() {}

    public static boolean include(Instruction instruction) {
        String name = instruction.opcode().mnemonic();
        return name.equals("s_branch")
                || name.equals("s_call_b64")
                || (name.startsWith("s_cbranch_") && !name.endsWith("_g_fork") && !name.endsWith("_join"));
    }

    /** Where a direct branch goes, given the address or offset of the instruction after it. */
    public static long target(Instruction branch, long next) {
        return next + (long) Integer.BYTES * (short) branch.modifier(Modifier.SIMM16);
    }
}
