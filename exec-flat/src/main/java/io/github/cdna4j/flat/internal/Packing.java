package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Wave;

/** Copies of a wave's rows with the active lanes moved together, so that loops over a range serve any EXEC. */
final class Packing {
    /** Numbered as the wave's rows are, and made when first packed. */
    final int[][] rows = new int[Wave.FIRST_TEMPORARY + Wave.TEMPORARY_ROWS][];

    private final int[] laneNumbers = new int[LANES];

    void pack(Wave wave, Access access, Transfer transfer) {
        if (access.lowRow != Access.NO_ROW) {
            Rows.pack(wave.rows[access.lowRow], access.lanes, row(access.lowRow));
        }
        for (int input : transfer.inputs) {
            Rows.pack(wave.rows[input], access.lanes, row(input));
        }
        for (int output : transfer.outputs) {
            row(output);
        }
    }

    void unpack(Wave wave, Access access, Transfer transfer) {
        for (int output : transfer.outputs) {
            Rows.unpack(rows[output], access.lanes, wave.rows[output]);
        }
    }

    /** The lane that each packed place stands for. */
    int[] laneNumbers(long lanes) {
        Rows.pack(Rows.LANE_NUMBERS, lanes, laneNumbers);
        return laneNumbers;
    }

    private int[] row(int index) {
        if (rows[index] == null) {
            rows[index] = new int[LANES];
        }
        return rows[index];
    }
}
