package io.github.cdna4j.matrix;

/** A faster way to the bits of {@link PlainMultiplier}, for ordinary numbers. */
interface Shortcut {
    /** Adds the product of its stage's inputs to the stage's sums; or returns false, and may have spoilt the sums. */
    boolean tryMultiply(Product product);
}
