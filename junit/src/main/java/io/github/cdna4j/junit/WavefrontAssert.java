package io.github.cdna4j.junit;

import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.internal.report.LaneText;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.assertj.core.api.AbstractAssert;

/** Assertions on the state of a wave. */
public final class WavefrontAssert extends AbstractAssert<WavefrontAssert, Wavefront> {
    WavefrontAssert(Wavefront wave) {
        super(wave, WavefrontAssert.class);
    }

    /** Goes on to a VGPR. */
    public RegisterAssert vgpr(int register) {
        return register("v" + register, NumberType.I32, widened(actual.vgpr(register)));
    }

    /** Goes on to a VGPR and the next, as 64-bit values. */
    public RegisterAssert vgprPair(int register) {
        long[] values = IntStream.range(0, actual.lanes())
                .mapToLong(lane -> actual.vgprPair(register, lane))
                .toArray();
        return register("v[" + register + ":" + (register + 1) + "]", NumberType.I64, values);
    }

    /** Goes on to an AGPR. */
    public RegisterAssert agpr(int register) {
        return register("a" + register, NumberType.I32, widened(actual.agpr(register)));
    }

    private static long[] widened(int[] values) {
        return Arrays.stream(values).asLongStream().toArray();
    }

    private RegisterAssert register(String name, NumberType type, long[] values) {
        return described(new RegisterAssert(new RegisterAssert.Lanes(owned(name), type, values, actual.exec()), -1, 0));
    }

    /** Goes on to the workgroup's LDS. */
    public MemoryAssert lds() {
        Workgroup group = actual.workgroup();
        return memory("the LDS", group.ldsBytes(), (offset, length) -> group.readLds((int) offset, length));
    }

    /** Goes on to a lane's private memory. */
    public MemoryAssert scratch(int lane) {
        return memory(
                owned("the scratch of lane " + lane),
                actual.scratchBytes(),
                (offset, length) -> actual.readScratch(lane, (int) offset, length));
    }

    private MemoryAssert memory(String name, int size, MemoryAssert.Reader reader) {
        return described(new MemoryAssert(new MemoryAssert.Memory(name, size, false, reader), 0, 0));
    }

    private <A extends AbstractAssert<A, ?>> A described(A next) {
        return next.as(info.description());
    }

    private String owned(String name) {
        return actual.workgroup().waves().size() > 1 ? name + " of wave " + actual.index() : name;
    }

    /** Asserts an SGPR. */
    public WavefrontAssert hasSgpr(int register, int value) {
        return hasScalar("s" + register, NumberType.I32, value, actual.sgpr(register));
    }

    /** Asserts an SGPR and the next, low dword first. */
    public WavefrontAssert hasSgprPair(int register, long value) {
        String name = "s[" + register + ":" + (register + 1) + "]";
        return hasScalar(name, NumberType.I64, value, actual.sgprPair(register));
    }

    /** Asserts M0. */
    public WavefrontAssert hasM0(int value) {
        return hasScalar("m0", NumberType.I32, value, actual.m0());
    }

    /** Asserts the MODE register. */
    public WavefrontAssert hasMode(int value) {
        return hasScalar("MODE", NumberType.I32, value, actual.mode());
    }

    /** Asserts the mask of active lanes. */
    public WavefrontAssert hasExec(long mask) {
        return hasMask("exec", mask, actual.exec());
    }

    /** Asserts the vector condition code. */
    public WavefrontAssert hasVcc(long mask) {
        return hasMask("vcc", mask, actual.vcc());
    }

    /** Asserts the scalar condition code. */
    public WavefrontAssert hasScc(boolean value) {
        return has("scc", value == actual.scc(), value, actual.scc());
    }

    /** Asserts what the wave is doing. */
    public WavefrontAssert hasStatus(WaveStatus status) {
        return has("the status", status == actual.status(), status, actual.status());
    }

    private WavefrontAssert hasScalar(String name, NumberType type, long expected, long found) {
        return has(name, expected == found, type.show(expected), type.show(found));
    }

    private WavefrontAssert hasMask(String name, long expected, long found) {
        return has(name, expected == found, showMask(expected), showMask(found));
    }

    private static String showMask(long mask) {
        return NumberType.I64.hex(mask) + " (" + LaneText.named(mask) + ")";
    }

    private WavefrontAssert has(String name, boolean holds, Object expected, Object found) {
        if (!holds) {
            throw failureWithActualExpected(
                    found, expected, "%s differs:\n  expected  %s\n  actual    %s", owned(name), expected, found);
        }
        return this;
    }
}
