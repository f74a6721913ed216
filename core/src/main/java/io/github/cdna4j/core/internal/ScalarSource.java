package io.github.cdna4j.core.internal;

import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Constant;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Operand.Special;

/**
 * A scalar operand, read without a branch: a register plus zero, or {@link Wave#ZERO} plus a constant.
 *
 * @param index the place in {@link Wave#scalars}
 */
public record ScalarSource(int index, long constant) {
    public static ScalarSource constant(long bits) {
        return new ScalarSource(Wave.ZERO, bits);
    }

    public static ScalarSource register(int index) {
        return new ScalarSource(index, 0);
    }

    public static ScalarSource of(Operand operand) {
        if (operand instanceof Register register) {
            return register(register.index());
        }
        if (operand instanceof Constant constant) {
            return constant(constant.bits());
        }
        return switch ((Special) operand) {
            case SRC_SHARED_BASE -> constant(Apertures.SHARED_BASE);
            case SRC_SHARED_LIMIT -> constant(Apertures.SHARED_BASE + Apertures.LIMIT);
            case SRC_PRIVATE_BASE -> constant(Apertures.PRIVATE_BASE);
            case SRC_PRIVATE_LIMIT -> constant(Apertures.PRIVATE_BASE + Apertures.LIMIT);
            case SRC_SCC -> register(Wave.SCC);
            case SRC_VCCZ -> register(Wave.VCCZ);
            case SRC_EXECZ -> register(Wave.EXECZ);
            case SRC_POPS_EXITING_WAVE_ID -> throw Trap.unsupported("src_pops_exiting_wave_id is for pixel shaders");
        };
    }

    public boolean isConstant() {
        return index == Wave.ZERO;
    }

    public int read(Wave wave) {
        return wave.scalars[index] | (int) constant;
    }

    public long readPair(Wave wave) {
        return wave.scalarPair(index) | constant;
    }
}
