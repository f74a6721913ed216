package io.github.cdna4j.junit;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.Checker;
import io.github.cdna4j.Device;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.isa.Target;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/**
 * The wavefront of a {@link WavefrontTest}: wave 0 of a workgroup, with memory of its own. It starts with every lane
 * active, clang's default MODE, and zero in every other register. JUnit closes it.
 */
public final class WavefrontFixture extends ForwardingWavefront implements AutoCloseable {
    private final WavefrontTest settings;

    /** Only owns the buffers, which are the same on every target. */
    private final Device buffers;

    private final Workgroup workgroup;
    private final WrittenLds writtenLds = new WrittenLds();

    WavefrontFixture(Target target, int lanes, WavefrontTest settings) {
        this.settings = settings;
        this.buffers = Device.builder(Target.GFX942).threads(1).build();
        this.workgroup = Workgroup.builder(target)
                .waves(settings.waves())
                .waveSize(lanes)
                .ldsBytes(settings.ldsBytes() == WavefrontTest.WHOLE_LDS ? target.maxLdsBytes() : settings.ldsBytes())
                .scratchBytes(settings.scratchBytes())
                .memory(buffers.memory())
                .build();
    }

    @Override
    Wavefront delegate() {
        return workgroup.wave(0);
    }

    /**
     * Runs instructions in LLVM's syntax on every wave, until each reaches {@code s_endpgm} or the end of the text.
     * Registers and memory carry over from earlier calls. A fault, a finding or a spent budget fails the test.
     */
    public void run(String assembly) {
        workgroup.load(assembly);
        runLoaded(offset -> sourceOf(assembly, offset));
    }

    /** Like {@link #run(String)}, from machine code. */
    public void run(byte[] code) {
        workgroup.load(code);
        runLoaded(offset -> "");
    }

    private void runLoaded(LongFunction<String> sourceOf) {
        Checker checker = settings.checking() ? new Checker() : null;
        StepResult result = checker != null ? runChecked(checker.newObserver()) : runWithinLimit();
        if (result.outcome() != StepResult.Outcome.ENDED) {
            Fault fault = result.fault().orElseGet(() -> stopped(result));
            throw new FaultError(sourceOf.apply(fault.codeOffset()), fault);
        }
        if (checker != null) {
            FindingsError.failOn(checker.findings(), settings.ignoring(), sourceOf);
        }
    }

    private StepResult runChecked(Observer checks) {
        writtenLds.handOver(workgroup);
        workgroup.addObserver(checks);
        workgroup.addObserver(writtenLds);
        try {
            return runWithinLimit();
        } finally {
            workgroup.removeObserver(checks);
            workgroup.removeObserver(writtenLds);
        }
    }

    private StepResult runWithinLimit() {
        return workgroup.runFor(settings.instructionLimit());
    }

    private Fault stopped(StepResult result) {
        FaultKind kind = switch (result.outcome()) {
            case BUDGET_SPENT -> FaultKind.INSTRUCTION_LIMIT;
            case INTERRUPTED -> FaultKind.INTERRUPTED;
            default ->
                throw new IllegalStateException(
                        "run cannot pause at a " + result.outcome() + "; use workgroup().load and workgroup().runFor");
        };
        Wavefront wave = workgroup.waves().stream()
                .filter(candidate -> candidate.status() == WaveStatus.RUNNING)
                .findFirst()
                .orElse(result.wave());
        return new Fault(
                kind,
                "still running after " + result.instructions() + " instructions",
                "",
                workgroup.id(),
                wave.index(),
                OptionalInt.empty(),
                wave.pc(),
                wave.pc() - workgroup.codeAddress(),
                wave.nextInstruction()
                        .map(site -> Printer.print(site.instruction()))
                        .orElse("(no instruction)"),
                OptionalLong.empty());
    }

    private String sourceOf(String assembly, long codeOffset) {
        return Optional.ofNullable(Assembler.of(workgroup.target())
                        .assemble(assembly)
                        .sourceLines()
                        .get((int) codeOffset))
                .map(line -> "line " + line + ": ")
                .orElse("");
    }

    /** Writes dwords to the LDS, from a byte offset. The checkers count them as initialised. */
    public void setLds(int offset, int... dwords) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * dwords.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(dwords);
        workgroup.writeLds(offset, bytes.array());
    }

    /** Allocates zeroed global memory. */
    public Buffer allocate(long bytes) {
        return buffers.allocate(bytes);
    }

    /** Allocates global memory that holds a copy of the values. */
    public Buffer upload(byte[] values) {
        return buffers.upload(values);
    }

    /** Allocates global memory that holds a copy of the values. */
    public Buffer upload(short[] values) {
        return buffers.upload(values);
    }

    /** Allocates global memory that holds a copy of the values. */
    public Buffer upload(int[] values) {
        return buffers.upload(values);
    }

    /** Allocates global memory that holds a copy of the values. */
    public Buffer upload(long[] values) {
        return buffers.upload(values);
    }

    /** Allocates global memory that holds a copy of the values. */
    public Buffer upload(float[] values) {
        return buffers.upload(values);
    }

    /** Allocates global memory that holds a copy of the values. */
    public Buffer upload(double[] values) {
        return buffers.upload(values);
    }

    @Override
    public void close() {
        buffers.close();
    }
}
