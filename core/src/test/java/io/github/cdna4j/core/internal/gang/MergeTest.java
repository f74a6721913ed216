package io.github.cdna4j.core.internal.gang;

import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MergeTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void copiesTheChosenLanesOfOneWave(boolean vector) {
        Random random = new Random(3);
        for (int round = 0; round < 200; round++) {
            int[] from = random.ints(3 * LANES).toArray();
            int[] to = random.ints(3 * LANES).toArray();
            long lanes = random.nextLong();
            int[] expected = new int[to.length];
            Arrays.setAll(expected, i -> i / LANES == 1 && (lanes >>> i & 1) != 0 ? from[i] : to[i]);

            Merge.form(vector).blend(from, to, LANES, lanes);

            assertThat(to).isEqualTo(expected);
        }
    }
}
