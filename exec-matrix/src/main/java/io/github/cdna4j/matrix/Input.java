package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

import java.util.Arrays;

/** A or B as one execution sees it: dense, with its lanes moved as the instruction asks, and still packed. */
final class Input {
    /** The exponent of the scale that is a NaN. */
    static final int NAN_SCALE = 128;

    private static final int MOST_REGISTERS = 8;

    /** Room for an operand that is not taken from its registers as it is. */
    final int[][] copy = new int[MOST_REGISTERS][LANES];

    /** The exponent of each lane's block scale; zeros for an instruction without scales. */
    final int[] scales = new int[LANES];

    /** For each lane of a sparse A, the items that its indices name. */
    final int[] kept = new int[LANES];

    boolean sparse;
    int leastScale;
    int greatestScale;

    private int[][] rows = copy;
    private int first;

    void use(int[][] registers, int firstRegister) {
        rows = registers;
        first = firstRegister;
    }

    int[] register(int index) {
        return rows[first + index];
    }

    boolean isScaled() {
        return (leastScale | greatestScale) != 0;
    }

    void clearScales() {
        if (isScaled()) {
            Arrays.fill(scales, 0);
            leastScale = 0;
            greatestScale = 0;
        }
    }

    /** Takes each lane's scale from the 8 bits of its word that begin at a bit. */
    void setScales(int[] words, int bit) {
        int least = Integer.MAX_VALUE;
        int greatest = Integer.MIN_VALUE;
        for (int lane = 0; lane < LANES; lane++) {
            int scale = (words[lane] >>> bit & 0xff) - 127;
            scales[lane] = scale;
            least = Math.min(least, scale);
            greatest = Math.max(greatest, scale);
        }
        leastScale = least;
        greatestScale = greatest;
    }
}
