package io.github.cdna4j.internal.report;

/** One value for each lane, as short a text as their pattern allows. */
final class LaneValues {
    private LaneValues() {}

    /** Such as {@code 0x2a}, {@code 0x100 + 4*lane} or {@code [3 0x1f 4]}. There is at least one lane. */
    static String text(long[] values, long lanes) {
        int first = Long.numberOfTrailingZeros(lanes);
        int last = Long.SIZE - 1 - Long.numberOfLeadingZeros(lanes);
        long step = first == last ? 0 : (values[last] - values[first]) / (last - first);
        boolean even = step == 0 || Long.bitCount(lanes) > 2;
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            even &= values[lane] == values[first] + step * (lane - first);
        }
        if (even) {
            String lane = first == 0 ? "lane" : "(lane - " + first + ")";
            String times = Math.abs(step) == 1 ? "" : Math.abs(step) + "*";
            return hex(values[first]) + (step == 0 ? "" : (step < 0 ? " - " : " + ") + times + lane);
        }
        StringBuilder list = new StringBuilder();
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            list.append(rest == lanes ? '[' : ' ').append(hex(values[Long.numberOfTrailingZeros(rest)]));
        }
        return list.append(']').toString();
    }

    /** A value below 10 reads the same in decimal, so it needs no prefix. */
    static String hex(long value) {
        return value >= 0 && value < 10 ? Long.toString(value) : "0x" + Long.toHexString(value);
    }
}
