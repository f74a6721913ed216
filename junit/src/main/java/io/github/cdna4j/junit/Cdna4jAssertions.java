package io.github.cdna4j.junit;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.Finding;
import io.github.cdna4j.KernelFaultException;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Wavefront;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.ListAssert;

/** The entry points of the assertions. They can be imported statically beside AssertJ's own. */
public final class Cdna4jAssertions {
    private Cdna4jAssertions() {}

    /** Assertions on a wave's registers, its scratch, and its workgroup's LDS. */
    public static WavefrontAssert assertThat(Wavefront wave) {
        return new WavefrontAssert(wave);
    }

    /** Assertions on the contents of a buffer. */
    public static MemoryAssert assertThat(Buffer buffer) {
        return new MemoryAssert(
                new MemoryAssert.Memory(
                        "the buffer",
                        buffer.size(),
                        true,
                        (offset, length) -> buffer.slice(offset, length).toBytes()),
                0,
                0);
    }

    /** Assertions on a fault. */
    public static FaultAssert assertThat(Fault fault) {
        return new FaultAssert(fault);
    }

    /** Asserts that a {@link WavefrontFixture#run(String)} or a launch faults, and goes on to the fault. */
    public static FaultAssert assertThatFault(Runnable run) {
        try {
            run.run();
        } catch (FaultError e) {
            return new FaultAssert(e.fault);
        } catch (KernelFaultException e) {
            return new FaultAssert(e.fault());
        }
        throw new AssertionError("Expected a fault, but the code ran to its end");
    }

    /** Goes on to the findings with which a run of a fixture would have failed the test; they may be none. */
    public static ListAssert<Finding> assertThatFindings(Runnable run) {
        try {
            run.run();
            return Assertions.assertThat(List.of());
        } catch (FindingsError e) {
            return Assertions.assertThat(e.findings);
        }
    }
}
