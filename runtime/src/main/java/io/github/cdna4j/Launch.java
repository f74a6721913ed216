package io.github.cdna4j;

import io.github.cdna4j.core.Observer;

/** One kernel, a grid and arguments. It can be run any number of times. Not thread-safe. */
public final class Launch {
    private Launch() {}

    /**
     * Sets the explicit arguments, in order. Each is a {@link Buffer}, a {@link Byte}, {@link Short}, {@link Integer},
     * {@link Long}, {@link Float}, {@link Double} or {@link Boolean}, or a {@code byte[]} that holds a struct. A null
     * pointer is {@code 0L}. Without metadata, each is placed at the next multiple of its size.
     *
     * @throws BadInputException if the count or a size differs from the metadata's
     */
    public Launch arguments(Object... values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /**
     * Places a value, of a type that {@link #arguments} takes, at a byte offset, whatever the metadata says. Bytes that
     * nothing is placed in are zero, or hold the hidden arguments.
     */
    public Launch argumentAt(int offset, Object value) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Sets the bytes of LDS that each workgroup has beyond the kernel's fixed size. */
    public Launch dynamicLds(int bytes) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Sets each lane's stack beyond the kernel's fixed scratch. The default is 4 KiB if the kernel uses one. */
    public Launch dynamicStack(int bytesPerLane) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Adds an observer. Observed workgroups run in order, on the launching thread. */
    public Launch observer(Observer observer) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Sets who hears how far a long run has come. */
    public Launch progress(Progress progress) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /**
     * Runs the whole grid.
     *
     * @throws KernelFaultException at a fault, at the instruction limit, or if the thread is interrupted
     * @throws BadInputException if the launch is incomplete or past a limit, or writes more than the heap holds
     */
    public RunResult run() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Hands the workgroups to a simulator, which steps them itself. Nothing is executed. */
    public Dispatch dispatch() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }
}
