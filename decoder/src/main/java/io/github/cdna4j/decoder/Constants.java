package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.OperandType;

/** Inline constants and literals, as operands of each type see them. */
final class Constants {
    static final int NOT_INLINE = -1;
    static final int INVERSE_TWO_PI = 248;

    private static final int ZERO = 128;
    private static final int MINUS_ONE = 193;
    private static final int FIRST_FLOAT = 240;
    private static final int LARGEST = 64;
    private static final int SMALLEST = -16;
    private static final long DWORD = 0xffffffffL;

    private static final String[] NAMES = {"0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"};
    private static final long[] HALVES = {0x3800, 0xb800, 0x3c00, 0xbc00, 0x4000, 0xc000, 0x4400, 0xc400, 0x3118};
    private static final long[] BFLOATS = {0x3f00, 0xbf00, 0x3f80, 0xbf80, 0x4000, 0xc000, 0x4080, 0xc080, 0x3e22};
    private static final long[] FLOATS = {
        0x3f000000L,
        0xbf000000L,
        0x3f800000L,
        0xbf800000L,
        0x40000000L,
        0xc0000000L,
        0x40800000L,
        0xc0800000L,
        0x3e22f983L
    };
    private static final long[] DOUBLES = {
        0x3fe0L << 48,
        0xbfe0L << 48,
        0x3ff0L << 48,
        0xbff0L << 48,
        0x4000L << 48,
        0xc000L << 48,
        0x4010L << 48,
        0xc010L << 48,
        0x3fc45f306dc9c882L
    };

    private Constants() {}

    static boolean isInline(int code) {
        return code >= ZERO && code < MINUS_ONE - SMALLEST || code >= FIRST_FLOAT && code <= INVERSE_TWO_PI;
    }

    static boolean isInlineInteger(long value) {
        return value >= SMALLEST && value <= LARGEST;
    }

    static long inlineBits(OperandType type, int code) {
        if (code >= FIRST_FLOAT) {
            return floats(type)[code - FIRST_FLOAT];
        }
        return type.is64Bit() ? integer(code) : integer(code) & DWORD;
    }

    /** The inline constant that has these bits, or {@link #NOT_INLINE}. */
    static int inlineCode(OperandType type, long bits) {
        long value = type.is64Bit() ? bits : (int) bits;
        if (isInlineInteger(value)) {
            return (int) (value >= 0 ? ZERO + value : MINUS_ONE - 1 - value);
        }
        long[] floats = floats(type);
        for (int i = 0; i < floats.length; i++) {
            if (floats[i] == bits) {
                return FIRST_FLOAT + i;
            }
        }
        return NOT_INLINE;
    }

    /** The inline constant that an integer in the text stands for, or {@link #NOT_INLINE}. */
    static int inlineCodeOfInteger(OperandType type, long value) {
        if (isHalf(type) && (value == (char) value || value == (short) value)) {
            return inlineCode(type, isInlineInteger((short) value) ? (short) value & DWORD : value & 0xffff);
        }
        if (type == OperandType.F64 && !isInlineInteger(value) && (value == (int) value || value >>> 32 == 0)) {
            return inlineCode(type, value << 32); // as a literal, it would be the high half
        }
        return inlineCode(type, type.is64Bit() ? value : value & DWORD);
    }

    static String inlineText(OperandType type, int code) {
        if (code < FIRST_FLOAT) {
            return Integer.toString(integer(code));
        }
        return code == INVERSE_TWO_PI && type.is64Bit() ? "0.15915494309189532" : NAMES[code - FIRST_FLOAT];
    }

    static long literalBits(OperandType type, int dword) {
        return type == OperandType.F64 ? (long) dword << 32 : type == OperandType.I64 ? dword : dword & DWORD;
    }

    static int literalDword(OperandType type, long bits) {
        return (int) (type == OperandType.F64 ? bits >>> 32 : bits);
    }

    /** The width of a float that is written for an operand: an integer operand sees a float as f32, or as f64. */
    static int floatWidth(OperandType type) {
        long one = floats(type)[2];
        return one >>> 16 == 0 ? 16 : one >>> 32 == 0 ? 32 : 64;
    }

    static boolean is16Bit(OperandType type) {
        return isHalf(type) || type == OperandType.B16 || type == OperandType.I16;
    }

    /** Rounds to nearest even in the float format of a type. */
    static long floatBits(OperandType type, double value) {
        int width = floatWidth(type);
        if (width != 16) {
            return width == 64 ? Double.doubleToRawLongBits(value) : Float.floatToRawIntBits((float) value) & DWORD;
        }
        int fractionBits = fractionBits(type);
        int minExponent = 2 - (1 << 14 - fractionBits);
        int exponent = Math.max(Math.getExponent(value), minExponent);
        long significand = (long) Math.rint(Math.scalb(Math.abs(value), fractionBits - exponent));
        long magnitude = Math.min(((long) (exponent - minExponent) << fractionBits) + significand, infinity(type));
        return Double.doubleToRawLongBits(value) >>> 63 << 15 | magnitude;
    }

    /** Whether rounding has made a number infinite, or zero. */
    static boolean isOutOfRange(OperandType type, double value) {
        long magnitude = floatBits(type, Math.abs(value));
        return magnitude == infinity(type) || magnitude == 0 && value != 0;
    }

    private static long infinity(OperandType type) {
        int width = floatWidth(type);
        return width == 16 ? 0x8000 - (1 << fractionBits(type)) : floatBits(type, Double.POSITIVE_INFINITY);
    }

    private static int fractionBits(OperandType type) {
        return type == OperandType.F16 || type == OperandType.PACKED_F16 ? 10 : 7;
    }

    private static boolean isHalf(OperandType type) {
        return type == OperandType.F16 || type == OperandType.BF16;
    }

    private static int integer(int code) {
        return code < MINUS_ONE ? code - ZERO : MINUS_ONE - 1 - code;
    }

    private static long[] floats(OperandType type) {
        if (type == OperandType.F16 || type == OperandType.PACKED_F16) {
            return HALVES;
        }
        if (type == OperandType.BF16 || type == OperandType.PACKED_BF16) {
            return BFLOATS;
        }
        return type.is64Bit() ? DOUBLES : FLOATS;
    }
}
