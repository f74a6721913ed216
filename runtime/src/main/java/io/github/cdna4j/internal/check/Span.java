package io.github.cdna4j.internal.check;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Role;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive registers, in one numbering for all files: scalar registers, VGPRs, AGPRs, then hardware registers.
 *
 * @param role the operand that names them, or null if the instruction uses them without naming them
 */
public record Span(@Nullable Role role, int first, int count) {
    public static final int FIRST_VECTOR = 128;
    static final int FIRST_HARDWARE = FIRST_VECTOR + 2 * Wave.VECTOR_REGISTERS;

    static final Span VCC = new Span(null, Register.VCC, 2);
    static final Span EXEC = new Span(null, Register.EXEC, 2);
    static final Span M0 = new Span(null, Register.M0, 1);

    private static final int SGPRS = 102;
    private static final int FIRST_TTMP = 108;

    static Span of(Role role, Register register) {
        boolean scalar = register.file() == RegisterFile.SCALAR;
        return new Span(role, scalar ? register.index() : FIRST_VECTOR + Wave.rowOf(register), register.count());
    }

    static Span hardwareRegister(int id) {
        return new Span(null, FIRST_HARDWARE + id, 1);
    }

    public boolean isVector() {
        return first >= FIRST_VECTOR && first < FIRST_HARDWARE;
    }

    public int end() {
        return first + count;
    }

    boolean overlaps(Span other) {
        return first < other.end() && other.first < end();
    }

    boolean coincides(Span other) {
        return first == other.first && count == other.count;
    }

    /** The name of the first register that two overlapping spans share. */
    String nameShared(Span other) {
        return name(Math.max(first, other.first));
    }

    public static String name(int register) {
        if (register >= FIRST_HARDWARE) {
            return "hwreg(" + (register - FIRST_HARDWARE) + ")";
        }
        if (register >= FIRST_VECTOR) {
            int row = register - FIRST_VECTOR;
            return row < Wave.FIRST_AGPR ? "v" + row : "a" + (row - Wave.FIRST_AGPR);
        }
        return switch (register) {
            case SGPRS -> "flat_scratch_lo";
            case SGPRS + 1 -> "flat_scratch_hi";
            case SGPRS + 2 -> "xnack_mask_lo";
            case SGPRS + 3 -> "xnack_mask_hi";
            case Register.VCC -> "vcc_lo";
            case Register.VCC + 1 -> "vcc_hi";
            case Register.M0 -> "m0";
            case Register.EXEC -> "exec_lo";
            case Register.EXEC + 1 -> "exec_hi";
            default -> register < SGPRS ? "s" + register : "ttmp" + (register - FIRST_TTMP);
        };
    }
}
