package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.Workspace;

/** The accesses that the running instruction is about to make. Most instructions make one. */
public final class Plan {
    /** For each of four dwords, the lanes inside a buffer's range and those outside. */
    private static final int MOST_ACCESSES = 8;

    private static final Workspace.Slot<Plan> SLOT = new Workspace.Slot<>() {
        @Override
        protected Plan create() {
            return new Plan();
        }
    };

    final Access[] accesses = new Access[MOST_ACCESSES];
    final Packing packing = new Packing();
    final Span span = new Span(LANES);
    int count;

    private Plan() {
        for (int i = 0; i < accesses.length; i++) {
            accesses[i] = new Access();
        }
    }

    /** The wave's plan, emptied. */
    static Plan begin(Wave wave) {
        Plan plan = wave.workspace.get(SLOT);
        plan.count = 0;
        return plan;
    }

    Access addGlobal(long lanes, long base, int lowRow, int bias) {
        return add(Access.GLOBAL, lanes, base, lowRow, bias);
    }

    /** Adds lanes whose addresses are 64 bits in two rows, plus a base. */
    Access addGlobalPairs(Wave wave, long lanes, long base, int lowRow) {
        int[] high = wave.rows[lowRow + 1];
        int first = Rows.first(lanes);
        if (Rows.steps(wave, high, first, Rows.end(lanes), 0)
                || Rows.holding(wave, high, lanes, high[first]) == lanes) {
            return addGlobal(lanes, base + ((long) high[first] << 32), lowRow, 0);
        }
        Access access = addGlobal(lanes, base, lowRow, 0);
        access.highRow = lowRow + 1;
        return access;
    }

    public void addLds(long lanes, int row, int bias) {
        add(Access.LDS, lanes, 0, row, bias);
    }

    void addScratch(long lanes, int row, int bias) {
        add(Access.SCRATCH, lanes, 0, row, bias);
    }

    Access addNowhere(long lanes) {
        return add(Access.NOWHERE, lanes, 0, Access.NO_ROW, 0);
    }

    private Access add(int space, long lanes, long base, int lowRow, int bias) {
        Access access = accesses[count++];
        access.space = space;
        access.lanes = lanes;
        access.base = base;
        access.lowRow = lowRow;
        access.bias = bias;
        access.highRow = Access.NO_ROW;
        access.dword = Access.WHOLE;
        return access;
    }
}
