package io.github.cdna4j;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Target;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Assembly for the checkers and reports to watch. It starts with s[4:5] at 64 KiB of zeros, v0 the work-item id, v1 four
 * times that, and v2 the same place in the neighbouring wave.
 */
record Snippet(Target target, int waves, int ldsBytes) {
    static final Snippet ONE_WAVE = new Snippet(Target.GFX942, 1, 16384);
    static final Snippet TWO_WAVES = new Snippet(Target.GFX942, 2, 16384);

    private static final Pattern CHOICE = Pattern.compile("<(.*?)\\|(.*?)>");

    Snippet on(Target other) {
        return new Snippet(other, waves, ldsBytes);
    }

    /** Lines may be separated by slashes. */
    Workgroup load(String text, Observer observer) {
        DeviceMemory memory = DeviceMemory.paged();
        long buffer = memory.allocate(65536, "buffer");
        Workgroup group = Workgroup.builder(target)
                .waves(waves)
                .ldsBytes(ldsBytes)
                .memory(memory)
                .code(text.replace(" / ", "\n"))
                .observer(observer)
                .build();
        for (Wavefront wave : group.waves()) {
            int first = Wavefront.LANES * wave.index();
            wave.setSgprPair(4, buffer);
            wave.setVgpr(0, lane -> first + lane);
            wave.setVgpr(1, lane -> 4 * (first + lane));
            wave.setVgpr(2, lane -> 4 * (first + lane) ^ 256);
        }
        return group;
    }

    static void finish(Workgroup group) {
        StepResult result = group.runFor(1_000_000);
        assertThat(result.wave().fault()).isEmpty();
        assertThat(result.outcome()).isEqualTo(StepResult.Outcome.ENDED);
    }

    List<Finding> findings(String text) {
        Checker checker = new Checker();
        finish(load(text, checker.newObserver()));
        return checker.findings();
    }

    /** In the text, {@code <a|b>} is a in the bug, whose only finding is returned, and b in its silent twin. */
    Finding bug(Finding.Kind kind, String text) {
        assertThat(findings(CHOICE.matcher(text).replaceAll("$2")))
                .as("the twin")
                .isEmpty();
        List<Finding> findings = findings(CHOICE.matcher(text).replaceAll("$1"));
        assertThat(findings).extracting(Finding::kind).containsExactly(kind);
        return findings.get(0);
    }
}
