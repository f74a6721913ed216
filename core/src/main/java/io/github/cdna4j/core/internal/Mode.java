package io.github.cdna4j.core.internal;

/**
 * A value of the MODE register (section 3.5 of the guide). Operations are prepared for one value, so they never test
 * the register while they run.
 */
public final class Mode {
    public static final int DX10_CLAMP = 1 << 8;
    public static final int IEEE = 1 << 9;
    public static final int FP16_OVERFLOW = 1 << 23;
    public static final int GPR_INDEXING = 1 << 27;
    public static final int SKIP_VECTORS = 1 << 28;

    /** What clang asks for: round to nearest, keep denormals, IEEE and DX10 clamp on. */
    public static final int DEFAULT = 0xf0 | DX10_CLAMP | IEEE;

    /** The bits that decide how an instruction is prepared. */
    static final int PREPARING_BITS = 0x3ff | FP16_OVERFLOW | GPR_INDEXING | SKIP_VECTORS;

    private final int bits;
    private final Rounding singleRounding;
    private final Rounding doubleAndHalfRounding;

    public Mode(int bits) {
        this.bits = bits & PREPARING_BITS;
        this.singleRounding = Rounding.of(bits & 3);
        this.doubleAndHalfRounding = Rounding.of(bits >> 2 & 3);
    }

    public int bits() {
        return bits;
    }

    public Rounding singleRounding() {
        return singleRounding;
    }

    public Rounding doubleAndHalfRounding() {
        return doubleAndHalfRounding;
    }

    public boolean flushesSingleInputs() {
        return (bits & 0x10) == 0;
    }

    public boolean flushesSingleOutputs() {
        return (bits & 0x20) == 0;
    }

    public boolean flushesDoubleAndHalfInputs() {
        return (bits & 0x40) == 0;
    }

    public boolean flushesDoubleAndHalfOutputs() {
        return (bits & 0x80) == 0;
    }

    public boolean dx10Clamp() {
        return (bits & DX10_CLAMP) != 0;
    }

    public boolean ieee() {
        return (bits & IEEE) != 0;
    }

    public boolean clampsHalfOverflow() {
        return (bits & FP16_OVERFLOW) != 0;
    }

    public boolean indexesGprs() {
        return (bits & GPR_INDEXING) != 0;
    }

    public boolean skipsVectors() {
        return (bits & SKIP_VECTORS) != 0;
    }
}
