package io.github.cdna4j;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.internal.dispatch.LoadedImage;
import io.github.cdna4j.internal.loader.KernelCode;

/** A kernel of a {@link LoadedModule}. */
public final class Kernel {
    private final Device device;
    private final KernelCode code;
    private final LoadedImage image;

    Kernel(Device device, KernelCode code, LoadedImage image) {
        this.device = device;
        this.code = code;
        this.image = image;
    }

    /** Its name, arguments and resources. */
    public KernelInfo info() {
        return code.info;
    }

    /** Starts to describe a run over a grid. */
    public Launch launch(Grid grid) {
        Launch launch = new Launch(device, code, image, grid);
        for (Observer observer : device.observers) {
            launch.observer(observer);
        }
        return launch;
    }
}
