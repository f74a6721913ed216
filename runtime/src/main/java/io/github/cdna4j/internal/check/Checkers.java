package io.github.cdna4j.internal.check;

import io.github.cdna4j.Finding;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.internal.Program;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** All the checkers, for one dispatch or fixture. */
public final class Checkers {
    private final Histories histories;
    private final List<Tally> tallies = new ArrayList<>();

    public Checkers() {
        this(new Histories(null));
    }

    private Checkers(Histories histories) {
        this.histories = histories;
    }

    /**
     * Counts wait states only within basic blocks, given by the dwords at which they start. LLVM counts none across
     * calls, and where paths join it sometimes inserts fewer than the shortest needs.
     */
    public static Checkers forCompiledCode(BitSet blockStarts) {
        return new Checkers(new Histories(blockStarts));
    }

    /** Whether no run from an entry point can have a finding, if so many visits to instructions show that. */
    public boolean cannotFindAny(Program program, long entry, long budget) {
        return new Proof(program, histories, budget).holdsFrom(entry);
    }

    /** An observer for one {@code Group}, which may run many workgroups in turn. Thread-safe. */
    public synchronized Observer newObserver() {
        Tally tally = new Tally();
        tallies.add(tally);
        return new GroupObserver(histories, tally);
    }

    /** What all the observers have found, by code offset. Not to be called while a workgroup runs. */
    public synchronized List<Finding> findings() {
        List<Finding> findings = Tally.merge(tallies);
        if (findings.size() > 1) {
            findings.sort(
                    Comparator.comparingLong((Finding finding) -> finding.at().codeOffset())
                            .thenComparing(Finding::kind));
        }
        return List.copyOf(findings);
    }
}
