package io.github.cdna4j.internal.loader;

import io.github.cdna4j.UnrunnableInstruction;
import io.github.cdna4j.core.internal.InstructionSet;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.isa.internal.DirectBranches;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What is among the instructions that a kernel can reach. */
public final class CodeScan {
    private final Map<Integer, UnrunnableInstruction> unrunnable = new TreeMap<>();
    private final BitSet blockStarts = new BitSet();
    private boolean showsOrder;
    private boolean hasD16Load;

    CodeScan(Image image, Target target, int entry) {
        new CodeWalk(image, target, this).walkFrom(entry);
    }

    /** Whether the order in which workgroups run can change the result, even without a data race. */
    public boolean showsOrder() {
        return showsOrder;
    }

    public boolean hasD16Load() {
        return hasD16Load;
    }

    /** By dword, where direct branches go. Not to be changed. */
    public BitSet blockStarts() {
        return blockStarts;
    }

    public List<UnrunnableInstruction> unrunnable() {
        return new ArrayList<>(unrunnable.values());
    }

    void reached(int offset, Instruction instruction) {
        Support support = InstructionSet.support(instruction.opcode());
        if (support.fidelity() == Support.Fidelity.UNSUPPORTED) {
            cannotRun(offset, Printer.print(instruction), support.note());
        }
        String name = instruction.opcode().mnemonic();
        int next = offset + instruction.size();
        if (DirectBranches.include(instruction)) {
            blockStarts.set((int) Math.max(0, DirectBranches.target(instruction, next) / Integer.BYTES));
        }
        switch (instruction.opcode().format()) {
            case FLAT, MUBUF, MTBUF, SMEM -> {
                showsOrder |= showsOrder(instruction);
                hasD16Load |= name.contains("_load_") && name.contains("_d16");
            }
            case DS -> hasD16Load |= name.contains("_read_") && name.contains("_d16");
            default -> {}
        }
    }

    void cannotRun(int offset, String disassembly, String reason) {
        unrunnable.put(offset, new UnrunnableInstruction(offset, disassembly, reason));
    }

    /** Whether an instruction's result can depend on the order in which workgroups run. */
    public static boolean showsOrder(Instruction instruction) {
        return readsCoherently(instruction)
                || isOrderedAtomic(instruction.opcode().mnemonic());
    }

    private static boolean isOrderedAtomic(String name) {
        boolean isFloat = name.endsWith("f16") || name.endsWith("_f32") || name.endsWith("_f64");
        return name.contains("_atomic_") && (isFloat || name.contains("swap"));
    }

    /** Whether a memory instruction is meant to see what other workgroups write during the launch. */
    public static boolean readsCoherently(Instruction instruction) {
        String name = instruction.opcode().mnemonic();
        if (name.contains("_atomic_")) {
            return instruction.isSet(Modifier.SC0);
        }
        // A scalar load has no sc1: its one bit, glc, sends it past the cache.
        Modifier coherent = instruction.opcode().format() == Format.SMEM ? Modifier.SC0 : Modifier.SC1;
        return name.contains("_load_") && !name.startsWith("scratch_") && instruction.isSet(coherent);
    }
}
