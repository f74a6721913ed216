package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.flat.internal.VectorRowLoops.SPECIES;

import io.github.cdna4j.core.internal.gang.Pattern;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;

/** The {@link RunLoops} on the Vector API. */
final class VectorRunLoops extends RunLoops {
    private static final int WIDTH = SPECIES.length();
    private static final IntVector IOTA = IntVector.zero(SPECIES).addIndex(1);

    // Places in two vectors that lie end to end.
    private static final IntVector EVEN = IOTA.mul(2);
    private static final IntVector ODD = EVEN.add(1);
    private static final IntVector EARLY_PAIRS = IOTA.and(1).mul(WIDTH).add(IOTA.lanewise(VectorOperators.LSHR, 1));
    private static final IntVector LATE_PAIRS = EARLY_PAIRS.add(WIDTH / 2);

    // Quads are transposed by blends, which cost less than shuffles. For those, dword d of a quad in vector v is moved
    // to
    // place d ^ v of its quad. A row's lanes then have an order of their own.
    private static final VectorMask<Integer> BIT_0 = IOTA.and(1).compare(VectorOperators.NE, 0);
    private static final VectorMask<Integer> BIT_1 = IOTA.and(2).compare(VectorOperators.NE, 0);
    private static final VectorShuffle<Integer> XOR_1 =
            IOTA.lanewise(VectorOperators.XOR, 1).toShuffle();
    private static final VectorShuffle<Integer> XOR_2 =
            IOTA.lanewise(VectorOperators.XOR, 2).toShuffle();
    private static final VectorShuffle<Integer> XOR_3 =
            IOTA.lanewise(VectorOperators.XOR, 3).toShuffle();
    private static final VectorShuffle<Integer> TO_X = order(0, true);
    private static final VectorShuffle<Integer> TO_Y = order(1, true);
    private static final VectorShuffle<Integer> TO_Z = order(2, true);
    private static final VectorShuffle<Integer> TO_W = order(3, true);
    private static final VectorShuffle<Integer> FROM_X = order(0, false);
    private static final VectorShuffle<Integer> FROM_Y = order(1, false);
    private static final VectorShuffle<Integer> FROM_Z = order(2, false);
    private static final VectorShuffle<Integer> FROM_W = order(3, false);

    private static VectorShuffle<Integer> order(int dword, boolean toRow) {
        int quads = WIDTH / 4;
        int[] sources = new int[WIDTH];
        for (int lane = 0; lane < WIDTH; lane++) {
            int place = lane % quads * 4 + (lane / quads ^ dword);
            sources[toRow ? lane : place] = toRow ? place : lane;
        }
        return VectorShuffle.fromArray(SPECIES, sources, 0);
    }

    @Override
    int width() {
        return WIDTH;
    }

    @Override
    void loadRuns(int[] words, int[] deltas, int base, int[] row, int run, int from, int to) {
        for (int lane = from; lane < to; lane += WIDTH) {
            IntVector.fromArray(SPECIES, words, base + deltas[lane] >> 2).intoArray(row, lane);
        }
    }

    @Override
    void storeRuns(int[] words, int[] deltas, int base, int[] row, int run, int from, int to) {
        for (int lane = from; lane < to; lane += WIDTH) {
            IntVector.fromArray(SPECIES, row, lane).intoArray(words, base + deltas[lane] >> 2);
        }
    }

    @Override
    void spread(int[] words, int[] deltas, int base, int[] row, int from, int to) {
        for (int lane = from; lane < to; lane += WIDTH) {
            IntVector.broadcast(SPECIES, words[base + deltas[lane] >> 2]).intoArray(row, lane);
        }
    }

    @Override
    void pickDwords(int[] words, Pattern pattern, int base, int[] row, int from, int to) {
        int[] deltas = pattern.deltas;
        int[] least = pattern.blocks(WIDTH).least;
        for (int lane = from; lane < to; lane += WIDTH) {
            int index = Math.min(base + least[lane / WIDTH] >> 2, words.length - WIDTH);
            IntVector.fromArray(SPECIES, deltas, lane)
                    .add(base - index * Integer.BYTES)
                    .lanewise(VectorOperators.LSHR, 2)
                    .selectFrom(IntVector.fromArray(SPECIES, words, index))
                    .intoArray(row, lane);
        }
    }

    @Override
    void pickNarrow(int[] words, Pattern pattern, int base, int[] row, int from, int to, int bytes, int mask) {
        int[] deltas = pattern.deltas;
        int[] least = pattern.blocks(WIDTH).least;
        int unused = Integer.SIZE - 8 * bytes;
        for (int lane = from; lane < to; lane += WIDTH) {
            int index = Math.min(base + least[lane / WIDTH] >> 2, words.length - WIDTH);
            IntVector places = IntVector.fromArray(SPECIES, deltas, lane).add(base - index * Integer.BYTES);
            places.lanewise(VectorOperators.LSHR, 2)
                    .selectFrom(IntVector.fromArray(SPECIES, words, index))
                    .lanewise(
                            VectorOperators.LSHL,
                            IntVector.broadcast(SPECIES, unused).sub(places.lanewise(VectorOperators.LSHL, 3)))
                    .lanewise(VectorOperators.ASHR, unused)
                    .and(mask)
                    .intoArray(row, lane);
        }
    }

    @Override
    void splitPairs(int[] words, int[] deltas, int base, int[][] rows, int row, int from, int to) {
        int[] low = rows[row];
        int[] high = rows[row + 1];
        for (int lane = from; lane < to; lane += WIDTH) {
            int index = base + deltas[lane] >> 2;
            IntVector early = IntVector.fromArray(SPECIES, words, index);
            IntVector late = IntVector.fromArray(SPECIES, words, index + WIDTH);
            EVEN.selectFrom(early, late).intoArray(low, lane);
            ODD.selectFrom(early, late).intoArray(high, lane);
        }
    }

    @Override
    void joinPairs(int[] words, int[] deltas, int base, int[][] rows, int row, int from, int to) {
        int[] low = rows[row];
        int[] high = rows[row + 1];
        for (int lane = from; lane < to; lane += WIDTH) {
            int index = base + deltas[lane] >> 2;
            IntVector lows = IntVector.fromArray(SPECIES, low, lane);
            IntVector highs = IntVector.fromArray(SPECIES, high, lane);
            EARLY_PAIRS.selectFrom(lows, highs).intoArray(words, index);
            LATE_PAIRS.selectFrom(lows, highs).intoArray(words, index + WIDTH);
        }
    }

    @Override
    void splitQuads(int[] words, int[] deltas, int base, int[][] rows, int row, int from, int to) {
        int[] x = rows[row];
        int[] y = rows[row + 1];
        int[] z = rows[row + 2];
        int[] w = rows[row + 3];
        for (int lane = from; lane < to; lane += WIDTH) {
            int index = base + deltas[lane] >> 2;
            IntVector a = IntVector.fromArray(SPECIES, words, index);
            IntVector b = IntVector.fromArray(SPECIES, words, index + WIDTH).rearrange(XOR_1);
            IntVector c = IntVector.fromArray(SPECIES, words, index + 2 * WIDTH).rearrange(XOR_2);
            IntVector d = IntVector.fromArray(SPECIES, words, index + 3 * WIDTH).rearrange(XOR_3);
            IntVector ab = a.blend(b, BIT_0);
            IntVector ba = b.blend(a, BIT_0);
            IntVector cd = c.blend(d, BIT_0);
            IntVector dc = d.blend(c, BIT_0);
            ab.blend(cd, BIT_1).rearrange(TO_X).intoArray(x, lane);
            ba.blend(dc, BIT_1).rearrange(TO_Y).intoArray(y, lane);
            cd.blend(ab, BIT_1).rearrange(TO_Z).intoArray(z, lane);
            dc.blend(ba, BIT_1).rearrange(TO_W).intoArray(w, lane);
        }
    }

    @Override
    void joinQuads(int[] words, int[] deltas, int base, int[][] rows, int row, int from, int to) {
        int[] x = rows[row];
        int[] y = rows[row + 1];
        int[] z = rows[row + 2];
        int[] w = rows[row + 3];
        for (int lane = from; lane < to; lane += WIDTH) {
            int index = base + deltas[lane] >> 2;
            IntVector a = IntVector.fromArray(SPECIES, x, lane).rearrange(FROM_X);
            IntVector b = IntVector.fromArray(SPECIES, y, lane).rearrange(FROM_Y);
            IntVector c = IntVector.fromArray(SPECIES, z, lane).rearrange(FROM_Z);
            IntVector d = IntVector.fromArray(SPECIES, w, lane).rearrange(FROM_W);
            IntVector ab = a.blend(b, BIT_0);
            IntVector ba = b.blend(a, BIT_0);
            IntVector cd = c.blend(d, BIT_0);
            IntVector dc = d.blend(c, BIT_0);
            ab.blend(cd, BIT_1).intoArray(words, index);
            ba.blend(dc, BIT_1).rearrange(XOR_1).intoArray(words, index + WIDTH);
            cd.blend(ab, BIT_1).rearrange(XOR_2).intoArray(words, index + 2 * WIDTH);
            dc.blend(ba, BIT_1).rearrange(XOR_3).intoArray(words, index + 3 * WIDTH);
        }
    }
}
