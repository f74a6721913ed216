package io.github.cdna4j.core.internal.gang;

import static io.github.cdna4j.core.Wavefront.LANES;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** {@link Merge} on the Vector API. */
final class VectorMerge extends Merge {
    private static final VectorSpecies<Integer> SPECIES =
            IntVector.SPECIES_PREFERRED.length() > 16 ? IntVector.SPECIES_512 : IntVector.SPECIES_PREFERRED;
    private static final IntVector LANE_BITS = IntVector.broadcast(SPECIES, 1)
            .lanewise(VectorOperators.LSHL, IntVector.zero(SPECIES).addIndex(1));

    @Override
    void blend(int[] from, int[] to, int first, long lanes) {
        for (int lane = 0; lane < LANES; lane += SPECIES.length()) {
            VectorMask<Integer> chosen = LANE_BITS.and((int) (lanes >>> lane)).compare(VectorOperators.NE, 0);
            IntVector.fromArray(SPECIES, to, first + lane)
                    .blend(IntVector.fromArray(SPECIES, from, first + lane), chosen)
                    .intoArray(to, first + lane);
        }
    }
}
