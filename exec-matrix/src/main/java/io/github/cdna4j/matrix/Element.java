package io.github.cdna4j.matrix;

import io.github.cdna4j.core.internal.number.Bf16;
import io.github.cdna4j.core.internal.number.Half;
import io.github.cdna4j.core.internal.number.Minifloat;
import io.github.cdna4j.isa.Target;
import org.jspecify.annotations.Nullable;

/** What A and B can hold. A float's magnitude is its exponent and fraction fields, read as one integer. */
enum Element {
    F64(64, 11, 52, 1023, Integer.MAX_VALUE, null),
    F32(32, 8, 23, 127, 0x7f7f_ffff, null),
    /** A float whose low 13 bits are ignored. */
    XF32(32, 8, 10, 127, 0x3_fbff, null),
    F16(16, 5, 10, 15, Half.LARGEST, null),
    BF16(16, 8, 7, 127, 0x7f7f, null),
    I8(8, 0, 7, 0, 0x7f, null),
    FP8_FNUZ(Minifloat.FP8_FNUZ, 0x7f),
    BF8_FNUZ(Minifloat.BF8_FNUZ, 0x7f),
    FP8(Minifloat.FP8, 0x7e),
    BF8(Minifloat.BF8, 0x7b),
    FP6(Minifloat.FP6, 0x1f),
    BF6(Minifloat.BF6, 0x1f),
    FP4(Minifloat.FP4, 0x7);

    final int bits;
    final int fractionBits;
    final int magnitudeBits;
    final int bias;

    /** The magnitude of the largest finite number. */
    final int largest;

    private final @Nullable Minifloat minifloat;

    Element(Minifloat format, int largest) {
        this(
                format.bits(),
                format.bits() - 1 - format.fractionBits(),
                format.fractionBits(),
                format.bias(),
                largest,
                format);
    }

    Element(int bits, int exponentBits, int fractionBits, int bias, int largest, @Nullable Minifloat minifloat) {
        this.bits = bits;
        this.fractionBits = fractionBits;
        this.magnitudeBits = exponentBits + fractionBits;
        this.bias = bias;
        this.largest = largest;
        this.minifloat = minifloat;
    }

    /** A type as a mnemonic spells it. */
    static Element named(String name, Target target) {
        return switch (name) {
            case "f64" -> F64;
            case "f32" -> F32;
            case "xf32" -> XF32;
            case "f16" -> F16;
            case "bf16" -> BF16;
            case "i8" -> I8;
            case "fp8" -> target == Target.GFX942 ? FP8_FNUZ : FP8;
            case "bf8" -> target == Target.GFX942 ? BF8_FNUZ : BF8;
            default -> throw new IllegalArgumentException("no matrix holds " + name);
        };
    }

    /** The type that an f8f6f4 instruction's CBSZ or BLGP selects, or null if the code is reserved. */
    static @Nullable Element selected(int code) {
        return switch (code) {
            case 0 -> FP8;
            case 1 -> BF8;
            case 2 -> FP6;
            case 3 -> BF6;
            case 4 -> FP4;
            default -> null;
        };
    }

    boolean negativeZeroIsNan() {
        return this == FP8_FNUZ || this == BF8_FNUZ;
    }

    /** The exponent of a magnitude. A denormal has that of the smallest normal number. */
    int exponent(int magnitude) {
        return Math.max(magnitude >>> fractionBits, 1) - bias;
    }

    /** The value of a float of at most 32 bits, which lies in the top bits of a word. */
    float value(int word) {
        if (this == F16) {
            return Half.toFloat(word >>> 16);
        }
        if (this == BF16) {
            return Bf16.toFloat(word >>> 16);
        }
        if (minifloat != null) {
            return minifloat.toFloat(word >>> Integer.SIZE - bits);
        }
        return Float.intBitsToFloat(word & -1 << 31 - magnitudeBits);
    }
}
