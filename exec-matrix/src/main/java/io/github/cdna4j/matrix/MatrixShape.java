package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

/**
 * The sizes of a matrix instruction, and where its elements lie in registers (section 7.1.4 of the guides). This is
 * the only description of the layouts.
 *
 * <p>A <em>line</em> is a row of A or a column of B, numbered through all blocks. An <em>item</em> is an element's
 * place among those of its lane.
 *
 * @param size the rows of A and the columns of B in one block: every result is square
 * @param depth the length of a line, K
 */
record MatrixShape(int size, int depth, int blocks) {
    /** Items in each half of an operand whose halves are dealt to the lanes in turn: four registers' worth. */
    private static final int HALF_BITS = 128;

    /** How many lines there are: 16, 32 or 64. Lane {@code l} holds a part of line {@code l % lines()}. */
    int lines() {
        return size * blocks;
    }

    /** How many elements of a dense A or B each lane holds. */
    int items() {
        return depth * lines() / LANES;
    }

    /** Whether a dense operand fills eight registers. Its first four then hold the first half of each line. */
    boolean isHalved(Element element) {
        return items() * element.bits == 2 * HALF_BITS;
    }

    /** The place in its line, k, of an element of A or B. */
    int depthOf(int item, int lane, boolean halved) {
        int run = halved ? items() / 2 : items();
        return item / run * (depth / 2) + lane / lines() * run + item % run;
    }

    /** Where a row of C or D begins, as {@code 64 * item + lane}. Its columns follow in the next lanes. */
    int rowStart(int line, Element element) {
        if (element == Element.F64) {
            return blocks == 1 ? line * size : line % size * lines() + line / size * size;
        }
        // Tiles of four rows, one to an item, lie side by side until they fill the lanes.
        int tile = line / 4 * size;
        return (tile / LANES * 4 + line % 4) * LANES + tile % LANES;
    }

    /** The lane from which a lane takes its part of A: each set of 2^cbsz blocks shares the one that abid names. */
    int broadcastLane(int lane, int cbsz, int abid) {
        int set = size << cbsz;
        return lane / set * set + abid * size + lane % size;
    }

    /** The lane from which a lane takes its part of B. */
    static int permutedLane(int lane, int blgp) {
        return switch (blgp) {
            case 0 -> lane;
            case 1, 2 -> lane % 32 + 32 * (blgp - 1);
            case 3 -> (lane + 16) % LANES;
            default -> lane % 16 + 16 * (blgp - 4);
        };
    }
}
