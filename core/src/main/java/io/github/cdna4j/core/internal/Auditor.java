package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Observer;

/**
 * An observer that needs less than every event. While it is a group's only one, it may not hear of accesses outside LDS,
 * nor of the instructions that it has passed.
 */
public interface Auditor extends Observer {
    /**
     * Takes note of some {@linkplain Step#isQuiet quiet} steps at once, from a wave's next one, and returns how many. They
     * then run unobserved.
     */
    int pass(Wave wave, Step[] steps, int from);
}
