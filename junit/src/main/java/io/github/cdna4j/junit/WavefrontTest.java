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
 * Runs a test once for each target, with a fresh wavefront. The test and its {@code @BeforeEach} and
 * {@code @AfterEach} methods may take a {@link WavefrontFixture} and a {@link Target}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@ExtendWith(WavefrontTests.class)
public @interface WavefrontTest {
    /** The value of {@link #ldsBytes} that stands for all the LDS that the target has. */
    int WHOLE_LDS = -1;

    /** The targets. Those before and after CDNA run the FLAT family alone. */
    Target[] targets() default {Target.GFX942, Target.GFX950};

    /** The wave sizes. Each target runs with those that it has, and must have one of them. */
    int[] waveSizes() default 64;

    /** How many waves the workgroup has. All run the code; the fixture is wave 0. */
    int waves() default 1;

    /** The declared size of the LDS. */
    int ldsBytes() default WHOLE_LDS;

    /** The size of each lane's private memory. */
    int scratchBytes() default 4096;

    /** The most wave instructions in one {@link WavefrontFixture#run(String)}. */
    long instructionLimit() default 10_000_000;

    /** Whether the checkers run, and fail the test when they find something. */
    boolean checking() default true;

    /** The kinds of finding that do not fail the test. */
    Finding.Kind[] ignoring() default {};
}
