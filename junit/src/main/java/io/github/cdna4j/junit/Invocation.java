package io.github.cdna4j.junit;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** One run of a test. Its fixture is made on first use and lives in JUnit's store, which closes it. */
final class Invocation<F extends AutoCloseable> implements TestTemplateInvocationContext, ParameterResolver {
    static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(Invocation.class);

    private final String name;
    private final Class<F> fixtureType;
    private final Supplier<F> newFixture;
    private final Map<Class<?>, Function<F, Object>> parameters;

    Invocation(
            String name, Class<F> fixtureType, Supplier<F> newFixture, Map<Class<?>, Function<F, Object>> parameters) {
        this.name = name;
        this.fixtureType = fixtureType;
        this.newFixture = newFixture;
        this.parameters = parameters;
    }

    static <A extends Annotation> A settings(ExtensionContext context, Class<A> annotation) {
        return AnnotationSupport.findAnnotation(context.getTestMethod(), annotation)
                .orElseThrow();
    }

    static void require(boolean holds, String message) {
        if (!holds) {
            throw new ExtensionConfigurationException(message);
        }
    }

    @Override
    public String getDisplayName(int invocationIndex) {
        return name;
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
        return List.of(this);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameters.containsKey(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        F fixture = context.getStore(NAMESPACE).computeIfAbsent(this, key -> newFixture.get(), fixtureType);
        return Objects.requireNonNull(parameters.get(parameter.getParameter().getType()))
                .apply(fixture);
    }
}
