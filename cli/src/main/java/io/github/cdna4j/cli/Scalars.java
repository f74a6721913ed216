package io.github.cdna4j.cli;

import io.github.cdna4j.BadInputException;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns the text of a number into the boxed value, of the same size and bits, that a launch takes. */
final class Scalars {
    private static final int HALF_INFINITY = 0x7c00;
    private static final int HALF_NAN = 0x7e00;

    private Scalars() {}

    static Object parse(ElementType type, String text) {
        long bits = type.isFloat() ? floatBits(type, text) : integerBits(type, text);
        return switch (type.bytes()) {
            case 1 -> Byte.valueOf((byte) bits);
            case 2 -> Short.valueOf((short) bits);
            case 4 -> Integer.valueOf((int) bits);
            default -> Long.valueOf(bits);
        };
    }

    /** A decimal or {@code 0x} integer, or null. */
    static @Nullable BigInteger parseInteger(String text) {
        String lower = text.strip().toLowerCase(Locale.ROOT);
        boolean negative = lower.startsWith("-");
        String magnitude = negative || lower.startsWith("+") ? lower.substring(1) : lower;
        boolean hex = magnitude.startsWith("0x");
        String digits = hex ? magnitude.substring(2) : magnitude;
        try {
            return new BigInteger((negative ? "-" : "+") + digits, hex ? 16 : 10);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    private static long integerBits(ElementType type, String text) {
        BigInteger value = parseInteger(text);
        if (value == null) {
            throw new BadInputException("'" + text + "' is not a whole number");
        }
        int width = Byte.SIZE * type.bytes();
        boolean isPattern = value.signum() >= 0 && text.toLowerCase(Locale.ROOT).contains("0x");
        boolean fits = type.isSigned() && !isPattern
                ? value.bitLength() < width
                : value.signum() >= 0 && value.bitLength() <= width;
        if (!fits) {
            throw new BadInputException(text + " does not fit in " + type);
        }
        return value.longValue();
    }

    private static long floatBits(ElementType type, String text) {
        String lower = text.strip().toLowerCase(Locale.ROOT);
        boolean infinite = lower.endsWith("inf") || lower.endsWith("infinity");
        String java =
                lower.replace("infinity", "inf").replace("inf", "Infinity").replace("nan", "NaN");
        long bits;
        double rounded;
        try {
            if (type == ElementType.F32) {
                float value = Float.parseFloat(java);
                bits = Float.floatToIntBits(value);
                rounded = value;
            } else if (type == ElementType.F64) {
                rounded = Double.parseDouble(java);
                bits = Double.doubleToLongBits(rounded);
            } else {
                bits = halfBits(Double.parseDouble(java));
                rounded = (bits & 0x7fff) == HALF_INFINITY ? Double.POSITIVE_INFINITY : 0;
            }
        } catch (NumberFormatException e) {
            throw new BadInputException("'" + text + "' is not a number such as 2.5, -1e-3, inf or nan", e);
        }
        if (Double.isInfinite(rounded) && !infinite) {
            throw new BadInputException(text + " does not fit in " + type);
        }
        return bits;
    }

    private static int halfBits(double value) {
        if (Double.isNaN(value)) {
            return HALF_NAN;
        }
        double magnitude = Math.min(Math.abs(value), 0x1p16);
        int exponent = Math.max(Math.getExponent(magnitude), -14);
        // The significand's leading bit, or its carry, adds itself to the exponent field.
        int bits = (exponent + 14 << 10) + (int) Math.rint(Math.scalb(magnitude, 10 - exponent));
        return Double.doubleToRawLongBits(value) < 0 ? bits | 0x8000 : bits;
    }
}
