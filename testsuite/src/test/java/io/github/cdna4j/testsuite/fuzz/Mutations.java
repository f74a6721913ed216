package io.github.cdna4j.testsuite.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Damages an input without knowing its format. */
final class Mutations {
    private static final long[] EXTREMES = {
        0, 1, -1, -16, 255, 1 << 16, (1L << 31) - 1, 1L << 31, 1L << 40, Long.MAX_VALUE, Long.MIN_VALUE
    };

    private Mutations() {}

    static byte[] mutate(byte[] seed, RandomGenerator random) {
        byte[] input = seed.clone();
        for (int edits = 1 + random.nextInt(3); edits > 0 && input.length > 0; edits--) {
            input = edit(input, random);
        }
        return input;
    }

    private static byte[] edit(byte[] input, RandomGenerator random) {
        int at = random.nextInt(input.length);
        int from = random.nextInt(input.length);
        long extreme = EXTREMES[random.nextInt(EXTREMES.length)];
        switch (random.nextInt(10)) {
            case 0, 1, 2 -> input[at] ^= (byte) (1 << random.nextInt(8));
            case 3, 4 -> input[at] = input[from];
            case 5, 6 -> {
                int width = 1 << random.nextInt(4);
                for (int i = at & -width, end = Math.min(i + width, input.length); i < end; i++, extreme >>= 8) {
                    input[i] = (byte) extreme;
                }
            }
            case 7 -> {
                return replace(
                        input, at, random.nextInt(3), Long.toString(extreme).getBytes(UTF_8));
            }
            case 8 -> {
                return replace(input, at, 0, Arrays.copyOfRange(input, from, from + random.nextInt(24)));
            }
            default -> {
                return replace(input, at, random.nextBoolean() ? random.nextInt(8) : input.length, new byte[0]);
            }
        }
        return input;
    }

    private static byte[] replace(byte[] input, int at, int length, byte[] piece) {
        int end = Math.min(input.length, at + length);
        return ByteBuffer.allocate(at + piece.length + input.length - end)
                .put(input, 0, at)
                .put(piece)
                .put(input, end, input.length - end)
                .array();
    }
}
