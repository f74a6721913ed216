package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.flat.model.Pattern;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The Vector API form of each loop gives what the plain form gives. */
class RowLoopsTest {
    @ParameterizedTest
    @EnumSource(Loop.class)
    void bothFormsAgree(Loop loop) {
        Random random = new Random(7);
        for (int round = 0; round < 1500; round++) {
            int[] words = random.ints(round % 50 == 0 ? 8 : 400).toArray();
            int[][] rows = new int[5][];
            Arrays.setAll(rows, row -> random.ints(LANES).toArray());
            int bias = random.nextInt();
            int[] offsets = Pattern.any(random).offsets(random, 1700, loop.bytes, round % 8 == 0 ? 1 : loop.bytes);
            int low = round % 7 == 0 ? 64 : 0;
            Arrays.setAll(rows[0], lane -> offsets[lane] - low - bias);
            int from = round % 3 == 0 ? random.nextInt(LANES) : 0;
            int to = round % 3 == 0 ? from + 1 + random.nextInt(LANES - from) : LANES;
            int[] vectorWords = words.clone();
            int[][] vectorRows = Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new);

            long result = loop.run(Loop.form(true), vectorWords, bias, vectorRows, from, to);

            assertThat(result).isEqualTo(loop.run(Loop.form(false), words, bias, rows, from, to));
            assertThat(vectorWords).isEqualTo(words);
            assertThat(vectorRows).isDeepEqualTo(rows);
        }
    }
}
