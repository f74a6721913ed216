package io.github.cdna4j.junit;

import io.github.cdna4j.isa.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Makes the runs of a {@link WavefrontTest}. */
final class WavefrontTests implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return AnnotationSupport.isAnnotated(context.getTestMethod(), WavefrontTest.class);
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        WavefrontTest settings = Invocation.settings(context, WavefrontTest.class);
        Invocation.require(settings.targets().length > 0, "@WavefrontTest's targets are empty");
        List<TestTemplateInvocationContext> runs = new ArrayList<>();
        for (Target target : settings.targets()) {
            int[] sizes = Arrays.stream(settings.waveSizes())
                    .filter(lanes -> lanes != 32 || target.hasWave32())
                    .toArray();
            Invocation.require(sizes.length > 0, target + " has none of @WavefrontTest's waveSizes; add 64");
            for (int lanes : sizes) {
                runs.add(new Invocation<>(
                        target.hasWave32() ? target + " wave" + lanes : target.toString(),
                        WavefrontFixture.class,
                        () -> new WavefrontFixture(target, lanes, settings),
                        Map.of(WavefrontFixture.class, fixture -> fixture, Target.class, fixture -> target)));
            }
        }
        return runs.stream();
    }
}
