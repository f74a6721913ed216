package io.github.cdna4j.matrix;

/** How an instruction sums its products. */
enum Arithmetic {
    /** A chain of double FMAs. */
    DOUBLE,
    /** A chain of float FMAs. */
    SINGLE,
    INTEGER,
    /** Steps of one group of products each, as {@link FusedSum} has them. */
    FUSED,
    /** Steps of two groups each: the products at even places, and those at odd places. */
    PAIRED;

    static Arithmetic of(Element element) {
        if (element == Element.F64) {
            return DOUBLE;
        }
        if (element == Element.F32) {
            return SINGLE;
        }
        if (element == Element.I8) {
            return INTEGER;
        }
        return element.bits > Byte.SIZE ? FUSED : PAIRED;
    }
}
