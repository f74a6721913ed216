package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.number.Half;

/** How a component of a formatted buffer element stands for a number, in the order of the codes. */
enum NumberFormat {
    UNORM,
    SNORM,
    USCALED,
    SSCALED,
    UINT,
    SINT,
    RESERVED,
    FLOAT;

    private static final NumberFormat[] BY_CODE = values();

    /** The bits of a half that has no sign. Floats of 11 and 10 bits are its highest. */
    private static final int UNSIGNED_HALF_BITS = 15;

    static NumberFormat of(int code) {
        return BY_CODE[code];
    }

    boolean isInteger() {
        return this == UINT || this == SINT;
    }

    private boolean isSigned() {
        return this == SNORM || this == SSCALED || this == SINT;
    }

    /** The 32-bit value one. */
    int one() {
        return isInteger() ? 1 : Float.floatToRawIntBits(1);
    }

    /** A component as a 32-bit integer or float. One of 32 bits is never converted. */
    int decode(int bits, int width) {
        if (width == Integer.SIZE) {
            return bits;
        }
        int integer = isSigned() ? bits << -width >> -width : bits;
        return switch (this) {
            case UNORM, SNORM -> Float.floatToRawIntBits(Math.max(-1, (float) integer / largest(width)));
            case USCALED, SSCALED -> Float.floatToRawIntBits((float) integer);
            case FLOAT -> Half.toFloatBits(width == Short.SIZE ? bits : bits << UNSIGNED_HALF_BITS - width);
            default -> integer;
        };
    }

    /** The component nearest to a 32-bit integer or float, in the low bits. A NaN becomes zero in an integer. */
    int encode(int value, int width) {
        if (width == Integer.SIZE) {
            return value;
        }
        float number = Float.intBitsToFloat(value);
        return switch (this) {
            case UNORM, SNORM -> clamp((long) Math.rint(Math.max(-1, (double) number) * largest(width)), width);
            case USCALED, SSCALED -> clamp((long) Math.rint(number), width);
            case FLOAT -> width == Short.SIZE ? toHalf(value) : toUnsignedFloat(number, width);
            default -> clamp(isSigned() ? value : Integer.toUnsignedLong(value), width);
        };
    }

    /** A 32-bit value as a D16 load returns it. */
    int narrow(int value) {
        return isInteger() ? value & 0xffff : toHalf(value);
    }

    /** The 32-bit value that the low half of a D16 store's register stands for. */
    int widen(int half) {
        if (isInteger()) {
            return isSigned() ? (short) half : half & 0xffff;
        }
        return Half.toFloatBits(half);
    }

    private int largest(int width) {
        return (1 << (isSigned() ? width - 1 : width)) - 1;
    }

    private int clamp(long value, int width) {
        return (int) Math.max(isSigned() ? ~largest(width) : 0, Math.min(value, largest(width)));
    }

    private static int toHalf(int floatBits) {
        return Half.fromFloat(Float.intBitsToFloat(floatBits), Rounding.NEAREST_EVEN, false);
    }

    private static int toUnsignedFloat(float number, int width) {
        int half = Half.fromFloat(number, Rounding.TOWARD_ZERO, false);
        return number < 0 ? 0 : (half & ~Half.SIGN) >> UNSIGNED_HALF_BITS - width;
    }
}
