package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

/**
 * The plan of a multiplication, whatever registers it names. Immutable.
 *
 * <p>A and B are unpacked into strips of {@link #RUN} lines, term after term: a constant stride spares the inner loops
 * their range checks. Terms are in the order of k, except that the members of a group come together.
 */
final class Product {
    /** So many consecutive lanes always hold the same term of consecutive lines. */
    static final int RUN = 16;

    /** The most elements in A or B, or in C or D. */
    static final int MOST_ELEMENTS = 2048;

    final MatrixShape shape;
    final Arithmetic arithmetic;
    final int size;
    final int depth;
    final int lines;

    /** How many terms are aligned to one another, the zeros of a sparse A among them. */
    final int group;

    /** How many terms are added between two roundings. */
    final int step;

    /** {@link FusedSum#reach} of the arithmetic. */
    final int reach;

    /** Whether a result too large for its type becomes the largest finite one. */
    final boolean saturates;

    final Factor a;
    final Factor b;

    /** {@link MatrixShape#rowStart} of each line. */
    final int[] rowStarts;

    Product(MatrixShape shape, Element ofA, Element ofB, boolean sparse, boolean saturates) {
        this.shape = shape;
        this.arithmetic = Arithmetic.of(ofA);
        this.size = shape.size();
        this.depth = shape.depth();
        this.lines = shape.lines();
        int groups = arithmetic == Arithmetic.PAIRED ? 2 : 1;
        this.group = Math.min(depth / groups, (ofA == Element.XF32 ? 4 : 8) * (sparse ? 2 : 1));
        this.step = groups * group;
        this.reach = FusedSum.reach(arithmetic);
        this.saturates = saturates;
        this.a = new Factor(ofA, places(!sparse && shape.isHalved(ofA)));
        this.b = new Factor(ofB, places(shape.isHalved(ofB)));
        this.rowStarts = new int[lines];
        for (int line = 0; line < lines; line++) {
            rowStarts[line] = shape.rowStart(line, ofA);
        }
    }

    private int[] places(boolean halved) {
        int[] places = new int[shape.items() * LANES / RUN];
        for (int i = 0; i < places.length; i++) {
            int lane = i * RUN % LANES;
            int k = shape.depthOf(i * RUN / LANES, lane, halved);
            int term = step == group ? k : k / step * step + k % 2 * group + k % step / 2;
            places[i] = start(lane % lines) + term * RUN;
        }
        return places;
    }

    /** How many elements A has, and B. */
    int elements() {
        return depth * lines;
    }

    /** How many elements D has. */
    int results() {
        return lines * size;
    }

    /** Where the first term of a line is unpacked. */
    int start(int line) {
        return (line & -RUN) * depth + (line & RUN - 1);
    }

    /** The line of B that a line of A meets in a column of D. */
    int column(int line, int j) {
        return (line & -size) + j;
    }

    /** Which term of its line an unpacked element is. */
    int term(int place) {
        return place >> 4 & depth - 1;
    }

    /** The line of an unpacked element. */
    int line(int place) {
        return place >> Integer.numberOfTrailingZeros(depth) & -RUN | place & RUN - 1;
    }

    /** The lane that holds the scale of a term of a line. 32 terms share a scale. */
    int scaleLane(int line, int term) {
        return (term >> 5) * lines + line;
    }

    /** How A or B is unpacked. */
    static final class Factor {
        final Element element;
        final int items;
        private final int[] places;

        private Factor(Element element, int[] places) {
            this.element = element;
            this.items = places.length * RUN / LANES;
            this.places = places;
        }

        /** Where an item of a lane goes. */
        int place(int item, int lane) {
            return places[item * (LANES / RUN) + (lane >> 4)] + (lane & RUN - 1);
        }

        /** The register that holds an item's lowest bit. */
        int lowRegister(int item) {
            return item * element.bits >> 5;
        }

        /** The register that holds an item's highest bit. Only a 6-bit item can lie in two. */
        int highRegister(int item) {
            return (item + 1) * element.bits - 1 >> 5;
        }

        /** The shift of {@code high << shift | low >>> -shift}, which brings an item to the top of a word. */
        int shift(int item) {
            return -(item + 1) * element.bits & 31;
        }
    }
}
