package io.github.cdna4j.alu;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Role;
import java.util.ArrayList;
import java.util.List;

/** Binds SOP1, SOP2, SOPK and SOPC instructions. */
final class ScalarShapes {
    private ScalarShapes() {}

    static Support support(String mnemonic) {
        return mnemonic.startsWith("s_rfe_") ? ProgramControl.NO_TRAP_HANDLER : Support.EXACT;
    }

    static Operation prepare(Site site) {
        Instruction instruction = site.instruction();
        String mnemonic = instruction.opcode().mnemonic();
        if (mnemonic.endsWith("exec_b64")) {
            return execMask(instruction);
        }
        return switch (mnemonic) {
            case "s_getpc_b64" -> movePair(ScalarSource.constant(site.nextPc()), resultSlot(instruction));
            case "s_setpc_b64" -> new Branches.Call(source(instruction, Role.SRC0), Wave.TEMPORARY_SCALAR);
            case "s_swappc_b64" -> new Branches.Call(source(instruction, Role.SRC0), resultSlot(instruction));
            case "s_call_b64" -> new Branches.Call(relativeTarget(site), resultSlot(instruction));
            case "s_cbranch_i_fork" -> new Branches.Fork(source(instruction, Role.SRC0), relativeTarget(site));
            case "s_cbranch_g_fork" ->
                new Branches.Fork(source(instruction, Role.SRC0), source(instruction, Role.SRC1));
            case "s_cbranch_join" -> new Branches.Join(source(instruction, Role.SRC0));
            case "s_movrels_b32", "s_movrels_b64" -> new RelativeMove(instruction, Role.SRC0);
            case "s_movreld_b32", "s_movreld_b64" -> new RelativeMove(instruction, Role.SDST);
            case "s_getreg_b32" ->
                HardwareRegisters.read(instruction.modifier(Modifier.SIMM16), resultSlot(instruction));
            case "s_setreg_b32", "s_setreg_imm32_b32" ->
                HardwareRegisters.write(instruction.modifier(Modifier.SIMM16), source(instruction, Role.SRC0));
            case "s_setvskip" ->
                ModeSwitches.skipVectors(source(instruction, Role.SRC0), source(instruction, Role.SRC1));
            case "s_set_gpr_idx_on" ->
                ModeSwitches.indexingOn(source(instruction, Role.SRC0), instruction.modifier(Modifier.SIMM16));
            case "s_set_gpr_idx_idx" -> ModeSwitches.setIndex(source(instruction, Role.SRC0));
            default -> function(instruction);
        };
    }

    static ScalarFunction movePair(ScalarSource source, int slot) {
        return Definitions.scalar("s_mov_b64").bind(List.of(source), slot);
    }

    private static ScalarSource source(Instruction instruction, Role role) {
        return ScalarSource.of(instruction.operand(role));
    }

    private static int resultSlot(Instruction instruction) {
        return instruction.register(Role.SDST).index();
    }

    private static ScalarSource relativeTarget(Site site) {
        return ScalarSource.constant(Branches.target(site));
    }

    /** The sources are SRC0, SRC1, SOPK's immediate, and last the destination of an opcode that changes it in part. */
    private static Operation function(Instruction instruction) {
        String mnemonic = instruction.opcode().mnemonic();
        List<ScalarSource> sources = new ArrayList<>();
        for (Role role : List.of(Role.SRC0, Role.SRC1)) {
            if (instruction.has(role)) {
                sources.add(source(instruction, role));
            }
        }
        if (instruction.opcode().format() == Format.SOPK) {
            int immediate = instruction.modifier(Modifier.SIMM16);
            sources.add(ScalarSource.constant(mnemonic.endsWith("_u32") ? immediate & 0xffff : (short) immediate));
        }
        if (mnemonic.startsWith("s_cmov") || mnemonic.startsWith("s_bitset")) {
            sources.add(source(instruction, Role.SDST));
        }
        return Definitions.scalar(definitionOf(mnemonic))
                .bind(sources, instruction.has(Role.SDST) ? resultSlot(instruction) : Wave.TEMPORARY_SCALAR);
    }

    private static String definitionOf(String mnemonic) {
        return switch (mnemonic) {
            case "s_movk_i32" -> "s_mov_b32";
            case "s_cmovk_i32", "s_cmov_b32" -> "s_cselect_b32";
            case "s_cmov_b64" -> "s_cselect_b64";
            case "s_addk_i32" -> "s_add_i32";
            case "s_mulk_i32" -> "s_mul_i32";
            default -> mnemonic.replace("s_cmpk_", "s_cmp_");
        };
    }

    /** The saveexec and wrexec opcodes: a bitwise operation of the source and EXEC, into EXEC. */
    private static Operation execMask(Instruction instruction) {
        String mnemonic = instruction.opcode().mnemonic();
        String logic = mnemonic.substring(0, mnemonic.indexOf('_', "s_".length()));
        ScalarSource source = source(instruction, Role.SRC0);
        List<ScalarSource> sources =
                logic.endsWith("1") ? List.of(LaneBinding.EXEC, source) : List.of(source, LaneBinding.EXEC);
        ScalarFunction update =
                Definitions.scalar(logic.replace('1', '2') + "_b64").bind(sources, Register.EXEC);
        return new UpdateExec(update, resultSlot(instruction), mnemonic.contains("saveexec"));
    }

    private static final class UpdateExec extends Operation {
        private final ScalarFunction update;
        private final int slot;
        private final boolean savesOld;

        UpdateExec(ScalarFunction update, int slot, boolean savesOld) {
            this.update = update;
            this.slot = slot;
            this.savesOld = savesOld;
        }

        @Override
        public void execute(Wave wave) {
            long old = wave.exec();
            update.execute(wave);
            wave.setScalarPair(slot, savesOld ? old : wave.exec());
        }

        @Override
        public GangOperation inGang(Gang gang, Instruction instruction) {
            GangOperation change = new GangScalarFunction(update);
            if (!savesOld) {
                return GangOperation.sequence(change, move(Register.EXEC, slot));
            }
            return GangOperation.sequence(
                    move(Register.EXEC, Wave.TEMPORARY_SCALAR), change, move(Wave.TEMPORARY_SCALAR, slot));
        }

        private static GangOperation move(int from, int to) {
            return new GangScalarFunction(movePair(ScalarSource.register(from), to));
        }
    }
}
