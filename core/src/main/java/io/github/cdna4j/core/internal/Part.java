package io.github.cdna4j.core.internal;

import org.jspecify.annotations.Nullable;

/**
 * One of the {@link Operation#parts()} of an instruction, which keeps the wave's {@link KnownRows} true around it.
 *
 * @param patterned the rows that must be known to run it on patterns, or null not to try
 * @param touched the rows that it reads or writes, or null if there are none
 */
record Part(
        Operation operation,
        Footprint footprint,
        @Nullable RowSet patterned,
        @Nullable RowSet touched) {
    static final Part NONE = of(Operation.NONE, new Footprint(RowSet.EMPTY, RowSet.EMPTY, null));

    static Part of(Operation operation, Footprint footprint) {
        RowSet touched = footprint.reads().union(footprint.writes());
        return new Part(operation, footprint, footprint.patterned(), touched.isEmpty() ? null : touched);
    }

    Part withoutPatterns() {
        return new Part(operation, footprint, null, touched);
    }

    /** Runs it on patterns and returns true, if that can be done. */
    boolean ranOnPatterns(Wave wave) {
        return patterned != null
                && wave.exec() == -1L
                && wave.known.knows(patterned)
                && operation.executeOnPatterns(wave);
    }

    void runOnLanes(Wave wave) {
        if (touched == null) {
            operation.execute(wave);
            return;
        }
        if (wave.known.lags(touched)) {
            wave.known.fillIn(wave.exec() == -1L ? footprint.reads() : touched);
        }
        operation.execute(wave);
        wave.known.overwritten(footprint.writes());
    }

    /** For a chain, in which the JIT keeps just one of the two ways. */
    void run(Wave wave) {
        if (patterned == null) {
            runOnLanes(wave);
        } else if (!ranOnPatterns(wave)) {
            fallBack(wave);
        }
    }

    /** A method of its own, so that the launcher can tell the JIT to leave it out of line. */
    private void fallBack(Wave wave) {
        runOnLanes(wave);
    }
}
