package io.github.cdna4j.matrix;

import java.util.SplittableRandom;

/** Kinds of random matrices, each of which leads down other paths. */
enum Data {
    /** Every sum is exact. */
    FEW_DIGITS,
    /** The products are exact, but C is about as fine or as large as a proof of exactness allows. */
    NEARLY_EXACT,
    ORDINARY,
    /** C is far larger than the products, and so near a power of two that the total changes its exponent. */
    LARGE_C,
    /** C is far smaller than the products. */
    SMALL_C,
    /** Nearly equal magnitudes, whose sums cancel. */
    CANCELLING,
    MOSTLY_ZEROS,
    /** Denormal elements, and for the wide types denormal results. */
    TINY,
    /** Results about the largest float. */
    HUGE,
    WIDE,
    /** Ordinary numbers among infinities and NaNs. */
    SPECIAL;

    long element(ElementFormat format, SplittableRandom random) {
        if (format == ElementFormat.I8) {
            return random.nextInt(256);
        }
        if (this == SPECIAL && random.nextInt(100) == 0) {
            long fraction = random.nextBoolean() ? 0 : (1L << format.fractionBits) - 1;
            return format.code(random.nextBoolean(), random.nextInt(4) == 0 ? 0 : format.greatestField(), fraction);
        }
        if (random.nextInt(10) < (this == MOSTLY_ZEROS ? 8 : 1)) {
            return 0;
        }
        long code;
        do {
            int field = Math.max(0, Math.min(format.bias + exponent(format, random), format.greatestField()));
            code = format.code(random.nextBoolean(), field, fraction(format, random));
        } while (!Double.isFinite(format.value(code)));
        return code;
    }

    private int exponent(ElementFormat format, SplittableRandom random) {
        return switch (this) {
            case FEW_DIGITS -> random.nextInt(3);
            case NEARLY_EXACT -> random.nextInt(-2, 4);
            case CANCELLING -> 0;
            case TINY -> random.nextInt(3) - (random.nextInt(4) == 0 ? format.bias : Math.min(format.bias, 68));
            case HUGE -> Math.min(format.bias, 63) - random.nextInt(3);
            case WIDE -> random.nextInt(-Math.min(format.bias, 45), Math.min(format.bias, 45) + 2);
            default -> random.nextInt(-7, 2);
        };
    }

    private long fraction(ElementFormat format, SplittableRandom random) {
        int used = this == FEW_DIGITS || this == NEARLY_EXACT ? Math.min(format.fractionBits, 2) : format.fractionBits;
        return this == CANCELLING ? random.nextInt(2) : random.nextLong(1L << used) << format.fractionBits - used;
    }

    /** An element of C. The pitch, from 0 to 15, is the same throughout a matrix. */
    float addend(SplittableRandom random, int pitch) {
        float sign = random.nextBoolean() ? 1 : -1;
        float significand = sign * (1 + random.nextFloat());
        return switch (this) {
            case FEW_DIGITS -> sign * random.nextInt(1000);
            case NEARLY_EXACT -> Math.scalb(sign * random.nextInt(1 << 22 + pitch % 3), pitch / 3 - 11);
            case LARGE_C -> Math.scalb(sign * (1 + (random.nextFloat() - 0.5f) / 512), random.nextInt(6, 13));
            case SMALL_C -> Math.scalb(significand, -random.nextInt(40));
            case CANCELLING -> random.nextInt(-2, 3);
            case MOSTLY_ZEROS -> sign * random.nextInt(2) * random.nextFloat();
            case TINY -> Math.scalb(significand, random.nextInt(-150, -120));
            case HUGE -> Math.scalb(significand, random.nextInt(110, 113 + pitch));
            case WIDE -> Math.scalb(significand, random.nextInt(-80, 80));
            case SPECIAL -> random.nextInt(20) > 0 ? significand : sign * random.nextInt(2) / 0f;
            case ORDINARY -> Math.scalb(significand, random.nextInt(-4, 8));
        };
    }

    /** An E8M0 block scale. */
    int scale(SplittableRandom random) {
        return switch (this) {
            case FEW_DIGITS, NEARLY_EXACT, CANCELLING -> random.nextInt(127, 129);
            case TINY -> random.nextInt(70);
            case HUGE -> random.nextInt(175, 190);
            case SPECIAL -> random.nextInt(30) == 0 ? 255 : 127;
            default -> random.nextInt(122, 130);
        };
    }
}
