package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.isa.Target;

/** What a float atomic does with denormals. */
record AtomicDenormals(boolean flushesInputs, boolean flushesOutputs) {
    static final AtomicDenormals KEPT = new AtomicDenormals(false, false);

    /** LDS follows MODE, except that its f64 adder keeps denormals. */
    static AtomicDenormals inLds(Atomic atomic, int bytes, Mode mode) {
        if (atomic == Atomic.FLOAT_ADD && bytes == Long.BYTES) {
            return KEPT;
        }
        return bytes == Long.BYTES || atomic == Atomic.PACKED_HALF_ADD || atomic == Atomic.PACKED_BF16_ADD
                ? new AtomicDenormals(mode.flushesDoubleAndHalfInputs(), mode.flushesDoubleAndHalfOutputs())
                : new AtomicDenormals(mode.flushesSingleInputs(), mode.flushesSingleOutputs());
    }

    /** The rule of the caches. Those of CDNA and gfx12 keep denormals; older ones compare as MODE says. */
    static AtomicDenormals inGlobalMemory(Atomic atomic, int bytes, Mode mode, Target target) {
        if (target.isCdna() || target == Target.GFX1200) {
            return KEPT;
        }
        return atomic == Atomic.FLOAT_ADD ? new AtomicDenormals(true, false) : inLds(atomic, bytes, mode);
    }
}
