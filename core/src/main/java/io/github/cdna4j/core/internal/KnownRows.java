package io.github.cdna4j.core.internal;

/**
 * What is known of a wave's VGPRs without looking at them. A <em>known</em> row is a base plus a {@link Pattern}, so an
 * instruction on such rows may compute one lane instead of 64. A <em>lagging</em> row's array has not been filled in
 * yet: it stands for its base and pattern if it is known, and for zero if not. Whoever reads an array settles it first.
 */
public final class KnownRows {
    private final int[][] rows;
    private final Pattern[] patterns = new Pattern[Wave.VECTOR_REGISTERS];
    private final int[] bases = new int[Wave.VECTOR_REGISTERS];

    // Fields rather than arrays, since every vector instruction tests and changes them.
    private long known0;
    private long known1;
    private long known2;
    private long known3;
    private long lagging0;
    private long lagging1;
    private long lagging2;
    private long lagging3;

    KnownRows(int[][] rows) {
        this.rows = rows;
    }

    /** Makes every row zero. */
    void reset() {
        known0 = known1 = known2 = known3 = 0;
        lagging0 = lagging1 = lagging2 = lagging3 = -1L;
    }

    /** The pattern of a known row. */
    public Pattern pattern(int row) {
        return patterns[row];
    }

    /** Lane 0 of a known row. */
    public int base(int row) {
        return bases[row];
    }

    /** Gives a row a value, without filling in its array. */
    public void set(int row, int base, Pattern pattern) {
        bases[row] = base;
        patterns[row] = pattern;
        long bit = 1L << row;
        if (row < 64) {
            known0 |= bit;
            lagging0 |= bit;
        } else if (row < 128) {
            known1 |= bit;
            lagging1 |= bit;
        } else if (row < 192) {
            known2 |= bit;
            lagging2 |= bit;
        } else {
            known3 |= bit;
            lagging3 |= bit;
        }
    }

    boolean knows(RowSet set) {
        long unknown = set.first() & ~known0;
        if ((unknown & lagging0) != 0) {
            unknown = noteZeros(unknown);
        }
        return (unknown | set.second() & ~known1 | set.third() & ~known2 | set.fourth() & ~known3) == 0;
    }

    /**
     * Makes known those of the first 64 rows that have never been written, and returns the rest. Compilers read such a
     * row as the high half of a pair when they need only the low half of the result.
     */
    private long noteZeros(long unknown) {
        for (long rest = unknown & lagging0; rest != 0; rest &= rest - 1) {
            set(Long.numberOfTrailingZeros(rest), 0, Pattern.UNIFORM);
        }
        return unknown & ~known0;
    }

    boolean lags(RowSet set) {
        return (set.first() & lagging0 | set.second() & lagging1 | set.third() & lagging2 | set.fourth() & lagging3)
                != 0;
    }

    /** Fills in the arrays of those rows that lag. */
    public void settle(RowSet set) {
        if (lags(set)) {
            fillIn(set);
        }
    }

    void fillIn(RowSet set) {
        for (int word = 0; word < 4; word++) {
            long rest = pick(word, set.first(), set.second(), set.third(), set.fourth())
                    & pick(word, lagging0, lagging1, lagging2, lagging3);
            for (; rest != 0; rest &= rest - 1) {
                int row = word << 6 | Long.numberOfTrailingZeros(rest);
                boolean known = (pick(word, known0, known1, known2, known3) >>> row & 1) != 0;
                (known ? patterns[row] : Pattern.UNIFORM).fill(rows[row], known ? bases[row] : 0);
            }
        }
        caughtUp(set);
    }

    private static long pick(int word, long first, long second, long third, long fourth) {
        return word < 2 ? (word == 0 ? first : second) : word == 2 ? third : fourth;
    }

    private void caughtUp(RowSet set) {
        lagging0 &= ~set.first();
        lagging1 &= ~set.second();
        lagging2 &= ~set.third();
        lagging3 &= ~set.fourth();
    }

    /** Notes that the arrays of these rows now hold their values, and that nothing more is known of them. */
    public void overwritten(RowSet set) {
        caughtUp(set);
        known0 &= ~set.first();
        known1 &= ~set.second();
        known2 &= ~set.third();
        known3 &= ~set.fourth();
    }

    /** Hands rows over to code that may read and write their arrays. */
    public void release(RowSet set) {
        settle(set);
        overwritten(set);
    }
}
