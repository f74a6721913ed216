package io.github.cdna4j.alu;

import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand.Register;

/** Binds SOPP instructions. */
final class ProgramControl {
    static final Support NO_TRAP_HANDLER = Support.unsupported("it belongs in a trap handler, and there is none");

    /** The trap of {@code llvm.trap}, by LLVM's AMDHSA trap handler ABI. */
    private static final int ABORT = 2;

    /** The trap of {@code llvm.debugtrap}, which does nothing unless a debugger is attached. */
    private static final int DEBUG_TRAP = 3;

    private ProgramControl() {}

    static Support support(String mnemonic) {
        return switch (mnemonic) {
            case "s_endpgm_saved" -> NO_TRAP_HANDLER;
            case "s_endpgm_ordered_ps_done" -> Support.unsupported("it is for pixel shaders");
            case "s_setkill" -> Support.unsupported("it is for debugging the host's command to kill a wave");
            case "s_sendmsg", "s_sendmsghalt" ->
                Support.unsupported("there is no host or command processor to hear it");
            default -> Support.EXACT;
        };
    }

    static Operation prepare(Site site) {
        String mnemonic = site.instruction().opcode().mnemonic();
        int immediate = site.instruction().modifier(Modifier.SIMM16);
        return switch (mnemonic) {
            case "s_branch" -> new Branches.Conditional(site, Wave.ZERO, true);
            case "s_cbranch_scc0" -> new Branches.Conditional(site, Wave.SCC, true);
            case "s_cbranch_scc1" -> new Branches.Conditional(site, Wave.SCC, false);
            case "s_cbranch_vccz" -> new Branches.Conditional(site, Register.VCC, true);
            case "s_cbranch_vccnz" -> new Branches.Conditional(site, Register.VCC, false);
            case "s_cbranch_execz" -> new Branches.Conditional(site, Register.EXEC, true);
            case "s_cbranch_execnz" -> new Branches.Conditional(site, Register.EXEC, false);
            case "s_endpgm" -> new Stop(WaveStatus.ENDED);
            case "s_barrier" -> new Stop(WaveStatus.AT_BARRIER);
            case "s_sleep" -> new Sleep();
            case "s_trap" -> trap(immediate & 0xff);
            case "s_sethalt" -> halt(immediate);
            case "s_set_gpr_idx_off" -> ModeSwitches.indexingOff();
            case "s_set_gpr_idx_mode" -> ModeSwitches.setIndexMode(immediate);
            // Timing, caches and profiling are not modelled.
            case "s_nop",
                    "s_waitcnt",
                    "s_wakeup",
                    "s_setprio",
                    "s_icache_inv",
                    "s_incperflevel",
                    "s_decperflevel",
                    "s_ttracedata" -> Operation.NONE;
            // Only a debugger sets the flags that these test.
            case "s_cbranch_cdbgsys", "s_cbranch_cdbguser", "s_cbranch_cdbgsys_or_user", "s_cbranch_cdbgsys_and_user" ->
                Operation.NONE;
            default -> throw new IllegalArgumentException("nothing defines " + mnemonic);
        };
    }

    private static Operation trap(int id) {
        if (id == DEBUG_TRAP) {
            return Operation.NONE;
        }
        String cause = id == ABORT ? ", as an abort, a failed assertion or __builtin_trap does" : "";
        throw new Trap(FaultKind.TRAP, "the kernel raised trap " + id + cause);
    }

    private static Operation halt(int immediate) {
        if ((immediate & 1) == 0) {
            return Operation.NONE;
        }
        throw new Trap(FaultKind.TRAP, "the wave halted itself, and only a debugger could resume it");
    }

    private static final class Stop extends BlockEnd {
        private final WaveStatus status;

        Stop(WaveStatus status) {
            this.status = status;
        }

        @Override
        public void execute(Wave wave) {
            wave.status = status;
        }

        @Override
        public GangOperation inGang(Gang unused, Instruction instruction) {
            return new GangOperation() {
                @Override
                public void execute(Gang gang) {
                    if (status == WaveStatus.ENDED) {
                        gang.schedule.end();
                    } else {
                        gang.schedule.awaitBarrier();
                    }
                }
            };
        }
    }

    private static final class Sleep extends BlockEnd {
        @Override
        public void execute(Wave wave) {
            wave.yielding = true;
        }
    }
}
