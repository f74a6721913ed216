import static io.github.cdna4j.junit.Cdna4jAssertions.assertThat;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.Device;
import io.github.cdna4j.Grid;
import io.github.cdna4j.Kernel;
import io.github.cdna4j.junit.DeviceTest;

class FirstKernelTest {
    @DeviceTest(code = "/saxpy.hsaco")
    void scalesAndAdds(Device gpu, Kernel saxpy) {
        Buffer x = gpu.upload(new float[] {1, 2, 3, 4});
        Buffer y = gpu.upload(new float[] {10, 20, 30, 40});
        saxpy.launch(Grid.workgroups(1).ofSize(64)).arguments(0.1f, x, y, 4).run();
        assertThat(y).withinUlps(1).hasFloats(10.1f, 20.2f, 30.3f, 40.4f);
    }
}
