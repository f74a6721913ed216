package io.github.cdna4j;

import io.github.cdna4j.core.Observer;

/** Writes each instruction with what it changed. Not thread-safe. */
public final class Tracer implements Observer {
    /** Writes to {@code out}, which the caller flushes. A failure to write is an {@code UncheckedIOException}. */
    public Tracer(Appendable out) {}
}
