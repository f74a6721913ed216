package io.github.cdna4j.flat.internal;

import org.jspecify.annotations.Nullable;

/**
 * How the components of a formatted buffer element lie in memory. The guide's names list the highest component first,
 * and the widths here begin with the lowest, which is X.
 */
final class DataFormat {
    /** By their codes. 0 and 15 are no formats. */
    private static final @Nullable DataFormat[] BY_CODE = {
        null,
        new DataFormat(8),
        new DataFormat(16),
        new DataFormat(8, 8),
        new DataFormat(32),
        new DataFormat(16, 16),
        new DataFormat(11, 11, 10),
        new DataFormat(10, 11, 11),
        new DataFormat(2, 10, 10, 10),
        new DataFormat(10, 10, 10, 2),
        new DataFormat(8, 8, 8, 8),
        new DataFormat(32, 32),
        new DataFormat(16, 16, 16, 16),
        new DataFormat(32, 32, 32),
        new DataFormat(32, 32, 32, 32),
        null
    };

    private final int[] widths;
    private final int[] starts;
    private final int bytes;

    private DataFormat(int... widths) {
        this.widths = widths;
        this.starts = new int[widths.length];
        int bits = 0;
        for (int component = 0; component < widths.length; component++) {
            starts[component] = bits;
            bits += widths[component];
        }
        this.bytes = bits / Byte.SIZE;
    }

    static @Nullable DataFormat of(int code) {
        return BY_CODE[code];
    }

    int bytes() {
        return bytes;
    }

    int components() {
        return widths.length;
    }

    int width(int component) {
        return widths[component];
    }

    /** Whether the components can be floats: of 32 or 16 bits, or the unsigned ones of 11 and 10. */
    boolean holdsFloats() {
        return widths[0] >= Short.SIZE || widths.length == 3;
    }

    /** A component's bits, from the element in a lane of the unconverted rows. */
    int extract(int[][] rows, int lane, int component) {
        return rowOf(rows, component)[lane] >>> starts[component] & -1 >>> -widths[component];
    }

    /** Replaces a component's bits. */
    void insert(int[][] rows, int lane, int component, int bits) {
        int[] row = rowOf(rows, component);
        int mask = -1 >>> -widths[component] << starts[component];
        row[lane] = row[lane] & ~mask | bits << starts[component] & mask;
    }

    private int[] rowOf(int[][] rows, int component) {
        return rows[Temporaries.UNCONVERTED + starts[component] / Integer.SIZE];
    }
}
