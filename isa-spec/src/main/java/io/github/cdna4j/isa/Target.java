package io.github.cdna4j.isa;

import java.util.Arrays;
import java.util.Locale;

/** A GPU, by its LLVM processor name. Whole kernels run on the two CDNA targets; the rest have the FLAT family only. */
public enum Target {
    /** GCN2 (Kaveri). */
    GFX700(64 * 1024, 512),
    /** GCN3 (Tonga). */
    GFX802(64 * 1024, 512),
    /** GCN5 (Vega). */
    GFX900(64 * 1024, 512),
    /** CDNA3 (MI300). */
    GFX942(64 * 1024, 512),
    /** CDNA4 (MI350). */
    GFX950(160 * 1024, 1280),
    /** RDNA3. */
    GFX1100(64 * 1024, 1024),
    /** RDNA4. */
    GFX1200(64 * 1024, 1024);

    private final int maxLdsBytes;
    private final int ldsGranuleBytes;

    Target(int maxLdsBytes, int ldsGranuleBytes) {
        this.maxLdsBytes = maxLdsBytes;
        this.ldsGranuleBytes = ldsGranuleBytes;
    }

    /**
     * Finds a target by a name such as {@code gfx942}, in any letter case.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Target named(String name) {
        for (Target target : values()) {
            if (target.name().equalsIgnoreCase(name)) {
                return target;
            }
        }
        throw new IllegalArgumentException(
                "unknown target '" + name + "'; the targets are " + Arrays.toString(values()));
    }

    /** Whether this is gfx942 or gfx950, whose whole instruction sets are modelled. */
    public boolean isCdna() {
        return this == GFX942 || this == GFX950;
    }

    /** Whether a wavefront may have 32 lanes as well as 64. */
    public boolean hasWave32() {
        return this == GFX1100 || this == GFX1200;
    }

    /** The most LDS that one workgroup can have. */
    public int maxLdsBytes() {
        return maxLdsBytes;
    }

    /** The unit in which hardware allocates LDS. */
    public int ldsGranuleBytes() {
        return ldsGranuleBytes;
    }

    /** The LLVM processor name. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
