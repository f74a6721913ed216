package io.github.cdna4j.testsuite.fuzz;

import java.util.random.RandomGenerator;

/** Register contents that favour the edges of the integer and float types. */
final class RandomValues {
    private static final long[] HALVES = {0, 1, 0x3ff, 0x400, 0x3c00, 0x7bff, 0x7c00, 0x7c01, 0x7e00, 0x7f80, 0x7fff};
    private static final long[] DWORDS = {
        0,
        0,
        1,
        31,
        32,
        64,
        0x7f_ffff,
        0x80_0000,
        0x3f80_0000,
        0x4f00_0000,
        0x7f7f_ffff,
        0x7f80_0000,
        0x7f80_0001,
        0x7fc0_0000,
        0x7fff_ffff,
        0x7fff_fffc,
        0xf_ffff,
        0x10_0000,
        0x3ff0_0000,
        0x7fef_ffff,
        0x7ff0_0000,
        0x7ff8_0000
    };

    private RandomValues() {}

    static long any(RandomGenerator random) {
        return dword(random) << 32 | dword(random) & 0xffff_ffffL;
    }

    private static long dword(RandomGenerator random) {
        return switch (random.nextInt(5)) {
            case 0 -> random.nextInt();
            case 1 -> random.nextInt(-70, 300);
            case 2 -> signed(HALVES, 15, random) << 16 | signed(HALVES, 15, random);
            default -> signed(DWORDS, 31, random);
        };
    }

    private static long signed(long[] magnitudes, int signBit, RandomGenerator random) {
        return magnitudes[random.nextInt(magnitudes.length)] | random.nextLong(2) << signBit;
    }
}
