package io.github.cdna4j.junit;

import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Kernel;
import io.github.cdna4j.LoadedModule;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Makes the runs of a {@link DeviceTest}. */
final class DeviceTests implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return AnnotationSupport.isAnnotated(context.getTestMethod(), DeviceTest.class);
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        DeviceTest settings = Invocation.settings(context, DeviceTest.class);
        Invocation.require(settings.targets().length > 0, "@DeviceTest's targets are empty");
        return Arrays.stream(settings.targets())
                .map(target -> new Invocation<>(
                        target.toString(),
                        Fixture.class,
                        () -> new Fixture(target, settings, context),
                        Map.of(
                                Device.class,
                                fixture -> fixture.device,
                                LoadedModule.class,
                                Fixture::module,
                                Kernel.class,
                                Fixture::kernel,
                                Target.class,
                                fixture -> target)));
    }

    private static final class Fixture implements AutoCloseable {
        private final DeviceTest settings;
        private final ExtensionContext context;
        private final Device device;
        private @Nullable LoadedModule module;

        Fixture(Target target, DeviceTest settings, ExtensionContext context) {
            this.settings = settings;
            this.context = context;
            this.device = Device.builder(target)
                    .instructionLimit(settings.instructionLimit())
                    .checking(settings.checking())
                    .afterRun(result -> FindingsError.failOn(result.findings(), settings.ignoring(), offset -> ""))
                    .build();
        }

        LoadedModule module() {
            if (module == null) {
                module = device.load(code());
            }
            return module;
        }

        /** A code object is immutable, so all tests that name it share it. */
        private CodeObject code() {
            Invocation.require(!settings.code().isEmpty(), "a Kernel or a LoadedModule needs @DeviceTest's code");
            Class<?> anchor = context.getRequiredTestClass();
            String name = settings.code().replace("{target}", device.target().toString());
            return context.getRoot()
                    .getStore(Invocation.NAMESPACE)
                    .computeIfAbsent(
                            List.of(anchor, name), key -> CodeObject.readResource(anchor, name), CodeObject.class);
        }

        Kernel kernel() {
            return settings.kernel().isEmpty() ? module().onlyKernel() : module().kernel(settings.kernel());
        }

        @Override
        public void close() {
            device.close();
        }
    }
}
