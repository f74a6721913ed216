package io.github.cdna4j.alu;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.internal.Wave;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A program of scenarios.s. Its first line names it. Each line that starts with {@code ;=} holds expected values, or
 * the kind of its fault and words from the reason.
 */
record Scenario(String name, String text) {
    private static final String EXPECTATION = ";= ";

    static List<Scenario> all() throws IOException {
        String file = Resources.toString(Resources.getResource(Scenario.class, "scenarios.s"), StandardCharsets.UTF_8);
        return Splitter.on("\n\n")
                .splitToStream(file)
                .map(text -> new Scenario(text.substring(2, text.indexOf('\n')), text))
                .toList();
    }

    /** Runs the program, with the lane numbers in v0, and checks the outcome. */
    void check(Bench bench) {
        bench.wave.setVgpr(0, lane -> lane);
        bench.attempt(bench.assemble(text));
        List<String> expectations = text.lines()
                .filter(line -> line.startsWith(EXPECTATION))
                .map(line -> line.substring(EXPECTATION.length()))
                .toList();
        assertThat(expectations).isNotEmpty();
        assertThat(bench.wave.status)
                .as("%s", bench.wave.fault())
                .isEqualTo(text.contains(";= fault ") ? WaveStatus.FAULTED : WaveStatus.ENDED);
        for (String expectation : expectations) {
            List<String> words = Splitter.on(' ').splitToList(expectation);
            if (words.get(0).equals("fault")) {
                Fault fault = bench.wave.fault().orElseThrow();
                assertThat(fault.kind()).hasToString(words.get(1));
                assertThat(fault.reason()).contains(words.subList(2, words.size()));
            } else {
                words.forEach(word -> checkValue(bench.wave, Splitter.on('=').splitToList(word)));
            }
        }
    }

    private static void checkValue(Wave wave, List<String> placeAndValue) {
        String place = placeAndValue.get(0);
        assertThat(valueAt(wave, place))
                .as(place)
                .isEqualTo(Long.decode(placeAndValue.get(1)).intValue());
    }

    /** m0, mode, an SGPR, or a lane of a vector register, such as v3.7. */
    private static int valueAt(Wave wave, String place) {
        if (place.startsWith("m")) {
            return place.equals("m0") ? wave.m0() : wave.mode;
        }
        List<Integer> numbers = Splitter.on('.')
                .splitToStream(place.substring(1))
                .map(Integer::valueOf)
                .toList();
        return switch (place.charAt(0)) {
            case 's' -> wave.sgpr(numbers.get(0));
            case 'a' -> wave.agpr(numbers.get(0), numbers.get(1));
            default -> wave.vgpr(numbers.get(0), numbers.get(1));
        };
    }
}
