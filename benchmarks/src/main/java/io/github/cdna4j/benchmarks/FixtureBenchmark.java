package io.github.cdna4j.benchmarks;

import static io.github.cdna4j.junit.Cdna4jAssertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.github.cdna4j.isa.Target;
import io.github.cdna4j.junit.WavefrontFixture;
import io.github.cdna4j.junit.WavefrontTest;
import org.junit.jupiter.api.Test;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Warmup;

/** JUnit finding and running a class with one test: a ten-line wavefront test, and an empty one to subtract. */
@Warmup(iterations = 10, time = 1)
public class FixtureBenchmark extends Measured {
    private final Launcher launcher = LauncherFactory.create();

    static class TenLines {
        @WavefrontTest(targets = Target.GFX942)
        void test(WavefrontFixture wave) {
            wave.setSgprPair(0, wave.upload(new int[64]).address());
            wave.setVgpr(0, lane -> lane);
            wave.run(Samples.TEN_LINES);
            assertThat(wave).vgpr(5).hasLanes(lane -> lane + 1);
        }
    }

    static class Empty {
        @Test
        void test() {}
    }

    @Benchmark
    public void wavefrontTest() {
        run(TenLines.class);
    }

    @Benchmark
    public void emptyTest() {
        run(Empty.class);
    }

    private void run(Class<?> test) {
        LauncherDiscoveryRequest request = LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(test))
                .build();
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        launcher.execute(request, listener);
        if (listener.getSummary().getTestsSucceededCount() != 1) {
            throw new IllegalStateException(test + " did not pass");
        }
    }
}
