package io.github.cdna4j;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.internal.dispatch.Allocations.Allocation;
import io.github.cdna4j.internal.dispatch.Engine;
import io.github.cdna4j.isa.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An emulated GPU: its memory, and the threads that run its kernels. Thread-safe: it runs one launch at a time. */
public final class Device implements AutoCloseable {
    /** More would only cost memory. */
    private static final int MAX_THREADS = 1024;

    final Engine engine;
    final List<Observer> observers;
    final @Nullable Consumer<RunResult> afterRun;

    private final Target target;
    private final AtomicLong unnamedBuffers = new AtomicLong();

    private Device(Builder settings) {
        DeviceMemory memory = settings.memory != null ? settings.memory : DeviceMemory.paged();
        int threads =
                settings.threads > 0 ? settings.threads : Runtime.getRuntime().availableProcessors();
        this.target = settings.target;
        this.observers = List.copyOf(settings.observers);
        this.afterRun = settings.afterRun;
        this.engine = new Engine(memory, Math.min(threads, MAX_THREADS), settings.instructionLimit, settings.checking);
    }

    /** Starts to describe a gfx942 or gfx950 device. */
    public static Builder builder(Target target) {
        if (!target.isCdna()) {
            throw new BadInputException("whole kernels run on gfx942 and gfx950 only, not on " + target);
        }
        return new Builder(target);
    }

    /** The GPU that is emulated. */
    public Target target() {
        return target;
    }

    /** The memory that kernels reach. */
    public DeviceMemory memory() {
        return engine.allocations.memory;
    }

    /** Allocates zeroed bytes. Pages that are never written cost nothing. */
    public Buffer allocate(long bytes) {
        return allocate(bytes, "buffer ".concat(Long.toString(unnamedBuffers.getAndIncrement())));
    }

    /** Allocates zeroed bytes, with the name by which faults will call them. */
    public Buffer allocate(long bytes, String name) {
        Allocation allocation = engine.allocations.allocate(bytes, name);
        return new Buffer(engine.allocations, allocation, allocation.address, bytes, true);
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(byte[] values) {
        return allocate((long) Byte.BYTES * values.length).write(values);
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(short[] values) {
        return allocate((long) Short.BYTES * values.length).write(values);
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(int[] values) {
        return allocate((long) Integer.BYTES * values.length).write(values);
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(long[] values) {
        return allocate((long) Long.BYTES * values.length).write(values);
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(float[] values) {
        return allocate((long) Float.BYTES * values.length).write(values);
    }

    /** Allocates a buffer that holds a copy of the values. */
    public Buffer upload(double[] values) {
        return allocate((long) Double.BYTES * values.length).write(values);
    }

    /**
     * Places a code object's code and variables in memory, and runs their constructors. Each call makes a fresh copy.
     *
     * @throws BadInputException if it has no code for this device, or needs symbols that it does not define
     * @throws KernelFaultException if a constructor faults
     */
    public LoadedModule load(CodeObject code) {
        return new LoadedModule(this, code);
    }

    /** Frees the device's buffers and modules, and ends its threads. */
    @Override
    public void close() {
        engine.close();
    }

    /** The settings of a device. */
    public static final class Builder {
        private final Target target;
        private final List<Observer> observers = new ArrayList<>();
        private int threads;
        private long instructionLimit = Long.MAX_VALUE;
        private @Nullable DeviceMemory memory;
        private boolean checking;
        private @Nullable Consumer<RunResult> afterRun;

        private Builder(Target target) {
            this.target = target;
        }

        /** Sets the most threads that a launch uses, the caller's included. The default is one for each processor. */
        public Builder threads(int threads) {
            if (threads < 1) {
                throw new BadInputException("a device needs at least 1 thread, not " + threads);
            }
            this.threads = threads;
            return this;
        }

        /** Sets the most wave instructions in one launch. The default is no limit. */
        public Builder instructionLimit(long instructions) {
            if (instructions < 1) {
                throw new BadInputException("the instruction limit must be at least 1, not " + instructions);
            }
            this.instructionLimit = instructions;
            return this;
        }

        /** Supplies the device's memory. Only the launching thread uses it, unless it is {@link DeviceMemory#paged}. */
        public Builder memory(DeviceMemory memory) {
            this.memory = memory;
            return this;
        }

        /** Adds an observer of every launch. Observed workgroups run in order, on the launching thread. */
        public Builder observer(Observer observer) {
            observers.add(observer);
            return this;
        }

        /** Turns on the checkers, which fill {@link RunResult#findings()}. They are off by default. */
        public Builder checking(boolean checking) {
            this.checking = checking;
            return this;
        }

        /** Sets who is given the result of each {@link Launch#run} that does not fault. What it throws passes through. */
        public Builder afterRun(Consumer<RunResult> listener) {
            this.afterRun = listener;
            return this;
        }

        /** Makes the device. */
        public Device build() {
            return new Device(this);
        }
    }
}
