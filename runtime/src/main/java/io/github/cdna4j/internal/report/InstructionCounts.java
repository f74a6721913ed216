package io.github.cdna4j.internal.report;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.internal.check.Unit;
import org.jspecify.annotations.Nullable;

/** What has been counted for one instruction. */
final class InstructionCounts {
    /** Cycles or cache lines, summed over accesses. */
    static final class Cost {
        long actual;
        long ideal;

        void add(int actualNow, int idealNow) {
            actual += actualNow;
            ideal += idealNow;
        }

        long excess() {
            return actual - ideal;
        }

        double ratio() {
            return (double) actual / ideal;
        }
    }

    final Site site;
    final Unit unit;
    final Cost lds = new Cost();
    final Cost global = new Cost();
    long executions;
    long activeLanes;
    int worstWays;

    /** The first time that it loaded anything to LDS. */
    @Nullable
    Landing landing;

    InstructionCounts(Site site) {
        this.site = site;
        this.unit = Unit.of(site.instruction().opcode());
    }
}
