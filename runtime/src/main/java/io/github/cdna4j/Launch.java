package io.github.cdna4j;

import io.github.cdna4j.KernelInfo.Argument;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.internal.dispatch.Engine;
import io.github.cdna4j.internal.dispatch.LoadedImage;
import io.github.cdna4j.internal.dispatch.Request;
import io.github.cdna4j.internal.loader.KernelCode;
import io.github.cdna4j.internal.loader.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One kernel, a grid and arguments. It can be run any number of times. Not thread-safe. */
public final class Launch {
    private final Device device;
    private final Request request;

    /** Those among the arguments, by offset. */
    private final Map<Integer, Buffer> buffers = new HashMap<>();

    private boolean hasArguments;

    Launch(Device device, KernelCode kernel, LoadedImage image, Grid grid) {
        this.device = device;
        this.request = new Request(kernel, image, grid.geometry());
    }

    /**
     * Sets the explicit arguments, in order. Each is a {@link Buffer}, a {@link Byte}, {@link Short}, {@link Integer},
     * {@link Long}, {@link Float}, {@link Double} or {@link Boolean}, or a {@code byte[]} that holds a struct. A null
     * pointer is {@code 0L}. Without metadata, each is placed at its natural alignment, of at most 8.
     *
     * @throws BadInputException if the count or a size differs from the metadata's
     */
    public Launch arguments(Object... values) {
        KernelInfo info = request.kernel.info;
        if (info.hasMetadata()) {
            checkCount(values.length);
        }
        List<Request.Value> placed = new ArrayList<>();
        int end = 0;
        for (int i = 0; i < values.length; i++) {
            byte[] bytes = ArgumentBytes.of(values[i]);
            int alignment = Integer.lowestOneBit(bytes.length | Long.BYTES);
            int offset =
                    info.hasMetadata() ? checkedOffset(i, values[i], bytes.length) : end + alignment - 1 & -alignment;
            placed.add(new Request.Value(offset, bytes));
            end = offset + bytes.length;
        }
        request.arguments.clear();
        buffers.clear();
        for (int i = 0; i < values.length; i++) {
            place(placed.get(i), values[i]);
        }
        request.trustsMetadata = true;
        hasArguments = true;
        return this;
    }

    private void checkCount(int given) {
        List<Argument> expected = request.kernel.info.arguments();
        if (given != expected.size()) {
            List<String> descriptions = new ArrayList<>();
            for (Argument argument : expected) {
                descriptions.add(described(argument));
            }
            throw request.refusal(
                    "takes " + expected.size() + " arguments, not " + given + ": " + Names.listed(descriptions));
        }
    }

    private int checkedOffset(int index, Object value, int size) {
        Argument expected = request.kernel.info.arguments().get(index);
        if (size != expected.size()
                || value instanceof Double && expected.kind().equals("global_buffer")) {
            throw request.refusal("takes " + described(expected) + " as argument " + (index + 1) + " of "
                    + request.kernel.info.arguments().size() + ", not " + ArgumentBytes.sort(value) + " of " + size
                    + " bytes");
        }
        return expected.offset();
    }

    private static String described(Argument argument) {
        String sort = argument.kind().equals("global_buffer") ? "a buffer" : argument.size() + " bytes";
        String declaration = (argument.typeName() + " " + argument.name()).strip();
        return declaration.isEmpty() ? sort : sort + " (" + Names.shown(declaration) + ")";
    }

    private void place(Request.Value placed, Object value) {
        request.arguments.remove(placed.offset);
        request.arguments.put(placed.offset, placed);
        if (value instanceof Buffer buffer) {
            buffers.put(placed.offset, buffer);
        } else {
            buffers.remove(placed.offset);
        }
    }

    /**
     * Places a value, of a type that {@link #arguments} takes, at a byte offset, whatever the metadata says.
     * It replaces any value at that offset. Bytes that
     * nothing is placed in are zero, or hold the hidden arguments. The workgroup size is then not checked against the
     * metadata either.
     */
    public Launch argumentAt(int offset, Object value) {
        place(new Request.Value(offset, ArgumentBytes.of(value)), value);
        request.trustsMetadata = false;
        hasArguments = true;
        return this;
    }

    /** Sets the bytes of LDS that each workgroup has beyond the kernel's fixed size. */
    public Launch dynamicLds(int bytes) {
        request.dynamicLdsBytes = checkedSize(bytes, "dynamic LDS");
        return this;
    }

    /** Sets each lane's stack beyond the kernel's fixed scratch. The default is 4 KiB if the kernel uses one. */
    public Launch dynamicStack(int bytesPerLane) {
        request.dynamicStackBytes = checkedSize(bytesPerLane, "dynamic stack (scratch)");
        return this;
    }

    private static int checkedSize(int bytes, String what) {
        if (bytes < 0) {
            throw new BadInputException("the size of the " + what + " cannot be " + bytes);
        }
        return bytes;
    }

    /** Adds an observer. Observed workgroups run in order, on the launching thread. */
    public Launch observer(Observer observer) {
        request.observers.add(observer);
        return this;
    }

    /** Sets who hears how far a long run has come. */
    public Launch progress(Progress progress) {
        request.progress = progress;
        return this;
    }

    /**
     * Runs the whole grid.
     *
     * @throws KernelFaultException at a fault, at the instruction limit, or if the thread is interrupted
     * @throws BadInputException if the launch is incomplete or past a limit, or writes more than the heap holds
     */
    public RunResult run() {
        checkArguments();
        Engine.Outcome outcome = device.engine.run(request);
        Fault fault = outcome.fault();
        if (fault != null) {
            throw new KernelFaultException(fault, outcome.result());
        }
        if (device.afterRun != null) {
            device.afterRun.accept(outcome.result());
        }
        return outcome.result();
    }

    /** Hands the workgroups to a simulator, which steps them itself. Nothing is executed. */
    public Dispatch dispatch() {
        checkArguments();
        return new Dispatch(device.engine.prepare(request));
    }

    private void checkArguments() {
        if (!hasArguments) {
            checkCount(0);
        }
        for (Buffer buffer : buffers.values()) {
            buffer.checkUsableOn(device);
        }
    }
}
