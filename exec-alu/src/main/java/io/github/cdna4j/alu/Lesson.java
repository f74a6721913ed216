package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Pattern;

/**
 * What one run of a lane loop on known rows has shown: the patterns of its results, and for which other bases of the
 * sources they will be the same. Immutable.
 *
 * @param linearity why they will be the same
 * @param mask the mask operand, which must be the same
 * @param flags the flags, if they differ between lanes and so hold only for the same bases; else 0
 */
record Lesson(
        Linearity linearity,
        Source source0,
        Source source1,
        Source source2,
        Source source3,
        Source source4,
        long mask,
        Pattern low,
        Pattern high,
        long flags) {
    static final int MOST_SOURCES = 5;

    /**
     * A source as it was.
     *
     * @param fixed the bits of the base that must not change
     */
    record Source(Pattern pattern, int base, int fixed) {
        boolean matches(Pattern otherPattern, int otherBase) {
            return pattern == otherPattern && ((base ^ otherBase) & fixed) == 0;
        }
    }

    /** Draws the lesson from sources, padded to {@link #MOST_SOURCES} with uniform ones, and the results they gave. */
    static Lesson draw(String name, Pattern[] patterns, int[] bases, long mask, Pattern low, Pattern high, long flags) {
        int[] fixed = new int[MOST_SOURCES];
        Linearity linearity = Linearity.NONE;
        if (isUniform(mask) && isUniform(flags)) {
            linearity = varying(patterns) == 0 ? Linearity.MODULAR : fix(name, patterns, bases, low, high, fixed);
        }
        Source[] sources = new Source[MOST_SOURCES];
        for (int i = 0; i < MOST_SOURCES; i++) {
            sources[i] = new Source(patterns[i], bases[i], linearity == Linearity.NONE ? -1 : fixed[i]);
        }
        long own = isUniform(flags) ? 0 : flags;
        return new Lesson(linearity, sources[0], sources[1], sources[2], sources[3], sources[4], mask, low, high, own);
    }

    private static boolean isUniform(long lanes) {
        return lanes == 0 || lanes == -1L;
    }

    /** One bit for each source whose lanes differ. */
    private static int varying(Pattern[] patterns) {
        int sources = 0;
        for (int i = 0; i < MOST_SOURCES; i++) {
            sources |= patterns[i] == Pattern.UNIFORM ? 0 : 1 << i;
        }
        return sources;
    }

    /** Marks the bits that must not move, and returns the definition's linearity if its premises hold here. */
    private static Linearity fix(String name, Pattern[] patterns, int[] bases, Pattern low, Pattern high, int[] fixed) {
        int varying = varying(patterns);
        int factor = Linearity.countOf(name);
        if (Linearity.multiplies(name) && (varying & 3) != 0) {
            factor = varying & 1;
        }
        if (factor >= 0) {
            if (patterns[factor] != Pattern.UNIFORM) {
                return Linearity.NONE;
            }
            fixed[factor] = -1;
        }
        Linearity linearity = Linearity.of(name);
        boolean holds = switch (linearity) {
            case NONE, MODULAR -> true;
            case WIDE -> high == Pattern.UNIFORM && keepOrder(patterns, bases);
            case MONOTONE -> low == Pattern.UNIFORM && Integer.bitCount(varying) == 1 && keepOrder(patterns, bases);
            case BITWISE -> fixLowBits(patterns, bases, factor, fixed);
        };
        return holds ? linearity : Linearity.NONE;
    }

    private static boolean keepOrder(Pattern[] patterns, int[] bases) {
        for (int i = 0; i < MOST_SOURCES; i++) {
            if (!patterns[i].keepsOrderFrom(bases[i])) {
                return false;
            }
        }
        return true;
    }

    /** If there is a count, it shifts source 0 to the left. */
    private static boolean fixLowBits(Pattern[] patterns, int[] bases, int count, int[] fixed) {
        int differing = 0;
        for (int i = 0; i < MOST_SOURCES; i++) {
            for (int delta : patterns[i].deltas) {
                differing |= bases[i] ^ bases[i] + delta;
            }
        }
        int lowBits = -1 >>> Integer.numberOfLeadingZeros(differing);
        for (int i = 0; i < MOST_SOURCES; i++) {
            fixed[i] |= i == 0 && count >= 0 ? lowBits >>> bases[count] : lowBits;
        }
        return count < 0 || patterns[0] == Pattern.UNIFORM;
    }
}
