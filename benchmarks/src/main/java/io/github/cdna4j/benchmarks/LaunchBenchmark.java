package io.github.cdna4j.benchmarks;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Grid;
import io.github.cdna4j.Kernel;
import io.github.cdna4j.RunResult;
import io.github.cdna4j.isa.Target;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.TearDown;

/** A kernel of one wave: on a device that exists, and on a new one. */
public class LaunchBenchmark extends Measured {
    private final CodeObject code = CodeObject.readResource(LaunchBenchmark.class, "/saxpy.hsaco");
    private final Device device = Device.builder(Target.GFX942).build();
    private final Kernel kernel = device.load(code).kernel("saxpy");
    private final Buffer data = device.upload(new float[64]);

    private static RunResult saxpy(Kernel saxpy, Buffer values) {
        return saxpy.launch(Grid.workgroups(1).ofSize(64))
                .arguments(2f, values, values, 64)
                .run();
    }

    @Benchmark
    public RunResult launch() {
        return saxpy(kernel, data);
    }

    @Benchmark
    public RunResult deviceAndLaunch() {
        try (Device fresh = Device.builder(Target.GFX942).build()) {
            return saxpy(fresh.load(code).kernel("saxpy"), fresh.upload(new float[64]));
        }
    }

    @TearDown
    public void close() {
        device.close();
    }
}
