import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Grid;
import io.github.cdna4j.Kernel;
import io.github.cdna4j.KernelFaultException;
import io.github.cdna4j.LoadedModule;
import io.github.cdna4j.RunResult;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.isa.Target;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class KernelExamplesTest {
    @AutoClose
    private final Device gpu = Device.builder(Target.GFX942).build();

    private final Kernel saxpy =
            gpu.load(CodeObject.readResource(getClass(), "/saxpy.hsaco")).kernel("saxpy");

    @Test
    void runsAKernel() throws URISyntaxException {
        Path file = Path.of(getClass().getResource("/saxpy.hsaco").toURI());
        assertThat(runSaxpy(file)).containsExactly(12, 24, 36, 48);
    }

    private static float[] runSaxpy(Path file) {
        CodeObject code = CodeObject.read(file);
        try (Device gpu = Device.builder(Target.GFX942).build()) {
            Buffer x = gpu.upload(new float[] {1, 2, 3, 4});
            Buffer y = gpu.upload(new float[] {10, 20, 30, 40});
            Kernel saxpy = gpu.load(code).kernel("saxpy");
            saxpy.launch(Grid.workgroups(1).ofSize(64)).arguments(2f, x, y, 4).run();
            return y.toFloats(); // 12, 24, 36, 48
        }
    }

    @Test
    void placesArgumentsByOffset() {
        Buffer x = gpu.upload(new float[] {1, 2, 3, 4});
        Buffer y = gpu.upload(new float[] {10, 20, 30, 40});

        saxpy.launch(Grid.workgroups(1))
                .argumentAt(0, 2f)
                .argumentAt(8, x)
                .argumentAt(16, y.slice(8)) // a pointer to y[2]
                .argumentAt(24, 2)
                .run();

        assertThat(y.toFloats()).containsExactly(10, 20, 32, 44);
    }

    @Test
    void reachesGlobalVariables() {
        LoadedModule module = gpu.load(CodeObject.readResource(getClass(), "/histogram.hsaco"));
        module.variable("bin_width").write(new int[] {25});
        module.kernel("histogram")
                .launch(Grid.workgroups(1).ofSize(5))
                .arguments(gpu.upload(new int[] {3, 30, 40, 99, 45}))
                .run();
        int[] bins = module.variable("bins").toInts(); // 1, 3, 0, 1

        assertThat(bins).containsExactly(1, 3, 0, 1);
    }

    @Test
    void runsAText() {
        CodeObject code = CodeObject.assemble(Target.GFX942, """
                s_load_dwordx2 s[4:5], s[0:1], 0
                v_lshlrev_b32 v1, 2, v0
                s_waitcnt lgkmcnt(0)
                global_store_dword v1, v0, s[4:5]
                s_endpgm
                """);
        Buffer ids = gpu.allocate(16);
        Kernel kernel = gpu.load(code).onlyKernel();
        RunResult result =
                kernel.launch(Grid.workgroups(1).ofSize(4)).arguments(ids).run();

        assertThat(ids.toInts()).containsExactly(0, 1, 2, 3);
        assertThat(result.instructions()).isEqualTo(5);
    }

    @Test
    void explainsAFault() {
        Fault fault = null;

        Buffer x = gpu.allocate(16, "x");
        try {
            saxpy.launch(Grid.workgroups(1)).arguments(2f, x, x, 5).run();
        } catch (KernelFaultException e) {
            fault = e.fault(); // a memory-fault in lane 4, 0 bytes past the end of x
        }

        assertThat(fault.kind()).isEqualTo(FaultKind.MEMORY_FAULT);
        assertThat(fault.lane()).hasValue(4);
        assertThat(fault.reason()).contains("0 bytes past the end of x");
    }
}
