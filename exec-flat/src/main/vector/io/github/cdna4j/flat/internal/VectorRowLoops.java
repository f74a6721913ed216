package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The {@link RowLoops} on the Vector API. Each takes a vector of lanes at a time while their addresses form a pattern
 * that it knows, and leaves the rest to the plain loop. Only numbers cross a call, so that no vector is ever boxed.
 */
final class VectorRowLoops extends RowLoops {
    static final VectorSpecies<Integer> SPECIES =
            IntVector.SPECIES_PREFERRED.length() > 16 ? IntVector.SPECIES_512 : IntVector.SPECIES_PREFERRED;
    private static final int WIDTH = SPECIES.length();
    private static final IntVector IOTA = IntVector.fromArray(SPECIES, Rows.LANE_NUMBERS, 0);

    @Override
    boolean steps(int[] row, int from, int to, int step) {
        if ((to - from) % WIDTH != 0) {
            return super.steps(row, from, to, step);
        }
        IntVector expected = IOTA.mul(step).add(row[from]);
        IntVector differences = IntVector.zero(SPECIES);
        for (int lane = from; lane < to; lane += WIDTH) {
            differences = differences.or(IntVector.fromArray(SPECIES, row, lane).sub(expected));
            expected = expected.add(WIDTH * step);
        }
        return !differences.compare(VectorOperators.NE, 0).anyTrue();
    }

    @Override
    int survey(int[] row, int from, int to, int bias, int most) {
        if (to - from < WIDTH) {
            return super.survey(row, from, to, bias, most);
        }
        IntVector limit = IntVector.broadcast(SPECIES, most);
        IntVector bits = IntVector.zero(SPECIES);
        for (int lane = from; lane < to; lane += WIDTH) {
            // The last vector overlaps the one before, rather than pass the end.
            IntVector values = IntVector.fromArray(SPECIES, row, Math.min(lane, to - WIDTH))
                    .add(bias);
            bits = bits.or(values).or(limit.sub(values).and(Integer.MIN_VALUE));
        }
        return bits.reduceLanes(VectorOperators.OR);
    }

    @Override
    long above(int[] row, int bias, int most) {
        long lanes = 0;
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            lanes |= IntVector.fromArray(SPECIES, row, lane)
                            .add(bias)
                            .compare(VectorOperators.UGT, most)
                            .toLong()
                    << lane;
        }
        return lanes;
    }

    @Override
    int loadNarrow(int[] words, int[] offsets, int bias, int[] row, int from, int to, int bytes, int mask) {
        int lane = loadNeighbours(words, offsets, bias, row, from, to, bytes, mask);
        return lane == to ? to : super.loadNarrow(words, offsets, bias, row, lane, to, bytes, mask);
    }

    @Override
    int loadDwords(int[] words, int[] offsets, int bias, int[] row, int from, int to) {
        int lane = from;
        for (; lane <= to - WIDTH; lane += WIDTH) {
            int span = offsets[lane + WIDTH - 1] - offsets[lane];
            int index = indexOfRun(words, offsets, bias, lane, span == 0 ? 0 : 4, span == 0 ? 1 : WIDTH);
            if (index < 0) {
                lane = loadNeighbours(words, offsets, bias, row, lane, to, Integer.BYTES, -1);
                break;
            }
            if (span == 0) {
                IntVector.broadcast(SPECIES, words[index]).intoArray(row, lane);
            } else {
                IntVector.fromArray(SPECIES, words, index).intoArray(row, lane);
            }
        }
        return lane == to ? to : super.loadDwords(words, offsets, bias, row, lane, to);
    }

    /** Serves lanes whose elements all lie in one vector of memory: consecutive, reversed or repeated ones. */
    private static int loadNeighbours(
            int[] words, int[] offsets, int bias, int[] row, int from, int to, int bytes, int mask) {
        int unused = Integer.SIZE - 8 * bytes;
        int forbidden = -WIDTH * Integer.BYTES | bytes - 1;
        int lane = from;
        for (; lane <= to - WIDTH && words.length >= WIDTH; lane += WIDTH) {
            int lowest = Math.min(offsets[lane] + bias, offsets[lane + WIDTH - 1] + bias);
            int index = Math.max(0, Math.min(lowest >> 2, words.length - WIDTH));
            IntVector places = IntVector.fromArray(SPECIES, offsets, lane).add(bias - index * Integer.BYTES);
            if (places.and(forbidden).compare(VectorOperators.NE, 0).anyTrue()) {
                break;
            }
            places.lanewise(VectorOperators.LSHR, 2)
                    .selectFrom(IntVector.fromArray(SPECIES, words, index))
                    .lanewise(
                            VectorOperators.LSHL,
                            places.lanewise(VectorOperators.LSHL, 3).neg().add(unused))
                    .lanewise(VectorOperators.ASHR, unused)
                    .and(mask)
                    .intoArray(row, lane);
        }
        return lane;
    }

    /** The index of a vector of lanes that lie {@code step} bytes apart within the array, or -1. */
    private static int indexOfRun(int[] words, int[] offsets, int bias, int lane, int step, int dwords) {
        int index = Words.alignedIndex(offsets[lane] + bias);
        // One test for both bounds, so that a rehearsal that stays in the array takes both of its ways.
        boolean isRun = (index | words.length - dwords - index) >= 0
                && !IntVector.fromArray(SPECIES, offsets, lane)
                        .sub(IOTA.mul(step))
                        .compare(VectorOperators.NE, offsets[lane])
                        .anyTrue();
        return isRun ? index : -1;
    }

    @Override
    int storeDwords(int[] words, int[] offsets, int bias, int[] row, int from, int to) {
        int lane = from;
        for (; lane <= to - WIDTH; lane += WIDTH) {
            int index = indexOfRun(words, offsets, bias, lane, 4, WIDTH);
            if (index < 0) {
                break;
            }
            IntVector.fromArray(SPECIES, row, lane).intoArray(words, index);
        }
        return lane == to ? to : super.storeDwords(words, offsets, bias, row, lane, to);
    }
}
