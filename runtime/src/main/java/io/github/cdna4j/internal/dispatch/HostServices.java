package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.FaultKind;

/**
 * The hidden arguments through which a kernel asks the host's runtime for help. Many kernels list them and never use
 * them, so each points at an address of its own that is never mapped, and a fault there is explained.
 */
final class HostServices {
    /** Above the apertures. */
    private static final int FIRST_HIGH_DWORD = 3 << 16;

    private static final String[][] KINDS_AND_USES = {
        {"hidden_hostcall_buffer", "the hostcall buffer (device printf, assert or malloc)"},
        {"hidden_printf_buffer", "the buffer of device printf"},
        {"hidden_heap_v1", "the heap of device malloc"},
        {"hidden_default_queue", "the default queue (device-side enqueue)"},
        {"hidden_completion_action", "the completion action (device-side enqueue)"},
    };

    private HostServices() {}

    /** The value of a hidden argument of this sort, or 0 for any other. */
    static long pointer(String kind) {
        for (int i = 0; i < KINDS_AND_USES.length; i++) {
            if (KINDS_AND_USES[i][0].equals(kind)) {
                return (long) (FIRST_HIGH_DWORD + i) << 32;
            }
        }
        return 0;
    }

    static Fault explain(Fault fault) {
        long service = (fault.address().orElse(0) >>> 32) - FIRST_HIGH_DWORD;
        if (service < 0 || service >= KINDS_AND_USES.length) {
            return fault;
        }
        return new Fault(
                FaultKind.UNSUPPORTED_INSTRUCTION,
                "the kernel uses " + KINDS_AND_USES[(int) service][1]
                        + ", which needs a host runtime that is not modelled",
                fault.kernel(),
                fault.workgroup(),
                fault.wave(),
                fault.lane(),
                fault.pc(),
                fault.codeOffset(),
                fault.disassembly(),
                fault.address());
    }
}
