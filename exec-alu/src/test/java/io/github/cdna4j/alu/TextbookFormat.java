package io.github.cdna4j.alu;

import io.github.cdna4j.isa.OperandType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A binary format from its textbook definition, in exact arithmetic. Every value of every format is a double. */
record TextbookFormat(int exponentBits, int fractionBits, int bias) {
    static final TextbookFormat F16 = new TextbookFormat(5, 10, 15);
    static final TextbookFormat BF16 = new TextbookFormat(8, 7, 127);
    static final TextbookFormat F32 = new TextbookFormat(8, 23, 127);
    static final TextbookFormat F64 = new TextbookFormat(11, 52, 1023);

    private static final Map<Integer, BigDecimal> POWERS = new ConcurrentHashMap<>();

    /** The format of a float type or of its elements, and null for an integer type. */
    static @Nullable TextbookFormat of(OperandType type) {
        return switch (type) {
            case F16, PACKED_F16 -> F16;
            case BF16, PACKED_BF16 -> BF16;
            case F32, PACKED_F32 -> F32;
            case F64 -> F64;
            default -> null;
        };
    }

    static BigDecimal power(int exponent) {
        return POWERS.computeIfAbsent(exponent, n -> new BigDecimal(n < 0 ? "0.5" : "2").pow(Math.abs(n)));
    }

    int bits() {
        return 1 + exponentBits + fractionBits;
    }

    double smallestNormal() {
        return Math.scalb(1d, 1 - bias);
    }

    double largest() {
        return Math.scalb(2 - Math.scalb(1d, -fractionBits), bias);
    }

    double ulp(double value) {
        return Math.scalb(1d, Math.max(Math.getExponent(value), 1 - bias) - fractionBits);
    }

    double flush(double value) {
        return Math.abs(value) < smallestNormal() ? Math.copySign(0, value) : value;
    }

    /** The value if the highest exponent were like any other. */
    double finiteValue(long code) {
        int exponent = (int) (code >> fractionBits) & (1 << exponentBits) - 1;
        long significand = code & (1L << fractionBits) - 1 | (long) Math.min(exponent, 1) << fractionBits;
        double magnitude = Math.scalb((double) significand, Math.max(exponent, 1) - bias - fractionBits);
        return (code >> bits() - 1 & 1) == 0 ? magnitude : -magnitude;
    }

    double value(long code) {
        double value = finiteValue(code);
        if (Math.abs(value) <= largest()) {
            return value;
        }
        return (code & (1L << fractionBits) - 1) == 0 ? value * Double.POSITIVE_INFINITY : Double.NaN;
    }

    /** Rounds as if the exponent had no upper limit. */
    BigDecimal roundUnbounded(BigDecimal exact, RoundingMode direction) {
        int exponent = (int) (exact.unscaledValue().bitLength() - exact.scale() * (Math.log(10) / Math.log(2))) + 2;
        while (exponent > 1 - bias && exact.abs().compareTo(power(exponent)) < 0) {
            exponent--;
        }
        int last = Math.max(exponent, 1 - bias) - fractionBits;
        long units = exact.multiply(power(-last)).setScale(0, direction).longValueExact();
        double rounded = Math.scalb((double) units, last);
        return Double.isFinite(rounded) ? new BigDecimal(rounded) : power(1024).multiply(BigDecimal.valueOf(units));
    }

    double round(BigDecimal exact, RoundingMode direction) {
        double rounded = Math.copySign(roundUnbounded(exact, direction).doubleValue(), exact.signum());
        if (Math.abs(rounded) <= largest()) {
            return rounded;
        }
        boolean infinite = direction == RoundingMode.HALF_EVEN
                || direction == (rounded < 0 ? RoundingMode.FLOOR : RoundingMode.CEILING);
        return Math.copySign(infinite ? Double.POSITIVE_INFINITY : largest(), rounded);
    }

    double round(double value, RoundingMode direction) {
        return value == 0 || !Double.isFinite(value) ? value : round(new BigDecimal(value), direction);
    }

    /** A code that is likely to be special, to tie, to cancel, or to lie at an end of some format's range. */
    long draw(SplittableRandom random) {
        int top = (1 << exponentBits) - 1;
        int[] exponents = {
            0,
            1,
            top - 1,
            top,
            bias,
            bias + random.nextInt(-3, 4),
            bias + random.nextInt(-fractionBits - 3, fractionBits + 3),
            bias + random.nextInt(-27, 34),
            bias + random.nextInt(-152, 130),
            random.nextInt(top)
        };
        long any = random.nextLong();
        int shift = random.nextInt(fractionBits);
        long[] fractions = {0, 1, -1, any, any, any << shift, 1L << shift, -1L << shift};
        long exponent = exponents[random.nextInt(exponents.length)] & top;
        long fraction = fractions[random.nextInt(fractions.length)] & (1L << fractionBits) - 1;
        return (random.nextLong(2) << exponentBits | exponent) << fractionBits | fraction;
    }
}
