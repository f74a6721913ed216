package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Operand.Special;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Role;

/** One instruction, prepared for one value of MODE. */
public final class Step {
    private static final Role[] ROLES = Role.values();

    public final Site site;
    public final Operation operation;
    public final int vgprs;
    public final int agprs;
    public final boolean approximate;

    /** Whether it neither reaches memory nor waits for it. */
    public final boolean isQuiet;

    final long nextPc;

    /** Whether what it announces can matter to an {@link Auditor}. */
    final boolean isAudited;

    private final boolean waits;

    Step(Site site, Mode mode) {
        Instruction instruction = site.instruction();
        boolean skipped = mode.skipsVectors() && isVector(instruction.opcode().format());
        Operation prepared = skipped ? Operation.NONE : InstructionSet.prepare(site, mode);
        this.site = site;
        this.waits = instruction.opcode().mnemonic().equals("s_waitcnt");
        this.nextPc = site.nextPc();
        this.isQuiet = !waits && !reachesMemory(instruction.opcode().format());
        this.isAudited = waits || mayReachLds(instruction);
        this.operation = readsZeroFlags(instruction) ? new WithZeroFlags(prepared) : prepared;

        this.vgprs = registersNamed(instruction, RegisterFile.VGPR);
        this.agprs = registersNamed(instruction, RegisterFile.AGPR);
        this.approximate =
                !skipped && InstructionSet.support(instruction.opcode()).fidelity() == Support.Fidelity.APPROXIMATE;
    }

    void announce(Wave wave, Observer observer) {
        if (waits) {
            int counts = site.instruction().modifier(Modifier.SIMM16);
            observer.waitForCounters(wave, site, vmcnt(counts), lgkmcnt(counts));
        }
        operation.announce(wave, site, observer);
    }

    /** Of the immediate of {@code s_waitcnt}. */
    public static int vmcnt(int counts) {
        return counts & 0xf | counts >> 10 & 0x30;
    }

    /** Of the immediate of {@code s_waitcnt}. */
    public static int lgkmcnt(int counts) {
        return counts >> 8 & 0xf;
    }

    private static boolean reachesMemory(Format format) {
        return switch (format) {
            case SMEM, DS, MUBUF, MTBUF, FLAT -> true;
            default -> false;
        };
    }

    public static boolean mayReachLds(Instruction instruction) {
        return instruction.opcode().format() == Format.DS
                || instruction.isSet(Modifier.LDS)
                || instruction.opcode().mnemonic().startsWith("flat_");
    }

    private static boolean isVector(Format format) {
        return switch (format) {
            case SOP2, SOPK, SOP1, SOPC, SOPP, SMEM -> false;
            default -> true;
        };
    }

    private static int registersNamed(Instruction instruction, RegisterFile file) {
        int count = 0;
        for (Role role : ROLES) {
            if (instruction.has(role) && instruction.operand(role) instanceof Register named && named.file() == file) {
                count = Math.max(count, named.index() + named.count());
            }
        }
        return count;
    }

    private static boolean readsZeroFlags(Instruction instruction) {
        for (Role role : ROLES) {
            if (instruction.has(role)
                    && instruction.operand(role) instanceof Special special
                    && (special == Special.SRC_VCCZ || special == Special.SRC_EXECZ)) {
                return true;
            }
        }
        return false;
    }

    /** Computes VCCZ and EXECZ for the rare instruction that reads them, so that no write has to. */
    private static final class WithZeroFlags extends Operation {
        private final Operation operation;

        WithZeroFlags(Operation operation) {
            this.operation = operation;
        }

        private static void refresh(Wave wave) {
            wave.scalars[Wave.VCCZ] = wave.vcc() == 0 ? 1 : 0;
            wave.scalars[Wave.EXECZ] = wave.exec() == 0 ? 1 : 0;
        }

        @Override
        public void execute(Wave wave) {
            refresh(wave);
            operation.execute(wave);
        }

        @Override
        public boolean endsBlock() {
            return operation.endsBlock();
        }

        @Override
        public void announce(Wave wave, Site site, Observer observer) {
            refresh(wave);
            operation.announce(wave, site, observer);
        }
    }
}
