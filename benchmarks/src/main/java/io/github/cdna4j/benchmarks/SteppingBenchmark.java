package io.github.cdna4j.benchmarks;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Target;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Running a wave against stepping it, for each instruction. */
public class SteppingBenchmark extends Measured {
    private static final int RUN = 100_000;

    private final Workgroup workgroup = endlessLoop();

    private static Workgroup endlessLoop() {
        DeviceMemory memory = DeviceMemory.paged();
        Workgroup workgroup = Workgroup.builder(Target.GFX942)
                .memory(memory)
                .code("again:\n" + Samples.TEN_LINES + "s_branch again")
                .build();
        workgroup.wave(0).setSgprPair(0, memory.allocate(256, "input"));
        workgroup.wave(0).setVgpr(0, lane -> lane);
        return workgroup;
    }

    @Benchmark
    @OperationsPerInvocation(RUN)
    public StepResult run() {
        return workgroup.runFor(RUN);
    }

    @Benchmark
    public StepResult step() {
        return workgroup.step();
    }
}
