package io.github.cdna4j.benchmarks;

import static io.github.cdna4j.isa.Target.GFX942;
import static io.github.cdna4j.isa.Target.GFX950;
import static io.github.cdna4j.junit.Cdna4jAssertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.github.cdna4j.junit.WavefrontFixture;
import io.github.cdna4j.junit.WavefrontTest;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Warmup;

/** JUnit finding and running a class: with one ten-line wavefront test, with ten, and with as many empty ones. */
@Warmup(iterations = 25, time = 1)
public class FixtureBenchmark extends Measured {
    private static final int MANY = 10;

    private final Launcher launcher = LauncherFactory.create();

    static class TenLines {
        @WavefrontTest(targets = GFX942)
        void test(WavefrontFixture wave) {
            exercise(wave);
        }
    }

    static class ManyTenLines {
        @WavefrontTest(targets = {GFX942, GFX950, GFX942, GFX950, GFX942, GFX950, GFX942, GFX950, GFX942, GFX950})
        void test(WavefrontFixture wave) {
            exercise(wave);
        }
    }

    static class ManyEmpty {
        @RepeatedTest(MANY)
        void test() {}
    }

    static class Empty {
        @Test
        void test() {}
    }

    @Benchmark
    public void wavefrontTest() {
        run(TenLines.class, 1);
    }

    @Benchmark
    public void emptyTest() {
        run(Empty.class, 1);
    }

    @Benchmark
    @OperationsPerInvocation(MANY)
    public void eachOfTenWavefrontTests() {
        run(ManyTenLines.class, MANY);
    }

    @Benchmark
    @OperationsPerInvocation(MANY)
    public void eachOfTenEmptyTests() {
        run(ManyEmpty.class, MANY);
    }

    private static void exercise(WavefrontFixture wave) {
        wave.setSgprPair(0, wave.upload(new int[64]).address());
        wave.setVgpr(0, lane -> lane);
        wave.run(Samples.TEN_LINES);
        assertThat(wave).vgpr(5).hasLanes(lane -> lane + 1);
    }

    private void run(Class<?> test, int count) {
        LauncherDiscoveryRequest request = LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(test))
                .build();
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        launcher.execute(request, listener);
        if (listener.getSummary().getTestsSucceededCount() != count) {
            throw new IllegalStateException(test + " did not pass");
        }
    }
}
