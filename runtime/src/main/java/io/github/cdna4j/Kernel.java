package io.github.cdna4j;

/** A kernel of a {@link LoadedModule}. */
public final class Kernel {
    private Kernel() {}

    /** Its name, arguments and resources. */
    public KernelInfo info() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Starts to describe a run over a grid. */
    public Launch launch(Grid grid) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }
}
