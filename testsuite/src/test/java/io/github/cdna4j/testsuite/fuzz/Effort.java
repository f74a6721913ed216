package io.github.cdna4j.testsuite.fuzz;

/** How long the seeded tests search, and where. */
final class Effort {
    /** Multiplies the number of rounds. */
    static final int FACTOR = Integer.getInteger("fuzz.factor", 1);

    static final long SEED = Long.getLong("fuzz.seed", 1);

    private Effort() {}
}
