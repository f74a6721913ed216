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
            int[][] rows = new int[2][];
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

    @ParameterizedTest
    @EnumSource(Move.class)
    void bothFormsOfAMoveAgree(Move move) {
        Random random = new Random(8);
        for (int round = 0; round < 300; round++) {
            int[] words = random.ints(round % 3 == 0 ? 64 : 400).toArray();
            int[][] rows = new int[4][];
            Arrays.setAll(rows, _ -> random.ints(2 * LANES).toArray());
            int[] places = places(move, words.length, random);
            var pattern = new io.github.cdna4j.core.internal.gang.Pattern(
                    Arrays.stream(places).map(place -> place - places[0]).toArray());
            int from = 16 * random.nextInt(4);
            int to = 16 * random.nextInt(4, 9);
            int[] vectorWords = words.clone();
            int[][] vectorRows = Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new);

            move.run(Move.form(true), vectorWords, pattern, places[0], vectorRows, from, to);
            move.run(Move.form(false), words, pattern, places[0], rows, from, to);

            assertThat(vectorWords).isEqualTo(words);
            assertThat(vectorRows).isDeepEqualTo(rows);
        }
    }

    /** Addresses for two waves that the move takes, with many blocks at the array's end. */
    private static int[] places(Move move, int words, Random random) {
        boolean picks = move == Move.PICK_DWORDS || move == Move.PICK_NARROW;
        int block = picks ? Move.form(true).width() : 16;
        int[] places = new int[2 * LANES];
        for (int first = 0; first < places.length; first += block) {
            int dwords = picks ? random.nextInt(1, block) : Math.max(1, block * move.step / 4);
            int start = 4 * Math.min(random.nextInt(words + 50), words - dwords);
            for (int lane = 0; lane < block; lane++) {
                places[first + lane] = start + move.step * (picks ? random.nextInt(4 * dwords / move.step) : lane);
            }
        }
        return places;
    }
}
