package io.github.cdna4j;

import io.github.cdna4j.internal.dispatch.Allocations.Allocation;
import io.github.cdna4j.internal.dispatch.LoadedImage;
import io.github.cdna4j.internal.loader.Image;
import io.github.cdna4j.internal.loader.KernelCode;
import io.github.cdna4j.internal.loader.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A code object in a device's memory. A name that it lacks gets a {@link BadInputException} with those it has. */
public final class LoadedModule implements AutoCloseable {
    private final Device device;
    private final List<Image> images;
    private final Map<String, KernelCode> kernels;
    private final Map<Image, LoadedImage> loaded = new LinkedHashMap<>();
    private boolean closed;

    LoadedModule(Device device, CodeObject code) {
        this.device = device;
        this.images = code.images(device.target());
        this.kernels = code.kernelsByName(device.target());
        if (images.size() == 1) {
            loaded(images.get(0));
        }
    }

    /** A kernel, by its symbol. */
    public Kernel kernel(String name) {
        KernelCode kernel = CodeObject.named(kernels, "kernel", name);
        return new Kernel(device, kernel, loaded(kernel.image));
    }

    /** The kernel of a module that has exactly one. */
    public Kernel onlyKernel() {
        if (kernels.size() != 1) {
            throw new BadInputException(
                    kernels.isEmpty()
                            ? "the file has no kernel"
                            : "the file has " + kernels.size() + " kernels, so name one: "
                                    + Names.listed(kernels.keySet()));
        }
        return kernel(kernels.keySet().iterator().next());
    }

    /** The memory of a global variable ({@code __device__} or {@code __constant__}), by its symbol. */
    public Buffer variable(String name) {
        Image image = CodeObject.named(imagesByVariable(), "variable", name);
        Image.Variable variable = CodeObject.named(image.variables(), "variable", name);
        Allocation allocation = loaded(image).allocation();
        return new Buffer(
                device.engine.allocations, allocation, allocation.address + variable.offset(), variable.size(), false);
    }

    /** The symbols of the global variables. */
    public List<String> variableNames() {
        return List.copyOf(imagesByVariable().keySet());
    }

    private Map<String, Image> imagesByVariable() {
        Map<String, Image> byVariable = new LinkedHashMap<>();
        for (Image image : images) {
            for (String name : image.variables().keySet()) {
                byVariable.putIfAbsent(name, image);
            }
        }
        return byVariable;
    }

    /** A host library may hold thousands of images, so each is loaded when something in it is first asked for. */
    private synchronized LoadedImage loaded(Image image) {
        if (closed) {
            throw new IllegalStateException("the module is closed");
        }
        LoadedImage placed = loaded.get(image);
        if (placed == null) {
            placed = LoadedImage.load(image, device.target(), device.engine.allocations);
            try {
                for (KernelCode constructors : image.constructors()) {
                    new Launch(device, constructors, placed, Grid.workgroups(1).ofSize(1)).run();
                }
            } catch (RuntimeException e) {
                placed.allocation().free();
                throw e;
            }
            loaded.put(image, placed);
        }
        return placed;
    }

    /** Frees the module's memory. */
    @Override
    public synchronized void close() {
        closed = true;
        for (LoadedImage image : loaded.values()) {
            image.allocation().free();
        }
        loaded.clear();
    }
}
