package io.github.cdna4j.internal.loader;

import io.github.cdna4j.isa.Target;

/** The processor and the features for which an ELF file was built, from its header's flags. */
record TargetId(long flags) {
    private static final int GFX942 = 0x4c;
    private static final int GFX950 = 0x4f;
    private static final int GFX9_4_GENERIC = 0x5f;
    private static final int XNACK = 0x300;
    private static final int XNACK_ON = 0x300;
    private static final int SRAM_ECC = 0xc00;
    private static final int SRAM_ECC_OFF = 0x800;

    int processor() {
        return (int) flags & 0xff;
    }

    boolean assumesNoEcc() {
        return (flags & SRAM_ECC) == SRAM_ECC_OFF;
    }

    /** How well the code suits a target, which has SRAM ECC on and XNACK off: the higher the better, 0 not at all. */
    int fit(Target target) {
        boolean exact = processor() == (target == Target.GFX942 ? GFX942 : GFX950);
        if (!exact && processor() != GFX9_4_GENERIC) {
            return 0;
        }
        return 1 + (assumesNoEcc() ? 0 : 4) + (exact ? 2 : 0) + ((flags & XNACK) == XNACK_ON ? 0 : 1);
    }
}
