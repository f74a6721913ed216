package io.github.cdna4j.flat.model;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Region;
import java.util.Random;

/** The ways in which lanes point into a memory, chosen to meet every fast path and its edges. */
public enum Pattern {
    CONSECUTIVE,
    ALMOST_CONSECUTIVE,
    ACROSS_A_PAGE_EDGE,
    AT_THE_END,
    REVERSED,
    UNIFORM,
    UNIFORM_ROWS,
    ROWS,
    NEARBY,
    ANYWHERE;

    public static Pattern any(Random random) {
        return values()[random.nextInt(values().length)];
    }

    /** An EXEC that is full, a range, one lane or full of holes. */
    public static long anyLanes(Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> -1L >>> random.nextInt(32) << random.nextInt(32);
            case 1 -> 1L << random.nextInt(LANES);
            case 2, 3 -> random.nextLong();
            default -> -1L;
        };
    }

    /** Each lane's offset: a multiple of the alignment, at which so many bytes fit in a memory of the given size. */
    public int[] offsets(Random random, int size, int bytes, int alignment) {
        int last = size - bytes;
        int start = switch (this) {
            case ACROSS_A_PAGE_EDGE -> Region.PAGE_BYTES - random.nextInt(LANES * bytes);
            case AT_THE_END -> last - (LANES - 1) * bytes;
            default -> random.nextInt(size);
        };
        int pitch = alignment * random.nextInt(size / alignment / 4);
        int[] offsets = new int[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            int distance = switch (this) {
                case CONSECUTIVE, ACROSS_A_PAGE_EDGE, AT_THE_END -> lane * bytes;
                case ALMOST_CONSECUTIVE -> (lane == start % 62 + 1 ? lane + 1 : lane) * bytes;
                case REVERSED -> -lane * bytes;
                case UNIFORM -> 0;
                case UNIFORM_ROWS -> lane / 16 * pitch;
                case ROWS -> lane / 16 * pitch + lane % 16 * bytes;
                case NEARBY -> random.nextInt(80);
                case ANYWHERE -> random.nextInt(size);
            };
            offsets[lane] = Math.floorMod(start + distance, last + 1) / alignment * alignment;
        }
        return offsets;
    }
}
