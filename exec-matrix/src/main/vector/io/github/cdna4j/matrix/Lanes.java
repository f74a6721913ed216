package io.github.cdna4j.matrix;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** The vectors of this host. One holds columns of a single row of D. */
final class Lanes {
    static final VectorSpecies<Integer> INTS =
            IntVector.SPECIES_PREFERRED.length() > Product.RUN ? IntVector.SPECIES_512 : IntVector.SPECIES_PREFERRED;
    static final int WIDTH = INTS.length();

    /** Adding a small whole number to this float adds it to the float's bits, which serves as a cast both ways. */
    static final float WHOLE_BASE = 0x1.8p23f;

    static final int WHOLE_BASE_BITS = Float.floatToRawIntBits(WHOLE_BASE);

    private Lanes() {}
}
