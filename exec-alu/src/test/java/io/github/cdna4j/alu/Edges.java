package io.github.cdna4j.alu;

import java.util.Random;

/** Seeded dwords, most of them at the edges of some type. */
final class Edges {
    private static final int[] DWORDS = {0, 1, -1, -2, 31, 32, 63, 0x7fff_ffff, 0x8000_0000, 0x7f_ffff, 0x80_0000};
    private static final int[] HALVES = {0, 1, 2, 15, 16, 32, 64, 0xff, 0x7fff, 0x8000, 0xffff, 0x7f80};

    private final Random random = new Random(1);

    int next() {
        return switch (random.nextInt(8)) {
            case 0, 1, 2 -> DWORDS[random.nextInt(DWORDS.length)];
            case 3, 4 -> HALVES[random.nextInt(HALVES.length)] << 16 | HALVES[random.nextInt(HALVES.length)];
            case 5 -> random.nextInt() & 0x0f0f_0f0f;
            default -> random.nextInt();
        };
    }

    long nextLong() {
        return (long) next() << 32 | Integer.toUnsignedLong(next());
    }
}
