package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.number.Directed;

/** The bits of 2/pi with which a library reduces a huge angle. */
final class FloatTrigReduction {
    private static final int SEGMENT_BITS = 53;

    /** The first 1,201 bits of the fraction, and zeros after them. */
    private static final long[] TWO_OVER_PI = {
        0xa2f9836e4e441529L, 0xfc2757d1f534ddc0L, 0xdb6295993c439041L, 0xfe5163abdebbc561L, 0xb7246e3a424dd2e0L,
        0x06492eea09d1921cL, 0xfe1deb1cb129a73eL, 0xe88235f52ebb4484L, 0xe99c7026b45f7e41L, 0x3991d639835339f4L,
        0x9c845f8bbdf9283bL, 0x1ff897ffde05980fL, 0xef2f118b5a0a6d1fL, 0x6d367ecf27cb09b7L, 0x4f463f669e5fea2dL,
        0x7527bac7ebe5f17bL, 0x3d0739f78a5292eaL, 0x6bfb5fb11f8d5d08L, 0x56033046fc7b0000L
    };

    private FloatTrigReduction() {}

    /** Skips the bits that, times the angle, would make only whole turns. */
    @Defines("v_trig_preop_f64")
    static double segmentOfTwoOverPi(long angle, int segment) {
        int exponent = FloatBits.exponentField(angle);
        int skipped = (segment & 31) * SEGMENT_BITS + Math.max(exponent - 1077, 0);
        int index = skipped / Long.SIZE;
        int offset = skipped % Long.SIZE;
        long window = word(index) << offset | word(index + 1) >>> 1 >>> Long.SIZE - 1 - offset;
        int scale = (exponent >= 1968 ? 128 : 0) - SEGMENT_BITS - skipped;
        return Directed.ldexp((double) (window >>> Long.SIZE - SEGMENT_BITS), scale, Rounding.TOWARD_ZERO);
    }

    private static long word(int index) {
        return index < TWO_OVER_PI.length ? TWO_OVER_PI[index] : 0;
    }
}
