package io.github.cdna4j.core.internal.number;

import io.github.cdna4j.core.internal.Rare;
import io.github.cdna4j.core.internal.Rounding;

/** IEEE binary16, held in the low half of an int. */
public final class Half {
    public static final int SIGN = 0x8000;
    public static final int INFINITY = 0x7c00;
    public static final int LARGEST = 0x7bff;
    public static final int QUIET = 0x200;

    private static final int EXTRA_BITS = 13;
    private static final int REBIAS = 112 << 23;
    private static final int SMALLEST_NORMAL_AS_FLOAT = 0x3880_0000;
    private static final int FLOAT_INFINITY = 0x7f80_0000;

    private Half() {}

    /** The bits of the same value as a float. A NaN keeps its payload, and stays signalling if it was. */
    public static int toFloatBits(int half) {
        int shifted = (half & 0x7fff) << EXTRA_BITS;
        int magnitude = shifted + REBIAS;
        if (shifted >= INFINITY << EXTRA_BITS) {
            magnitude += REBIAS;
        } else if (magnitude < SMALLEST_NORMAL_AS_FLOAT) {
            // Adds the implicit one that a denormal lacks, and takes it away again in float arithmetic.
            magnitude = Float.floatToRawIntBits(Float.intBitsToFloat(shifted + SMALLEST_NORMAL_AS_FLOAT) - 0x1p-14f);
        }
        return magnitude | (half & SIGN) << 16;
    }

    public static float toFloat(int half) {
        return Float.intBitsToFloat(toFloatBits(half));
    }

    /**
     * Rounds a float. A NaN comes out quiet, with the top of its payload.
     *
     * @param saturate whether a finite value too large for the format gives the largest finite one (MODE.FP16_OVFL)
     */
    public static int fromFloat(float value, Rounding rounding, boolean saturate) {
        int bits = Float.floatToRawIntBits(value);
        int sign = bits >>> 16 & SIGN;
        int magnitude = bits & 0x7fff_ffff;
        if (magnitude > FLOAT_INFINITY) {
            return sign | quietNan(magnitude);
        }
        int rounded = nearest(magnitude);
        if (rounding != Rounding.NEAREST_EVEN) {
            rounded = redirect(rounded, magnitude, sign == 0 ? rounding == Rounding.UP : rounding == Rounding.DOWN);
        }
        return sign | limit(rounded, magnitude, saturate);
    }

    /** As {@link #fromFloat}, but adds the top bits of {@code random} to the bits that are lost, and truncates. */
    public static int fromFloatStochastic(float value, int random, boolean saturate) {
        int bits = Float.floatToRawIntBits(value);
        int sign = bits >>> 16 & SIGN;
        int magnitude = bits & 0x7fff_ffff;
        if (magnitude > FLOAT_INFINITY) {
            return sign | quietNan(magnitude);
        }
        int aligned = magnitude - REBIAS;
        if (magnitude < SMALLEST_NORMAL_AS_FLOAT) {
            aligned = (int) (Float.intBitsToFloat(magnitude) * 0x1p37f);
        }
        int rounded = Math.min(aligned + (random >>> 32 - EXTRA_BITS) >> EXTRA_BITS, INFINITY);
        return sign | limit(rounded, magnitude, saturate);
    }

    private static int limit(int rounded, int magnitude, boolean saturate) {
        return saturate && magnitude != FLOAT_INFINITY ? Math.min(rounded, LARGEST) : rounded;
    }

    @Rare
    private static int quietNan(int magnitude) {
        return INFINITY | QUIET | magnitude >> EXTRA_BITS & 0x3ff;
    }

    private static int nearest(int magnitude) {
        if (magnitude < SMALLEST_NORMAL_AS_FLOAT) {
            // The last place of 0.5f is that of a denormal half, so the addition does the rounding.
            return Float.floatToRawIntBits(Float.intBitsToFloat(magnitude) + 0.5f) - 0x3f00_0000;
        }
        return Math.min(magnitude - REBIAS + 0xfff + (magnitude >> EXTRA_BITS & 1) >> EXTRA_BITS, INFINITY);
    }

    private static int redirect(int nearest, int magnitude, boolean awayFromZero) {
        int back = toFloatBits(nearest);
        if (awayFromZero) {
            return back < magnitude ? nearest + 1 : nearest;
        }
        return back > magnitude ? nearest - 1 : nearest;
    }
}
