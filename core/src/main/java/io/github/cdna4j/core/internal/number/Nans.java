package io.github.cdna4j.core.internal.number;

import io.github.cdna4j.core.internal.Rare;

/**
 * The NaN that arithmetic returns: the first NaN operand, quieted, or else the default NaN. Java leaves these bits
 * open, and they change with the JIT tier. The choice is carried as the bits of a double, whatever the operands' types.
 */
public final class Nans {
    /** What an invalid operation gives; as a float, 0xffc00000. */
    public static final long DEFAULT = 0xfff8_0000_0000_0000L;

    private static final long QUIET_NAN = 0x7ff8_0000_0000_0000L;
    private static final int EXTRA_BITS = 29;

    private Nans() {}

    /** This float, quieted, if it is a NaN; otherwise the choice among the operands that follow it. */
    @Rare
    public static long prefer(int floatBits, long otherwise) {
        if ((floatBits & 0x7fff_ffff) <= 0x7f80_0000) {
            return otherwise;
        }
        return floatBits & Long.MIN_VALUE | QUIET_NAN | (floatBits & 0x7f_ffffL) << EXTRA_BITS;
    }

    /** This double, quieted, if it is a NaN; otherwise the choice among the operands that follow it. */
    @Rare
    public static long prefer(long doubleBits, long otherwise) {
        return (doubleBits & Long.MAX_VALUE) > 0x7ff0_0000_0000_0000L ? doubleBits | QUIET_NAN : otherwise;
    }

    /** The bits of a choice as a double. */
    @Rare
    public static long toDoubleBits(long nan) {
        return nan;
    }

    /** The bits of a choice as a float. */
    @Rare
    public static int toFloatBits(long nan) {
        return (int) (nan >>> 32) & 0x8000_0000 | 0x7f80_0000 | (int) (nan >>> EXTRA_BITS) & 0x7f_ffff;
    }
}
