package io.github.cdna4j.core.internal;

/**
 * One of the {@link Operation#parts()} of an instruction, which keeps the wave's {@link KnownRows} true around it.
 *
 * @param touched the rows that it reads or writes
 */
record Part(Operation operation, Footprint footprint, RowSet touched, boolean touchesRows) {
    static final Part NONE = of(Operation.NONE, new Footprint(RowSet.EMPTY, RowSet.EMPTY, null));

    static Part of(Operation operation, Footprint footprint) {
        RowSet touched = footprint.reads().union(footprint.writes());
        boolean any = (touched.first() | touched.second() | touched.third() | touched.fourth()) != 0;
        return new Part(operation, footprint, touched, any);
    }

    /** Whether it could run on patterns, and has. */
    boolean ranOnPatterns(Wave wave) {
        RowSet needed = footprint.patterned();
        return needed != null && wave.exec() == -1L && wave.known.knows(needed) && operation.executeOnPatterns(wave);
    }

    void beforeExecute(Wave wave) {
        if (touchesRows && wave.known.lags(touched)) {
            wave.known.settle(wave.exec() == -1L ? footprint.reads() : touched);
        }
    }

    void afterExecute(Wave wave) {
        if (touchesRows) {
            wave.known.overwritten(footprint.writes());
        }
    }

    void run(Wave wave) {
        if (!ranOnPatterns(wave)) {
            beforeExecute(wave);
            operation.execute(wave);
            afterExecute(wave);
        }
    }
}
