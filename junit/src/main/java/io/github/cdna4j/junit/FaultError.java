package io.github.cdna4j.junit;

import io.github.cdna4j.core.Fault;

/** Fails a test whose wavefront faulted. */
final class FaultError extends AssertionError {
    private static final long serialVersionUID = 1;

    final transient Fault fault;

    FaultError(String source, Fault fault) {
        super(source + fault);
        this.fault = fault;
    }
}
