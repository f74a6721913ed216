package io.github.cdna4j;

import java.util.List;

/** A code object in a device's memory. A name that it lacks gets a {@link BadInputException} with those it has. */
public final class LoadedModule implements AutoCloseable {
    private LoadedModule() {}

    /** A kernel, by its symbol. */
    public Kernel kernel(String name) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** The kernel of a module that has exactly one. */
    public Kernel onlyKernel() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** The memory of a global variable ({@code __device__} or {@code __constant__}), by its symbol. */
    public Buffer variable(String name) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** The symbols of the global variables. */
    public List<String> variableNames() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Frees the module's memory. */
    @Override
    public void close() {}
}
