package io.github.cdna4j;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.isa.Target;

/** An emulated GPU: its memory, and the threads that run its kernels. It runs one launch at a time. */
public final class Device implements AutoCloseable {
    private Device() {}

    /** Starts to describe a gfx942 or gfx950 device. */
    public static Builder builder(Target target) {
        return new Builder();
    }

    /** The GPU that is emulated. */
    public Target target() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** The memory that kernels reach. */
    public DeviceMemory memory() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Allocates zeroed bytes. Pages that are never written cost nothing. */
    public Buffer allocate(long bytes) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Allocates zeroed bytes, with the name by which faults will call them. */
    public Buffer allocate(long bytes, String name) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(byte[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(short[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(int[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(long[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(float[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(double[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Places a code object's code and variables in memory. Each call makes a fresh copy of the variables. */
    public LoadedModule load(CodeObject code) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Frees the device's buffers and modules, and ends its threads. */
    @Override
    public void close() {}

    /** The settings of a device. */
    public static final class Builder {
        private Builder() {}

        /** Sets the most threads that a launch uses, the caller's included. The default is one for each processor. */
        public Builder threads(int threads) {
            return this;
        }

        /** Sets the most wave instructions in one launch. The default is no limit. */
        public Builder instructionLimit(long instructions) {
            return this;
        }

        /** Supplies the device's memory. Only the launching thread uses it, unless it is {@link DeviceMemory#paged}. */
        public Builder memory(DeviceMemory memory) {
            return this;
        }

        /** Adds an observer of every launch. Observed workgroups run in order, on the launching thread. */
        public Builder observer(Observer observer) {
            return this;
        }

        /** Turns on the checkers, which fill {@link RunResult#findings()}. They are off by default. */
        public Builder checking(boolean checking) {
            return this;
        }

        /** Makes the device. */
        public Device build() {
            return new Device();
        }
    }
}
