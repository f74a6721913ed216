package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.gang.Pattern;

/**
 * The loops for lanes whose addresses are known to have some order, and to lie within the array. A lane's bytes begin at
 * {@code base + deltas[lane]}. A Vector API twin overrides them, and {@link Move} chooses between the two.
 *
 * <p>The lanes come in whole blocks of {@link Transfer#SHORTEST_RUN}. In a run, which is a power of two of lanes and at
 * least a block, their elements lie end to end from the start of a dword.
 */
class RunLoops {
    /** How many lanes the twin moves at a time. */
    int width() {
        return Transfer.SHORTEST_RUN;
    }

    void loadRuns(int[] words, int[] deltas, int base, int[] row, int run, int from, int to) {
        for (int lane = from, next; lane < to; lane = next) {
            next = Math.min(to, (lane | run - 1) + 1);
            System.arraycopy(words, base + deltas[lane] >> 2, row, lane, next - lane);
        }
    }

    void storeRuns(int[] words, int[] deltas, int base, int[] row, int run, int from, int to) {
        for (int lane = from, next; lane < to; lane = next) {
            next = Math.min(to, (lane | run - 1) + 1);
            System.arraycopy(row, lane, words, base + deltas[lane] >> 2, next - lane);
        }
    }

    /** For blocks whose lanes all have one address. */
    void spread(int[] words, int[] deltas, int base, int[] row, int from, int to) {
        for (int lane = from; lane < to; lane += 4) {
            int word = words[base + deltas[lane] >> 2];
            row[lane] = word;
            row[lane + 1] = word;
            row[lane + 2] = word;
            row[lane + 3] = word;
        }
    }

    /**
     * For aligned dwords in any order, where those of every {@link #width} lanes lie within as many dwords, and the array
     * has at least as many.
     */
    void pickDwords(int[] words, Pattern pattern, int base, int[] row, int from, int to) {
        int[] deltas = pattern.deltas;
        for (int lane = from; lane < to; lane++) {
            row[lane] = words[base + deltas[lane] >> 2];
        }
    }

    /** The same for bytes or shorts, which are sign-extended and then cut by a mask. */
    void pickNarrow(int[] words, Pattern pattern, int base, int[] row, int from, int to, int bytes, int mask) {
        int[] deltas = pattern.deltas;
        int unused = Integer.SIZE - 8 * bytes;
        for (int lane = from; lane < to; lane++) {
            int at = base + deltas[lane];
            row[lane] = words[at >> 2] << unused - 8 * at >> unused & mask;
        }
    }

    // These take runs of pairs or quads of dwords. Their plain forms serve any aligned lanes.

    void splitPairs(int[] words, int[] deltas, int base, int[][] rows, int row, int from, int to) {
        int[] low = rows[row];
        int[] high = rows[row + 1];
        for (int lane = from; lane < to; lane++) {
            int index = base + deltas[lane] >> 2;
            low[lane] = words[index];
            high[lane] = words[index + 1];
        }
    }

    void splitQuads(int[] words, int[] deltas, int base, int[][] rows, int row, int from, int to) {
        int[] x = rows[row];
        int[] y = rows[row + 1];
        int[] z = rows[row + 2];
        int[] w = rows[row + 3];
        for (int lane = from; lane < to; lane++) {
            int index = base + deltas[lane] >> 2;
            x[lane] = words[index];
            y[lane] = words[index + 1];
            z[lane] = words[index + 2];
            w[lane] = words[index + 3];
        }
    }

    void joinPairs(int[] words, int[] deltas, int base, int[][] rows, int row, int from, int to) {
        int[] low = rows[row];
        int[] high = rows[row + 1];
        for (int lane = from; lane < to; lane++) {
            int index = base + deltas[lane] >> 2;
            words[index] = low[lane];
            words[index + 1] = high[lane];
        }
    }

    void joinQuads(int[] words, int[] deltas, int base, int[][] rows, int row, int from, int to) {
        int[] x = rows[row];
        int[] y = rows[row + 1];
        int[] z = rows[row + 2];
        int[] w = rows[row + 3];
        for (int lane = from; lane < to; lane++) {
            int index = base + deltas[lane] >> 2;
            words[index] = x[lane];
            words[index + 1] = y[lane];
            words[index + 2] = z[lane];
            words[index + 3] = w[lane];
        }
    }
}
