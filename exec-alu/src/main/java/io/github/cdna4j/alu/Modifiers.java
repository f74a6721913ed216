package io.github.cdna4j.alu;

import static io.github.cdna4j.core.internal.LaneSource.constant;

import io.github.cdna4j.alu.Defines.View;
import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.isa.OperandType;
import java.util.ArrayList;
import java.util.List;

/** The stages that carry out modifiers. They work on bits, so a NaN passes through them unchanged. */
final class Modifiers {
    private static final int HALF_EXPONENT = 0x7c00;
    private static final int BFLOAT_EXPONENT = 0x7f80;
    private static final int SINGLE_EXPONENT = 0x7f80_0000;
    private static final long DOUBLE_EXPONENT = 0x7ff0_0000_0000_0000L;
    private static final int HALF_ONE = 0x3c00;
    private static final int SINGLE_ONE = 0x3f80_0000;
    private static final long DOUBLE_ONE = 0x3ff0_0000_0000_0000L;

    private Modifiers() {}

    /** Makes a denormal a zero of the same sign. A 16-bit type is flushed in both halves. */
    static List<LaneSource> flush(Stages stages, List<LaneSource> value, OperandType type) {
        return stages.apply("flush" + suffix(type), value);
    }

    static List<LaneSource> clamp(Stages stages, List<LaneSource> value, OperandType type) {
        return stages.apply("clamp" + suffix(type), value);
    }

    /** Multiplies as omod says, and makes a denormal or a negative zero +0. */
    static List<LaneSource> scale(Stages stages, List<LaneSource> value, OperandType type, int omod) {
        int power = omod == 3 ? -1 : omod;
        List<LaneSource> factors = new ArrayList<>(value);
        switch (type) {
            case F16 -> factors.add(constant(HALF_ONE + (power << 10)));
            case F32 -> factors.add(constant(SINGLE_ONE + (power << 23)));
            default -> factors.addAll(List.of(constant(0), constant((int) (DOUBLE_ONE >> 32) + (power << 20))));
        }
        return stages.apply("zero_tiny" + suffix(type), stages.apply("v_mul" + suffix(type), factors));
    }

    private static String suffix(OperandType type) {
        return switch (type) {
            case F16 -> "_f16";
            case BF16 -> "_bf16";
            case F32 -> "_f32";
            case F64 -> "_f64";
            default -> throw new IllegalArgumentException(type + " is not a float type");
        };
    }

    /** Selection, abs and neg in one. */
    @Defines("field")
    static int field(int value, int offset, int keep, int flip) {
        return ((value >>> offset) & keep) ^ flip;
    }

    @Defines("field flush_f32")
    static int flushedField(int value, int offset, int keep, int flip) {
        return flushSingle(field(value, offset, keep, flip));
    }

    @Defines("signed_field")
    static int signedField(int value, int left, int right) {
        return (value << left) >> right;
    }

    @Defines("swizzle")
    static int swizzle(int value, int lowOffset, int highOffset, int keep, int flip) {
        return (pack(value >>> lowOffset, value >>> highOffset) & keep) ^ flip;
    }

    @Defines({"pack", "s_pack_ll_b32_b16"})
    static int pack(int low, int high) {
        return (low & 0xffff) | (high << 16);
    }

    @Defines("merge")
    static int merge(int value, int offset, int mask, int rest) {
        return ((value << offset) & mask) | (rest & ~mask);
    }

    @Defines("flush_f16")
    static int flushHalves(int pair) {
        return flushPair(pair, HALF_EXPONENT);
    }

    @Defines("flush_bf16")
    static int flushBfloats(int pair) {
        return flushPair(pair, BFLOAT_EXPONENT);
    }

    private static int flushPair(int pair, int exponent) {
        int low = (pair & exponent) == 0 ? 0x8000 : 0xffff;
        int high = (pair & (exponent << 16)) == 0 ? 0x8000_0000 : 0xffff_0000;
        return pair & (low | high);
    }

    @Defines("flush_f32")
    static int flushSingle(int bits) {
        return (bits & SINGLE_EXPONENT) == 0 ? bits & Integer.MIN_VALUE : bits;
    }

    @Defines("flush_f64")
    static long flushDouble(long bits) {
        return (bits & DOUBLE_EXPONENT) == 0 ? bits & Long.MIN_VALUE : bits;
    }

    @Defines("zero_tiny_f16")
    static int zeroTinyHalf(int bits) {
        return (bits & HALF_EXPONENT) == 0 ? 0 : bits;
    }

    @Defines("zero_tiny_f32")
    static int zeroTinySingle(int bits) {
        return (bits & SINGLE_EXPONENT) == 0 ? 0 : bits;
    }

    @Defines("zero_tiny_f64")
    static long zeroTinyDouble(long bits) {
        return (bits & DOUBLE_EXPONENT) == 0 ? 0 : bits;
    }

    @Defines(value = "clamp_f16", as = View.I16)
    static int clampHalf(int bits, Mode mode) {
        return clamp(bits, (bits & 0x7fff) > HALF_EXPONENT, HALF_ONE, mode);
    }

    @Defines("clamp_f32")
    static int clampSingle(int bits, Mode mode) {
        return clamp(bits, (bits & Integer.MAX_VALUE) > SINGLE_EXPONENT, SINGLE_ONE, mode);
    }

    private static int clamp(int bits, boolean isNan, int one, Mode mode) {
        if (isNan) {
            return mode.dx10Clamp() ? 0 : bits;
        }
        return Math.min(Math.max(bits, 0), one);
    }

    @Defines("clamp_f64")
    static long clampDouble(long bits, Mode mode) {
        if ((bits & Long.MAX_VALUE) > DOUBLE_EXPONENT) {
            return mode.dx10Clamp() ? 0 : bits;
        }
        return Math.min(Math.max(bits, 0), DOUBLE_ONE);
    }
}
