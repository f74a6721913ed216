package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The {@link RowLoops} on the Vector API. Each takes a vector of lanes at a time while their addresses form a pattern
 * that it knows, and leaves the rest to the plain loop. Only numbers cross a call, so that no vector is ever boxed.
 */
final class VectorRowLoops extends RowLoops {
    private static final VectorSpecies<Integer> SPECIES =
            IntVector.SPECIES_PREFERRED.length() > 16 ? IntVector.SPECIES_512 : IntVector.SPECIES_PREFERRED;
    private static final int WIDTH = SPECIES.length();
    private static final IntVector IOTA = IntVector.fromArray(SPECIES, Rows.LANE_NUMBERS, 0);
    private static final IntVector LANE_BITS = IntVector.broadcast(SPECIES, 1).lanewise(VectorOperators.LSHL, IOTA);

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
            // Flipping the signs turns the unsigned order into the signed one.
            VectorMask<Integer> above = IntVector.fromArray(SPECIES, row, lane)
                    .add(bias + Integer.MIN_VALUE)
                    .compare(VectorOperators.GT, most + Integer.MIN_VALUE);
            lanes |= (long) IntVector.zero(SPECIES).blend(LANE_BITS, above).reduceLanes(VectorOperators.OR) << lane;
        }
        return lanes;
    }

    @Override
    int loadNarrow(int[] words, int[] offsets, int bias, int[] row, int from, int to, int bytes, int mask) {
        int lane = loadNeighbours(words, offsets, bias, row, from, to, bytes, mask);
        return lane == to ? to : super.loadNarrow(words, offsets, bias, row, lane, to, bytes, mask);
    }

    @Override
    void loadRuns(int[] words, int[] deltas, int base, int[] row, int run, int from, int to) {
        for (int lane = from; lane < to; lane += WIDTH) {
            IntVector.fromArray(SPECIES, words, base + deltas[lane] >> 2).intoArray(row, lane);
        }
    }

    @Override
    void spreadRuns(int[] words, int[] deltas, int base, int[] row, int from, int to) {
        for (int lane = from; lane < to; lane += WIDTH) {
            IntVector.broadcast(SPECIES, words[base + deltas[lane] >> 2]).intoArray(row, lane);
        }
    }

    @Override
    void storeRuns(int[] words, int[] deltas, int base, int[] row, int run, int from, int to) {
        for (int lane = from; lane < to; lane += WIDTH) {
            IntVector.fromArray(SPECIES, row, lane).intoArray(words, base + deltas[lane] >> 2);
        }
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
    int loadPairs(int[] words, int[] offsets, int bias, int[] low, int[] high, int from, int to) {
        int lane = from;
        for (; lane <= to - WIDTH; lane += WIDTH) {
            int index = indexOfRun(words, offsets, bias, lane, 8, 2 * WIDTH);
            if (index < 0) {
                break;
            }
            IntVector first = IntVector.fromArray(SPECIES, words, index);
            IntVector second = IntVector.fromArray(SPECIES, words, index + WIDTH);
            VectorMask<Integer> inSecond = IOTA.compare(VectorOperators.GE, WIDTH / 2);
            IntVector even = IOTA.add(IOTA).and(WIDTH - 1);
            IntVector odd = even.add(1);
            even.selectFrom(first).blend(even.selectFrom(second), inSecond).intoArray(low, lane);
            odd.selectFrom(first).blend(odd.selectFrom(second), inSecond).intoArray(high, lane);
        }
        return lane == to ? to : super.loadPairs(words, offsets, bias, low, high, lane, to);
    }

    @Override
    int loadQuads(int[] words, int[] offsets, int bias, int[][] rows, int row, int from, int to) {
        int lane = from;
        for (; lane <= to - WIDTH; lane += WIDTH) {
            boolean uniform = offsets[lane] == offsets[lane + 1];
            int index = indexOfRun(words, offsets, bias, lane, uniform ? 0 : 16, uniform ? 4 : 4 * WIDTH);
            if (index < 0) {
                break;
            }
            if (uniform) {
                broadcastQuad(words, index, rows, row, lane);
            } else {
                splitQuads(words, index, rows, row, lane);
            }
        }
        return lane == to ? to : super.loadQuads(words, offsets, bias, rows, row, lane, to);
    }

    private static void broadcastQuad(int[] words, int index, int[][] rows, int row, int lane) {
        for (int dword = 0; dword < 4; dword++) {
            IntVector.broadcast(SPECIES, words[index + dword]).intoArray(rows[row + dword], lane);
        }
    }

    private static void splitQuads(int[] words, int index, int[][] rows, int row, int lane) {
        IntVector first = IntVector.fromArray(SPECIES, words, index);
        IntVector second = IntVector.fromArray(SPECIES, words, index + WIDTH);
        IntVector third = IntVector.fromArray(SPECIES, words, index + 2 * WIDTH);
        IntVector fourth = IntVector.fromArray(SPECIES, words, index + 3 * WIDTH);
        IntVector starts = IOTA.lanewise(VectorOperators.LSHL, 2);
        for (int dword = 0; dword < 4; dword++) {
            VectorShuffle<Integer> places = starts.add(dword).and(WIDTH - 1).toShuffle();
            first.rearrange(places)
                    .blend(second.rearrange(places), starts.compare(VectorOperators.GE, WIDTH))
                    .blend(third.rearrange(places), starts.compare(VectorOperators.GE, 2 * WIDTH))
                    .blend(fourth.rearrange(places), starts.compare(VectorOperators.GE, 3 * WIDTH))
                    .intoArray(rows[row + dword], lane);
        }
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

    @Override
    int storePairs(int[] words, int[] offsets, int bias, int[] low, int[] high, int from, int to) {
        int lane = from;
        for (; lane <= to - WIDTH; lane += WIDTH) {
            int index = indexOfRun(words, offsets, bias, lane, 8, 2 * WIDTH);
            if (index < 0) {
                break;
            }
            IntVector lows = IntVector.fromArray(SPECIES, low, lane);
            IntVector highs = IntVector.fromArray(SPECIES, high, lane);
            VectorMask<Integer> isHigh = IOTA.and(1).compare(VectorOperators.NE, 0);
            IntVector early = IOTA.lanewise(VectorOperators.LSHR, 1);
            IntVector late = early.add(WIDTH / 2);
            early.selectFrom(lows).blend(early.selectFrom(highs), isHigh).intoArray(words, index);
            late.selectFrom(lows).blend(late.selectFrom(highs), isHigh).intoArray(words, index + WIDTH);
        }
        return lane == to ? to : super.storePairs(words, offsets, bias, low, high, lane, to);
    }

    @Override
    int storeQuads(int[] words, int[] offsets, int bias, int[][] rows, int row, int from, int to) {
        int lane = from;
        for (; lane <= to - WIDTH; lane += WIDTH) {
            int index = indexOfRun(words, offsets, bias, lane, 16, 4 * WIDTH);
            if (index < 0) {
                break;
            }
            joinQuads(words, index, rows, row, lane);
        }
        return lane == to ? to : super.storeQuads(words, offsets, bias, rows, row, lane, to);
    }

    private static void joinQuads(int[] words, int index, int[][] rows, int row, int lane) {
        IntVector x = IntVector.fromArray(SPECIES, rows[row], lane);
        IntVector y = IntVector.fromArray(SPECIES, rows[row + 1], lane);
        IntVector z = IntVector.fromArray(SPECIES, rows[row + 2], lane);
        IntVector w = IntVector.fromArray(SPECIES, rows[row + 3], lane);
        IntVector dwords = IOTA.and(3);
        for (int start = 0; start < 4 * WIDTH; start += WIDTH) {
            VectorShuffle<Integer> lanes =
                    IOTA.add(start).lanewise(VectorOperators.LSHR, 2).toShuffle();
            x.rearrange(lanes)
                    .blend(y.rearrange(lanes), dwords.compare(VectorOperators.EQ, 1))
                    .blend(z.rearrange(lanes), dwords.compare(VectorOperators.EQ, 2))
                    .blend(w.rearrange(lanes), dwords.compare(VectorOperators.EQ, 3))
                    .intoArray(words, index + start);
        }
    }
}
