package io.github.cdna4j.junit;

import static io.github.cdna4j.junit.Cdna4jAssertions.assertThat;
import static io.github.cdna4j.junit.Cdna4jAssertions.assertThatFault;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Grid;
import io.github.cdna4j.Kernel;
import io.github.cdna4j.LoadedModule;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.isa.Target;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

/** Runs the annotations as a build would. */
class ExtensionTest {
    private static final String IS_NESTED_RUN = "io.github.cdna4j.junit.ExtensionTest#isNestedRun";
    private static final Queue<BooleanSupplier> STILL_MAPPED = new ConcurrentLinkedQueue<>();

    static boolean isNestedRun(ExtensionContext context) {
        return context.getConfigurationParameter(IS_NESTED_RUN).isPresent();
    }

    private static Events run(Class<?> tests) {
        return EngineTestKit.engine("junit-jupiter")
                .configurationParameter(IS_NESTED_RUN, "true")
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "true")
                .configurationParameter("junit.jupiter.execution.parallel.mode.default", "concurrent")
                .configurationParameter("junit.jupiter.execution.parallel.config.strategy", "fixed")
                .configurationParameter("junit.jupiter.execution.parallel.config.fixed.parallelism", "4")
                .selectors(selectClass(tests))
                .execute()
                .allEvents();
    }

    @Test
    void eachTargetRunsOnceInParallelAndItsDeviceIsClosed() {
        Events events = run(Passing.class);
        assertThat(events.failed().list()).isEmpty();
        assertThat(events.succeeded()
                        .filter(event -> event.getTestDescriptor().isTest())
                        .map(event -> event.getTestDescriptor().getDisplayName()))
                .containsExactlyInAnyOrder("gfx942", "gfx950", "gfx950", "gfx900", "gfx1200 wave32", "gfx1200 wave64");
        assertThat(STILL_MAPPED).hasSize(2).noneMatch(BooleanSupplier::getAsBoolean);
    }

    @Test
    void findingsAndMisuseFailTheTest() {
        List<String> messages = run(Failing.class)
                .failed()
                .map(event -> event.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow()
                        .getMessage())
                .toList();
        assertThat(messages).hasSize(4);
        assertThat(String.join("\n", messages))
                .contains("uninitialized-lds", "needs @DeviceTest's code", "/gfx942.hsaco", "gfx942 has none of");
    }

    @EnabledIf(IS_NESTED_RUN)
    static class Passing {
        @DeviceTest(code = "/saxpy.hsaco")
        void aKernelRuns(Device gpu, Kernel saxpy) {
            Buffer y = gpu.upload(new float[] {1, 2});
            saxpy.launch(Grid.workgroups(1)).arguments(3f, y, y, 2).run();
            assertThat(y).hasFloats(4, 8);
            var memory = gpu.memory();
            long address = y.address();
            STILL_MAPPED.add(() -> memory.isMapped(address, 1));
        }

        @DeviceTest(targets = Target.GFX950, code = "/saxpy.hsaco", instructionLimit = 5)
        void theBudgetHolds(LoadedModule module) {
            assertThatFault(module.kernel("saxpy").launch(Grid.workgroups(9)).arguments(0f, 0L, 0L, 0)::run)
                    .hasKind(FaultKind.INSTRUCTION_LIMIT);
        }

        @WavefrontTest(
                targets = {Target.GFX900, Target.GFX1200},
                waveSizes = {32, 64})
        void everyLaneIsActive(WavefrontFixture wave) {
            assertThat(wave).hasExec(wave.lanes() == 32 ? 0xffff_ffffL : -1);
        }
    }

    @EnabledIf(IS_NESTED_RUN)
    static class Failing {
        @DeviceTest(targets = Target.GFX942)
        void aFindingThatTheTestNeverLooksAt(Device gpu) {
            gpu.load(CodeObject.assemble(gpu.target(), "ds_read_u8 v1, v0\ns_endpgm"))
                    .onlyKernel()
                    .launch(Grid.workgroups(1))
                    .run();
        }

        @DeviceTest(targets = Target.GFX942)
        void aKernelWithoutCode(Kernel kernel) {}

        @DeviceTest(targets = Target.GFX942, code = "/{target}.hsaco")
        void codeThatIsMissing(Kernel kernel) {}

        @WavefrontTest(waveSizes = 32)
        void aWaveSizeThatTheTargetLacks(WavefrontFixture wave) {}
    }
}
