package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Wave;

/** How an instruction forms its addresses. */
public abstract class Addressing {
    /** Adds the accesses of some lanes, at least one, to a plan. Changes nothing but temporary rows. */
    protected abstract void resolve(Wave wave, long lanes, Plan plan);
}
