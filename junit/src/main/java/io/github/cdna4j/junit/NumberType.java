package io.github.cdna4j.junit;

import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.number.Bf16;
import io.github.cdna4j.core.internal.number.Half;
import java.util.HexFormat;
import java.util.Locale;

/** How the assertions read, compare and show values. A value is held in the low bits of a long. */
enum NumberType {
    I8(1),
    I16(2),
    I32(4),
    I64(8),
    F16(2),
    BF16(2),
    F32(4),
    F64(8);

    final int bytes;

    NumberType(int bytes) {
        this.bytes = bytes;
    }

    boolean isFloat() {
        return compareTo(F16) >= 0;
    }

    long read(byte[] littleEndian, int index) {
        long bits = 0;
        for (int i = bytes - 1; i >= 0; i--) {
            bits = bits << Byte.SIZE | littleEndian[index * bytes + i] & 0xff;
        }
        return bits;
    }

    /** The nearest value of a floating-point type. */
    long bitsOf(double value) {
        return switch (this) {
            case F16 -> Half.fromFloat((float) value, Rounding.NEAREST_EVEN, false);
            case BF16 -> Bf16.fromFloat((float) value);
            case F32 -> Float.floatToIntBits((float) value);
            default -> Double.doubleToLongBits(value);
        };
    }

    private double floatOf(long bits) {
        return switch (this) {
            case F16 -> Half.toFloat((int) bits & 0xffff);
            case BF16 -> Bf16.toFloat((int) bits & 0xffff);
            case F32 -> Float.intBitsToFloat((int) bits);
            default -> Double.longBitsToDouble(bits);
        };
    }

    private long signExtended(long bits) {
        int spare = Long.SIZE - Byte.SIZE * bytes;
        return bits << spare >> spare;
    }

    boolean matches(long expected, long actual, long allowedUlps) {
        if (signExtended(expected) == signExtended(actual)) {
            return true;
        }
        if (!isFloat()) {
            return false;
        }
        long ulps = ulpsBetween(expected, actual);
        return Double.isNaN(floatOf(expected)) && Double.isNaN(floatOf(actual))
                || allowedUlps > 0 && ulps >= 0 && ulps <= allowedUlps;
    }

    /** How many steps lead from one floating-point value to another; negative if they are not finite or too many. */
    long ulpsBetween(long a, long b) {
        if (!Double.isFinite(floatOf(a)) || !Double.isFinite(floatOf(b))) {
            return -1;
        }
        long magnitude = Long.MAX_VALUE >>> Long.SIZE - Byte.SIZE * bytes;
        boolean sameSign = (signExtended(a) ^ signExtended(b)) >= 0;
        return sameSign ? Math.abs((a & magnitude) - (b & magnitude)) : (a & magnitude) + (b & magnitude);
    }

    String hex(long bits) {
        return "0x" + HexFormat.of().toHexDigits(bits, 2 * bytes);
    }

    String value(long bits) {
        if (!isFloat()) {
            return Long.toString(signExtended(bits));
        }
        return this == F64 ? Double.toString(floatOf(bits)) : Float.toString((float) floatOf(bits));
    }

    String show(long bits) {
        return hex(bits) + " (" + value(bits) + ")";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
