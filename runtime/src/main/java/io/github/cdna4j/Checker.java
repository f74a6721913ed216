package io.github.cdna4j;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.internal.check.Checkers;
import java.util.List;

/**
 * The checkers, for a host that runs or steps workgroups of its own. Give each workgroup a {@link #newObserver()}
 * before its first instruction, and then read the {@link #findings()}.
 */
public final class Checker {
    private final Checkers checkers = new Checkers();

    /** Starts with no findings. */
    public Checker() {}

    /** An observer for one workgroup. Different observers may be called from different threads. */
    public Observer newObserver() {
        return checkers.newObserver();
    }

    /** What has been found so far, in the order of the code. Call it while no observed workgroup is running. */
    public List<Finding> findings() {
        return checkers.findings();
    }
}
