package io.github.cdna4j.internal.check;

import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Constant;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Operand.Special;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.internal.HwregField;
import java.util.ArrayList;
import java.util.List;

/** The ways of using a register that the tables of wait states tell apart. Each is one side of a {@link Hazard}. */
enum Use {
    SETREG,
    SETREG_OR_SETVSKIP,
    GETREG,
    VSKIP_WRITE,
    VSKIP_READ,
    TRAP_RETURN,
    SALU_WRITE,
    M0_READ,
    /** By any VALU instruction but a matrix one. */
    VALU_WRITE,
    NON_DOT_WRITE,
    PARTIAL_WRITE,
    TRANS_WRITE,
    DOT_WRITE,
    MATRIX_WRITE,
    /** By any VALU instruction, matrix ones too. */
    ANY_VALU_WRITE,
    VALU_READ,
    NON_TRANS_READ,
    /** A scalar source of a VALU instruction, other than a carry-in or a mask. */
    CONSTANT_READ,
    ZERO_FLAG_READ,
    DIV_FMAS_VCC,
    LANE_SELECT,
    READLANE_SOURCE,
    DPP_SOURCE,
    DPP_EXEC,
    LANE_ACCESS_EXEC,
    PERMLANE_SOURCE,
    VMEM_SCALAR_READ,
    WIDE_STORE_DATA,
    MEMORY_READ,
    MEMORY_WRITE,
    /** By any VALU instruction but a matrix one. */
    PLAIN_VALU_READ,
    MATRIX_READ,
    MATRIX_EXEC,
    XDL_ACCUMULATOR;

    private static final int MODE = 1;
    private static final int TRAPSTS = 3;
    private static final int VSKIP_BIT = 28;
    private static final List<Span> NONE = List.of();
    private static final List<Role> SOURCES = List.of(Role.SRC0, Role.SRC1, Role.SRC2);
    private static final List<String> TRANSCENDENTALS =
            List.of("v_exp_", "v_log_", "v_rcp_", "v_rsq_", "v_sqrt_", "v_sin_", "v_cos_");

    /** The registers that an instruction uses in this way. */
    List<Span> in(Usage usage) {
        String name = usage.name;
        Unit unit = usage.unit;
        boolean dpp = usage.instruction.encoding() == Encoding.DPP;
        return switch (this) {
            case SETREG -> name.startsWith("s_setreg") ? hardwareRegister(usage) : NONE;
            case SETREG_OR_SETVSKIP -> name.equals("s_setvskip") ? hardwareRegister(MODE) : SETREG.in(usage);
            case GETREG -> name.startsWith("s_getreg") ? hardwareRegister(usage) : NONE;
            case VSKIP_WRITE -> setsVskip(usage) ? hardwareRegister(MODE) : NONE;
            case VSKIP_READ -> unit.isVector() ? hardwareRegister(MODE) : NONE;
            case TRAP_RETURN -> name.startsWith("s_rfe") ? hardwareRegister(TRAPSTS) : NONE;
            case SALU_WRITE -> unit == Unit.SALU && writesM0(usage) ? List.of(Span.M0) : NONE;
            case M0_READ -> readsM0Early(usage) ? List.of(Span.M0) : NONE;
            case VALU_WRITE -> unit == Unit.VALU ? usage.writes : NONE;
            case NON_DOT_WRITE -> unit == Unit.VALU && !usage.isDot() ? vectors(usage.writes) : NONE;
            case PARTIAL_WRITE -> unit == Unit.VALU && shiftsResult(usage) ? vectors(usage.writes) : NONE;
            case TRANS_WRITE -> isTranscendental(name) ? usage.writes : NONE;
            case DOT_WRITE -> usage.isDot() ? usage.writes : NONE;
            case MATRIX_WRITE -> unit == Unit.MATRIX ? usage.writes : NONE;
            case ANY_VALU_WRITE -> unit.isVectorArithmetic() ? usage.writes : NONE;
            case VALU_READ -> unit.isVectorArithmetic() ? usage.reads : NONE;
            case NON_TRANS_READ -> unit.isVectorArithmetic() && !isTranscendental(name) ? usage.reads : NONE;
            case CONSTANT_READ -> unit.isVectorArithmetic() ? constants(usage) : NONE;
            case ZERO_FLAG_READ -> unit == Unit.VALU ? zeroFlags(usage.instruction) : NONE;
            case DIV_FMAS_VCC -> name.startsWith("v_div_fmas") ? List.of(Span.VCC) : NONE;
            case LANE_SELECT -> unit == Unit.VALU && usage.ignoresExec() ? source(usage, Role.SRC1) : NONE;
            case READLANE_SOURCE -> name.startsWith("v_read") ? source(usage, Role.SRC0) : NONE;
            case DPP_SOURCE -> dpp ? source(usage, Role.SRC0) : NONE;
            case DPP_EXEC -> dpp ? List.of(Span.EXEC) : NONE;
            case LANE_ACCESS_EXEC -> unit == Unit.VALU && name.contains("lane") ? List.of(Span.EXEC) : NONE;
            case PERMLANE_SOURCE -> name.startsWith("v_permlane") ? usage.reads : NONE;
            case VMEM_SCALAR_READ -> unit.isVectorMemory() ? scalars(usage.reads) : NONE;
            case WIDE_STORE_DATA -> storesWideData(usage) ? source(usage, Role.DATA0) : NONE;
            case MEMORY_READ -> unit.isCounted() ? usage.reads : NONE;
            case MEMORY_WRITE -> unit.isCounted() ? usage.writes : NONE;
            case PLAIN_VALU_READ -> unit == Unit.VALU ? usage.reads : NONE;
            case MATRIX_READ -> unit == Unit.MATRIX ? usage.reads : NONE;
            case MATRIX_EXEC -> unit == Unit.MATRIX ? List.of(Span.EXEC) : NONE;
            case XDL_ACCUMULATOR ->
                unit == Unit.MATRIX && MatrixTiming.isXdl(usage) ? source(usage, accumulator(usage)) : NONE;
        };
    }

    /** The operand that a matrix or dot product is added to. */
    static Role accumulator(Usage usage) {
        return source(usage, Role.VDST).isEmpty() ? Role.SRC2 : Role.VDST;
    }

    private static List<Span> hardwareRegister(Usage usage) {
        return hardwareRegister(selectedField(usage).id());
    }

    private static List<Span> hardwareRegister(int id) {
        return List.of(Span.hardwareRegister(id));
    }

    private static HwregField selectedField(Usage usage) {
        return HwregField.decode(usage.instruction.modifier(Modifier.SIMM16));
    }

    /** A wider write from a register is taken to restore MODE, with VSKIP off as it was. */
    private static boolean setsVskip(Usage usage) {
        HwregField field = selectedField(usage);
        int bit = VSKIP_BIT - field.offset();
        int size = field.width();
        if (!usage.name.startsWith("s_setreg") || field.id() != MODE || bit < 0 || bit >= size) {
            return false;
        }
        return size == 1
                || (usage.instruction.operand(Role.SRC0) instanceof Constant value && (value.bits() >> bit & 1) != 0);
    }

    private static boolean writesM0(Usage usage) {
        return !usage.writes.isEmpty() && usage.writes.get(0).overlaps(Span.M0);
    }

    private static boolean readsM0Early(Usage usage) {
        String name = usage.name;
        return usage.instruction.isSet(Modifier.LDS)
                || usage.instruction.isSet(Modifier.GDS)
                || name.contains("_addtid_")
                || name.startsWith("s_movrel")
                || name.startsWith("s_sendmsg");
    }

    /** Whether the result lands elsewhere than at bit 0 of its register. */
    private static boolean shiftsResult(Usage usage) {
        Instruction instruction = usage.instruction;
        if (instruction.encoding() == Encoding.SDWA) {
            int part = instruction.modifier(Modifier.DST_SEL);
            return part != 0 && part != 4 && part != 6;
        }
        boolean selectsByte = usage.name.equals("v_cvt_sr_fp8_f32") || usage.name.equals("v_cvt_sr_bf8_f32");
        return instruction.opcode().format() != Format.VOP3P
                && (instruction.modifier(Modifier.OP_SEL) & (selectsByte ? 0b1100 : 0b1000)) != 0;
    }

    private static boolean isTranscendental(String name) {
        for (String prefix : TRANSCENDENTALS) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    private static boolean storesWideData(Usage usage) {
        Instruction instruction = usage.instruction;
        return usage.unit.isVectorMemory()
                && instruction.has(Role.DATA0)
                && instruction.register(Role.DATA0).count() > 2
                && !(instruction.has(Role.SOFFSET) && instruction.operand(Role.SOFFSET) instanceof Register);
    }

    private static List<Span> zeroFlags(Instruction instruction) {
        List<Span> masks = new ArrayList<>();
        for (Role role : SOURCES) {
            Operand operand = instruction.has(role) ? instruction.operand(role) : null;
            if (operand == Special.SRC_VCCZ || operand == Special.SRC_EXECZ) {
                masks.add(operand == Special.SRC_VCCZ ? Span.VCC : Span.EXEC);
            }
        }
        return masks;
    }

    private static List<Span> constants(Usage usage) {
        List<Span> constants = new ArrayList<>();
        for (Span span : scalars(usage.reads)) {
            Role role = span.role();
            if (role != null && (role != Role.SRC2 || usage.instruction.opcode().type(role) != OperandType.LANE_MASK)) {
                constants.add(span);
            }
        }
        return constants;
    }

    private static List<Span> source(Usage usage, Role role) {
        for (Span span : usage.reads) {
            if (span.role() == role) {
                return List.of(span);
            }
        }
        return NONE;
    }

    private static List<Span> vectors(List<Span> spans) {
        return select(spans, true);
    }

    private static List<Span> scalars(List<Span> spans) {
        return select(spans, false);
    }

    private static List<Span> select(List<Span> spans, boolean vector) {
        List<Span> selected = new ArrayList<>();
        for (Span span : spans) {
            if (span.isVector() == vector) {
                selected.add(span);
            }
        }
        return selected;
    }
}
