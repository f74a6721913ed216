package io.github.cdna4j.core.internal;

/** Takes one routine's vector form through the JIT, a little at a time, until it is measured to be the faster. */
final class Trial {
    private static final int ROUNDS = 16;
    private static final int KNOCKS = 1000;

    /** Visits that rehearse in full, so that the JIT has its profile before the knocks make the routine hot. */
    private static final int PROFILING_VISITS = 4;

    /** Between looks at the vector form's speed. Each runs the Vector API's slow fallbacks, which must not get hot. */
    private static final int VISITS_PER_PROBE = 4;

    /** The same for a routine that only rehearsals can make hot. */
    private static final int HEATING_VISITS = 400;

    /** Then the vector form is taken to be slower for good, as it is on a JVM without C2. */
    private static final int MOST_VISITS = 10_000;

    /** A plain loop that C2 has vectorised may tie in rehearsal, but not under a ragged EXEC. */
    private static final double TOLERANCE = 1.25;

    /** Between full rehearsals of a routine that waits for the compiler. */
    private static final int QUIET_VISITS = 64;

    /** An ordinary round: the first few are those that take the rare branches. */
    private static final int PROBE_ROUND = ROUNDS - 1;

    final VectorTier tier;
    private int visits;
    private int nextContest;

    Trial(VectorTier tier) {
        this.tier = tier;
    }

    /** Does a little work, and returns whether the trial is over. */
    boolean advance() {
        boolean knocks = tier.knock();
        for (int i = 0; knocks && i < KNOCKS; i++) {
            tier.knock();
        }
        visits++;
        boolean rehearses = visits <= (knocks ? PROFILING_VISITS : HEATING_VISITS) || visits % QUIET_VISITS == 0;
        if (visits < nextContest || visits % VISITS_PER_PROBE != 0 || !looksCompiled()) {
            if (rehearses) {
                time(true, 0, ROUNDS);
            }
        } else if (vectorWins()) {
            tier.setReady(true);
            return true;
        } else {
            // Either form may only have been between two tiers of the JIT, so there is always another contest.
            nextContest = visits + 1 + visits / 8;
        }
        return visits > MOST_VISITS;
    }

    private boolean looksCompiled() {
        return time(true, PROBE_ROUND, 1) < 2 * time(false, PROBE_ROUND, 1);
    }

    /** The best of three, so that a descheduled plain run does not make slow vector code look good. */
    private boolean vectorWins() {
        long vector = time(true, 0, 4 * ROUNDS);
        for (int attempt = 0; attempt < 3; attempt++) {
            if (time(false, 0, 4 * ROUNDS) * TOLERANCE <= vector) {
                return false;
            }
        }
        return true;
    }

    private long time(boolean vector, int firstRound, int rounds) {
        long start = System.nanoTime();
        for (int round = firstRound; round < firstRound + rounds; round++) {
            tier.rehearse(vector, round);
        }
        return System.nanoTime() - start;
    }
}
