package io.github.cdna4j.internal.report;

/** Lane masks as text. */
public final class LaneText {
    private static final int MOST_RANGES = 4;

    private LaneText() {}

    /** Such as {@code lane 3} or {@code lanes 0-15, 32}; a scattered mask is given in hexadecimal. */
    public static String named(long lanes) {
        if (lanes == 0) {
            return "no lanes";
        }
        if (Long.bitCount(lanes & ~(lanes << 1)) > MOST_RANGES) {
            return "lanes 0x" + Long.toHexString(lanes);
        }
        StringBuilder text = new StringBuilder(Long.bitCount(lanes) == 1 ? "lane " : "lanes ");
        for (long rest = lanes; rest != 0; ) {
            int first = Long.numberOfTrailingZeros(rest);
            int length = Long.numberOfTrailingZeros(~(rest >>> first));
            text.append(rest == lanes ? "" : ", ").append(first);
            if (length > 1) {
                text.append('-').append(first + length - 1);
            }
            rest &= rest + Long.lowestOneBit(rest);
        }
        return text.toString();
    }
}
