package io.github.cdna4j.matrix;

import io.github.cdna4j.isa.Target;
import java.util.Locale;

/** The number formats, restated from the guides' tables. */
enum ElementFormat {
    F64(11, 52, 1023),
    F32(8, 23, 127),
    XF32(8, 23, 127),
    F16(5, 10, 15),
    BF16(8, 7, 127),
    I8(0, 7, 0),
    FP8_FNUZ(4, 3, 8),
    BF8_FNUZ(5, 2, 16),
    FP8(4, 3, 7),
    BF8(5, 2, 15),
    FP6(2, 3, 1),
    BF6(3, 2, 3),
    FP4(2, 1, 1);

    final int exponentBits;
    final int fractionBits;
    final int bias;

    ElementFormat(int exponentBits, int fractionBits, int bias) {
        this.exponentBits = exponentBits;
        this.fractionBits = fractionBits;
        this.bias = bias;
    }

    static ElementFormat named(String name, Target target, int selector) {
        if (name.equals("f8f6f4")) {
            return new ElementFormat[] {FP8, BF8, FP6, BF6, FP4}[selector];
        }
        boolean fnuz = target == Target.GFX942 && name.matches("fp8|bf8");
        return valueOf(name.toUpperCase(Locale.ROOT) + (fnuz ? "_FNUZ" : ""));
    }

    int bits() {
        return 1 + exponentBits + fractionBits;
    }

    int greatestField() {
        return (1 << exponentBits) - 1;
    }

    long code(boolean negative, int field, long fraction) {
        return (negative ? 1L << bits() - 1 : 0) | (long) field << fractionBits | fraction;
    }

    double value(long code) {
        if (this == I8) {
            return (byte) code;
        }
        long fraction = code & (1L << fractionBits) - 1 & (this == XF32 ? -1 << 13 : -1);
        int field = (int) (code >>> fractionBits) & greatestField();
        int sign = (code >>> bits() - 1 & 1) == 0 ? 1 : -1;
        boolean nan = switch (this) {
            case FP8_FNUZ, BF8_FNUZ -> code == 0x80;
            case FP8 -> field == greatestField() && fraction == 7;
            default -> hasInfinity() && field == greatestField() && fraction != 0;
        };
        if (nan) {
            return Double.NaN;
        }
        if (hasInfinity() && field == greatestField()) {
            return sign * Double.POSITIVE_INFINITY;
        }
        double significand = field == 0 ? fraction : fraction + (1L << fractionBits);
        return sign * Math.scalb(significand, Math.max(field, 1) - bias - fractionBits);
    }

    private boolean hasInfinity() {
        return bits() >= 16 || this == BF8;
    }
}
