package io.github.cdna4j.core.internal;

/** The rounding directions, in the order of their codes in MODE. */
public enum Rounding {
    NEAREST_EVEN,
    UP,
    DOWN,
    TOWARD_ZERO;

    private static final Rounding[] BY_CODE = values();

    public static Rounding of(int code) {
        return BY_CODE[code];
    }
}
