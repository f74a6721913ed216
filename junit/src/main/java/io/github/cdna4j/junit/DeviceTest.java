package io.github.cdna4j.junit;

import io.github.cdna4j.Finding;
import io.github.cdna4j.isa.Target;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a test once for each target, with a fresh device that is closed afterwards. The test and its {@code @BeforeEach}
 * and {@code @AfterEach} methods may take a {@link io.github.cdna4j.Device} and a {@link Target}; and, if there is
 * {@link #code}, a {@link io.github.cdna4j.LoadedModule} and a {@link io.github.cdna4j.Kernel}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@ExtendWith(DeviceTests.class)
public @interface DeviceTest {
    /** The targets. */
    Target[] targets() default {Target.GFX942, Target.GFX950};

    /**
     * A code object on the class path, named as for the test class's {@link Class#getResource}. {@code {target}} in the
     * name stands for the target.
     */
    String code() default "";

    /** The kernel that the test is given, if the code has several. */
    String kernel() default "";

    /** The most wave instructions in one launch. */
    long instructionLimit() default 100_000_000;

    /** Whether the checkers run, and fail the test when they find something. */
    boolean checking() default true;

    /** The kinds of finding that do not fail the test. */
    Finding.Kind[] ignoring() default {};
}
