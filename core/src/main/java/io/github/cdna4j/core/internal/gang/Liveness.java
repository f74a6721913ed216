package io.github.cdna4j.core.internal.gang;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Operand.Special;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.internal.DirectBranches;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells whether what an instruction writes to a register can ever be read. In any doubt, it can. */
public final class Liveness {
    /** The most instructions that one question looks at. */
    private static final int HORIZON = 256;

    private static final Role[] ROLES = Role.values();

    /** These reach registers or code that they do not name. */
    private static final List<String> OPAQUE =
            List.of("pc_b64", "s_call", "fork", "join", "movrel", "gpr_idx", "s_set", "s_trap", "s_rfe");

    /** These replace all of their destinations, and read them only if they name them again. */
    private static final List<String> OVERWRITING = List.of(
            "s_mov",
            "s_load_",
            "s_add_",
            "s_and",
            "s_or",
            "s_lsh",
            "s_mul_",
            "s_cselect_",
            "v_cmp_",
            "v_mov_b",
            "v_add_u32",
            "v_add3_",
            "v_sub_u32",
            "v_lshl_",
            "v_lshlrev_b32",
            "v_lshlrev_b64",
            "v_lshrrev_b32",
            "v_ashrrev_i32",
            "v_and_",
            "v_or",
            "v_xor_",
            "v_mul_lo_u32",
            "v_mad_u64",
            "v_mad_i64",
            "v_bfe_",
            "v_cndmask_",
            "global_load_dword",
            "scratch_load_dword",
            "ds_read_b",
            "ds_read2");

    private final Program program;
    private final long start;

    /** For the instruction before an address. */
    Liveness(Program program, long nextPc) {
        this.program = program;
        this.start = nextPc;
    }

    /** Whether no path reads a dword of a register, in the lanes that the instruction writes. */
    public boolean isDead(Register register, int dword) {
        int index = register.index() + dword;
        if (register.file() == RegisterFile.SCALAR && index >= Register.VCC + 2) {
            return false;
        }
        try {
            return isDead(new Register(register.file(), index, 1), start, false, new HashSet<>());
        } catch (Trap notAnInstruction) {
            return false;
        }
    }

    private boolean isDead(Register register, long from, boolean execHasChanged, Set<Long> seen) {
        boolean changed = execHasChanged;
        for (long pc = from; seen.add(changed ? ~pc : pc); ) {
            Site site = program.decode(pc);
            Instruction instruction = site.instruction();
            String name = instruction.opcode().mnemonic();
            if (seen.size() > HORIZON || mayRead(instruction, name, register)) {
                return false;
            }
            // Under another EXEC, a write may leave some of the lanes.
            if (name.equals("s_endpgm")
                    || writes(instruction, register) && (!changed || register.file() == RegisterFile.SCALAR)) {
                return true;
            }
            changed |= name.contains("exec_")
                    || name.startsWith("v_cmpx")
                    || writes(instruction, new Register(RegisterFile.SCALAR, Register.EXEC, 2));
            pc = site.nextPc();
            if (DirectBranches.include(instruction)) {
                if (!name.equals("s_branch") && !isDead(register, pc, changed, seen)) {
                    return false;
                }
                pc = DirectBranches.target(instruction, pc);
            }
        }
        return true;
    }

    private static boolean mayRead(Instruction instruction, String name, Register register) {
        for (String part : OPAQUE) {
            if (name.contains(part)) {
                return true;
            }
        }
        boolean isVcc = register.file() == RegisterFile.SCALAR && register.index() >= Register.VCC;
        for (Role role : ROLES) {
            boolean isDestination = role == Role.VDST || role == Role.SDST;
            if (names(instruction, role, register) && !(isDestination && overwrites(instruction, name))
                    || isVcc && instruction.has(role) && instruction.operand(role) == Special.SRC_VCCZ) {
                return true;
            }
        }
        return isVcc && (name.startsWith("s_cbranch_vcc") || name.startsWith("v_div_fmas"));
    }

    private static boolean overwrites(Instruction instruction, String name) {
        for (String prefix : OVERWRITING) {
            if (name.startsWith(prefix)) {
                return instruction.encoding() != Encoding.SDWA && instruction.encoding() != Encoding.DPP;
            }
        }
        return false;
    }

    private static boolean writes(Instruction instruction, Register register) {
        return names(instruction, Role.VDST, register) || names(instruction, Role.SDST, register);
    }

    private static boolean names(Instruction instruction, Role role, Register register) {
        return instruction.has(role)
                && instruction.operand(role) instanceof Register named
                && named.file() == register.file()
                && named.index() < register.index() + register.count()
                && register.index() < named.index() + named.count();
    }
}
