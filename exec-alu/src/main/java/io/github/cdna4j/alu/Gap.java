package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.gang.Pattern;

/** How far the lanes of one pattern lie above those of another, at the least and at the most. */
record Gap(long least, long most) {
    static final Gap NONE = new Gap(0, 0);

    static Gap between(Pattern upper, Pattern lower) {
        if (upper == Pattern.UNIFORM || lower == Pattern.UNIFORM) {
            return new Gap((long) upper.least - lower.most, (long) upper.most - lower.least);
        }
        long least = 0;
        long most = 0;
        for (int lane = 0; lane < upper.deltas.length; lane++) {
            long gap = (long) upper.deltas[lane] - lower.deltas[lane];
            least = Math.min(least, gap);
            most = Math.max(most, gap);
        }
        return new Gap(least, most);
    }

    /** From unsigned bases at which no lane wraps: 1 if the first is the greater in all lanes, -1 if the lesser, or 0. */
    int side(int upperBase, int lowerBase) {
        long gap = Integer.toUnsignedLong(upperBase) - Integer.toUnsignedLong(lowerBase);
        return gap + least > 0 ? 1 : gap + most < 0 ? -1 : 0;
    }
}
