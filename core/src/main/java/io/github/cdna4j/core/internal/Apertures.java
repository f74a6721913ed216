package io.github.cdna4j.core.internal;

/** The windows through which flat addresses reach LDS and scratch. Each is told by an address's high dword. */
public final class Apertures {
    public static final int SHARED_HIGH = 1 << 16;
    public static final int PRIVATE_HIGH = 2 << 16;
    public static final long SHARED_BASE = (long) SHARED_HIGH << 32;
    public static final long PRIVATE_BASE = (long) PRIVATE_HIGH << 32;

    /** The distance from an aperture's first byte to its last. */
    public static final long LIMIT = 0xffff_ffffL;

    private Apertures() {}
}
