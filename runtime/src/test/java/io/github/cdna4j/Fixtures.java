package io.github.cdna4j;

import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/** The code objects that kernels/build.sh makes, and devices to run them on. */
final class Fixtures {
    private Fixtures() {}

    static CodeObject code(String name) {
        return CodeObject.readResource(Fixtures.class, "kernels/" + name);
    }

    /** A copy of a file, for a test to damage. */
    static ByteBuffer bytes(String name) {
        try (InputStream stream = Objects.requireNonNull(Fixtures.class.getResourceAsStream("kernels/" + name))) {
            return ByteBuffer.wrap(stream.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With a limit, so that a broken scheduler fails a test and does not hang it. */
    static Device.Builder builder() {
        return Device.builder(Target.GFX942).instructionLimit(200_000_000);
    }

    static Device device() {
        return builder().build();
    }

    static Kernel text(Device device, String assembly) {
        return device.load(CodeObject.assemble(device.target(), assembly)).onlyKernel();
    }

    /** Computes 2 * {1, 2, 3} + {10, 20, 30}, and leaves a fourth element alone. */
    static float[] saxpy(Device device, Kernel kernel) {
        try (Buffer x = device.upload(new float[] {1, 2, 3, 4});
                Buffer y = device.upload(new float[] {10, 20, 30, 40})) {
            kernel.launch(Grid.workgroups(2).ofSize(2)).arguments(2f, x, y, 3).run();
            return y.toFloats();
        }
    }
}
