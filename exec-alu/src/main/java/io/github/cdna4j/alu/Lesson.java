package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.gang.GangSource;
import io.github.cdna4j.core.internal.gang.LaneMask;
import io.github.cdna4j.core.internal.gang.Pattern;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What one run of a lane loop on known sources has shown: the patterns of its results, and for which other bases of the
 * sources they will be the same.
 */
final class Lesson {
    /** Uniform sources give uniform results. */
    static final Lesson UNIFORM = new Lesson(
            "", new Pattern[0], new int[0], 0, new Pattern[] {Pattern.UNIFORM, Pattern.UNIFORM}, 0, new long[1]);

    /** Why the patterns will be the same. */
    final Linearity linearity;

    /** Those of the sources. */
    final Pattern[] patterns;

    final Pattern low;
    final Pattern high;

    /** By wave, if they differ between lanes and so hold only for the same bases. */
    final long @Nullable [] flags;

    private final int[] bases;

    /** The bits of each base that must not change. */
    private final int[] fixed;

    /** The mask operand, 0 or -1, which must be the same. */
    private final long mask;

    /** Between the low dwords of two sources that are compared. */
    private Gap gap = Gap.NONE;

    /** Draws the lesson from sources, the two dwords of the result and the first lane of the low one, and the flags. */
    Lesson(String name, Pattern[] patterns, int[] bases, long mask, Pattern[] results, int lowBase, long[] flags) {
        this.patterns = patterns;
        this.bases = bases.clone();
        this.mask = mask;
        this.low = results[0];
        this.high = results[1];
        this.flags = isUniform(flags) ? null : flags;
        this.fixed = new int[bases.length];
        this.linearity = this.flags == null ? fix(name, lowBase) : Linearity.NONE;
        if (linearity == Linearity.NONE) {
            Arrays.fill(fixed, -1);
        }
    }

    /** Whether the sources have this lesson's patterns, and bases to which it may extend. */
    boolean matches(GangSource[] sources, long otherMask, LaneMask active) {
        for (int i = 0; i < sources.length; i++) {
            if (!sources[i].follows(patterns[i], active) || ((sources[i].base ^ bases[i]) & fixed[i]) != 0) {
                return false;
            }
        }
        return mask == otherMask;
    }

    private static boolean isUniform(long[] flags) {
        for (long lanes : flags) {
            if (lanes != -(flags[0] & 1)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the premises that depend on the order of lanes hold for some bases, which give a low dword. */
    boolean holds(Linearity kind, int[] at, int lowBase) {
        return switch (kind) {
            case NONE, MODULAR, BITWISE -> true;
            case SHORT_PRODUCT -> isShort(patterns[0], at[0]) && isShort(patterns[1], at[1]);
            case SCALED, MONOTONE -> keepsOrder(at);
            // The high dword stays uniform only if the low one does not wrap.
            case WIDE -> keepsOrder(at) && low.keepsOrderFrom(lowBase);
            case COMPARISON -> keepsOrder(at) && side(at) != 0;
            case CHOICE -> keepsOrder(at) && side(at) != 0 && side(at) == side(bases);
        };
    }

    private static boolean isShort(Pattern pattern, int base) {
        return pattern == Pattern.UNIFORM || (long) base + pattern.least >= 0 && (long) base + pattern.most < 1 << 23;
    }

    private int side(int[] at) {
        return gap.side(at[0], at[at.length / 2]);
    }

    private boolean keepsOrder(int[] at) {
        for (int i = 0; i < patterns.length; i++) {
            if (!patterns[i].keepsOrderFrom(at[i])) {
                return false;
            }
        }
        return true;
    }

    /** One bit for each source whose lanes differ. */
    private int varying() {
        int sources = 0;
        for (int i = 0; i < patterns.length; i++) {
            sources |= patterns[i] == Pattern.UNIFORM ? 0 : 1 << i;
        }
        return sources;
    }

    /** Marks the bits that must not move, and returns the definition's linearity if its premises hold here. */
    private Linearity fix(String name, int lowBase) {
        int varying = varying();
        int factor = Linearity.multiplies(name) && (varying & 3) != 0 ? varying & 1 : Linearity.countOf(name);
        if (factor >= 0) {
            if (patterns[factor] != Pattern.UNIFORM) {
                return Linearity.NONE;
            }
            fixed[factor] = -1;
        }
        Linearity kind = Linearity.of(name);
        if (kind == Linearity.SCALED && low == Pattern.UNIFORM) {
            kind = Linearity.MONOTONE;
        }
        switch (kind) {
            case BITWISE -> fixLowBits(factor);
            case SCALED -> fixed[1] = ~(-1 << bases[factor]);
            case COMPARISON -> gap = Gap.between(patterns[0], patterns[patterns.length / 2]);
            case CHOICE -> {
                gap = Gap.between(patterns[0], patterns[1]);
                // With the signs fixed, so is the way in which the signed order follows from the unsigned.
                Arrays.fill(fixed, Integer.MIN_VALUE);
            }
            default -> {}
        }
        boolean applies = switch (kind) {
            case WIDE -> high == Pattern.UNIFORM;
            case MONOTONE -> Integer.bitCount(varying) == 1;
            case COMPARISON -> patterns.length == 2 || (varying & 0b1010) == 0;
            default -> true;
        };
        return applies && holds(kind, bases, lowBase) ? kind : Linearity.NONE;
    }

    /** If there is a count, it shifts source 0 to the left. */
    private void fixLowBits(int count) {
        int shift = count < 0 ? 0 : bases[count];
        int differing = 0;
        for (int i = 0; i < patterns.length; i++) {
            differing |= differingBits(patterns[i], bases[i]) << (i == 0 ? shift : 0);
        }
        int lowBits = upToHighest(differing);
        if (patterns.length == 2 && Integer.bitCount(varying()) == 1) {
            // Where a constant is all zeros or all ones, the other source is kept, inverted or dropped, carries and
            // all.
            int constant = varying() & 1;
            int mixedBits = upToHighest(bases[constant] ^ bases[constant] >> 31);
            if (Integer.compareUnsigned(mixedBits, lowBits) < 0) {
                fixed[constant] = -1;
                lowBits = mixedBits;
            }
        }
        for (int i = 0; i < patterns.length; i++) {
            fixed[i] |= lowBits >>> (i == 0 ? shift : 0);
        }
    }

    private static int differingBits(Pattern pattern, int base) {
        int[] deltas = pattern.deltas;
        int differing = 0;
        for (int lane = pattern == Pattern.UNIFORM ? deltas.length : 0; lane < deltas.length; lane++) {
            differing |= base ^ base + deltas[lane];
        }
        return differing;
    }

    private static int upToHighest(int bits) {
        return bits == 0 ? 0 : -1 >>> Integer.numberOfLeadingZeros(bits);
    }
}
