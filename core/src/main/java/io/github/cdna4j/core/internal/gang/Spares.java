package io.github.cdna4j.core.internal.gang;

import java.util.Arrays;

/** Arrays of a gang's width that no row holds. The last one given is the first taken, since the cache still has it. */
public final class Spares {
    private final int lanes;
    private int[][] stack = new int[16][];
    private int count;

    Spares(int lanes) {
        this.lanes = lanes;
    }

    /** An array with anything in it. */
    public int[] take() {
        return count == 0 ? new int[lanes] : stack[--count];
    }

    public void give(int[] array) {
        if (count == stack.length) {
            stack = Arrays.copyOf(stack, 2 * count);
        }
        stack[count++] = array;
    }
}
