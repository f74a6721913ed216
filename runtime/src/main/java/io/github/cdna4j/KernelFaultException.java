package io.github.cdna4j;

import io.github.cdna4j.core.Fault;

/** A run that stopped at a fault, at its instruction limit or on interruption. The device stays usable. */
public final class KernelFaultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Fault fault;
    private final transient RunResult result;

    KernelFaultException(Fault fault, RunResult result) {
        super(fault.toString());
        this.fault = fault;
        this.result = result;
    }

    /** Where and why the run stopped. */
    public Fault fault() {
        return fault;
    }

    /** What the run had done until then. */
    public RunResult result() {
        return result;
    }
}
