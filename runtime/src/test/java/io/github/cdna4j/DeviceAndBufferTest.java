package io.github.cdna4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeviceAndBufferTest {
    private static final CodeObject SAXPY = Fixtures.code("saxpy.hsaco");

    /** A host's memory, which keeps count. */
    private static final class HostMemory implements DeviceMemory {
        final Set<Long> live = new HashSet<>();
        final Set<Thread> users = ConcurrentHashMap.newKeySet();
        private final DeviceMemory bytes = DeviceMemory.paged();

        @Override
        public long allocate(long size, String name) {
            long address = bytes.allocate(size, name);
            live.add(address);
            return address;
        }

        @Override
        public void free(long address) {
            live.remove(address);
            bytes.free(address);
        }

        @Override
        public boolean isMapped(long address, int length) {
            users.add(Thread.currentThread());
            return bytes.isMapped(address, length);
        }

        @Override
        public void read(long address, byte[] into, int offset, int length) {
            bytes.read(address, into, offset, length);
        }

        @Override
        public void write(long address, byte[] from, int offset, int length) {
            bytes.write(address, from, offset, length);
        }
    }

    private static void runLargeSaxpy(Device gpu) {
        Buffer zeros = gpu.allocate(4 << 18);
        gpu.load(SAXPY)
                .onlyKernel()
                .launch(Grid.workgroups(1 << 12))
                .arguments(1f, zeros, zeros, 1 << 18)
                .run();
    }

    private static List<String> libraryThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.startsWith("cdna4j"))
                .toList();
    }

    @Test
    void buffersHoldEachTypeLittleEndian() {
        try (Device gpu = Fixtures.device()) {
            assertThat(gpu.upload(new short[] {0x201, 0x403}).toBytes()).containsExactly(1, 2, 3, 4);
            assertThat(gpu.upload(new byte[] {1, 2, 3, 4}).toShorts()).containsExactly(0x201, 0x403);
            assertThat(gpu.upload(new float[] {1}).toInts()).containsExactly(0x3f80_0000);
            assertThat(gpu.upload(new double[] {1}).toLongs()).containsExactly(0x3ffL << 52);
            long[] many = new Random(1).longs(50_001).toArray();
            assertThat(gpu.upload(many).toLongs()).isEqualTo(many);
        }
    }

    @Test
    void aHugeBufferCostsOnlyWhatIsWritten() {
        try (Device gpu = Fixtures.device()) {
            Buffer huge = gpu.allocate(192_000_000_000L);
            Buffer tail = huge.slice(huge.size() - 5).write(new byte[] {1, 2, 3, 4, 5});
            huge.slice(1, huge.size() - 3).clear();
            assertThat(tail.toBytes()).containsExactly(0, 0, 0, 4, 5);
            assertThatThrownBy(huge::toInts).isInstanceOf(BadInputException.class);
            assertThatThrownBy(() -> gpu.allocate(huge.size())).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void aBufferRefusesWhatLeavesItOrOutlivesIt() {
        try (Device gpu = Fixtures.device()) {
            Buffer buffer = gpu.allocate(8);
            Buffer half = buffer.slice(4);
            assertThatThrownBy(() -> half.write(new int[2])).isInstanceOf(BadInputException.class);
            assertThatThrownBy(() -> buffer.slice(9)).isInstanceOf(BadInputException.class);
            half.close();
            assertThat(buffer.toInts()).containsExactly(0, 0);
            buffer.close();
            assertThatThrownBy(half::toInts).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void onlyCdnaTargetsMakeADevice() {
        assertThatThrownBy(() -> Device.builder(Target.GFX1100))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("gfx942 and gfx950");
    }

    @Test
    void aHostsMemoryIsUsedByOneThreadAndLeftEmpty() {
        HostMemory memory = new HostMemory();
        try (Device gpu = Fixtures.builder().threads(4).memory(memory).build()) {
            runLargeSaxpy(gpu);
            assertThat(gpu.upload(new int[] {1, 2}).clear().toInts()).containsExactly(0, 0);
        }
        assertThat(memory.users).containsExactly(Thread.currentThread());
        assertThat(memory.live).isEmpty();
    }

    @Test
    void tenThousandLaunchesLeakNothing() {
        HostMemory memory = new HostMemory();
        try (Device gpu = Fixtures.builder().memory(memory).build()) {
            Kernel saxpy = gpu.load(SAXPY).onlyKernel();
            assertThat(Fixtures.saxpy(gpu, saxpy)).containsExactly(12, 24, 36, 40);
            int allocations = memory.live.size();
            long heap = usedHeap();
            long classes = ManagementFactory.getClassLoadingMXBean().getTotalLoadedClassCount();
            for (int i = 0; i < 10_000; i++) {
                Fixtures.saxpy(gpu, saxpy);
            }
            assertThat(memory.live).hasSize(allocations);
            assertThat(usedHeap() - heap).isLessThan(1 << 20);
            assertThat(ManagementFactory.getClassLoadingMXBean().getTotalLoadedClassCount() - classes)
                    .isLessThan(1000);
        }
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    @Test
    void aThousandDevicesLeaveNeitherMemoryNorThreads() {
        List<String> before = libraryThreads();
        List<WeakReference<DeviceMemory>> memories = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            try (Device gpu = Fixtures.builder().threads(3).build()) {
                memories.add(new WeakReference<>(gpu.memory()));
                Fixtures.saxpy(gpu, gpu.load(SAXPY).onlyKernel());
                if (i % 250 == 0) {
                    runLargeSaxpy(gpu);
                }
            }
        }
        assertThat(libraryThreads()).isSubsetOf(before);
        System.gc();
        assertThat(memories.subList(0, 999)).allMatch(memory -> memory.refersTo(null));
    }

    @Test
    void manyDevicesShareACodeObjectWithoutMeeting() throws InterruptedException {
        CodeObject program = Fixtures.code("program.hsaco");
        int[] launches = new int[8];
        List<Thread> threads = IntStream.range(0, launches.length)
                .mapToObj(i -> new Thread(() -> launches[i] = countLaunches(program, 200 + i)))
                .toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(launches).containsExactly(200, 201, 202, 203, 204, 205, 206, 207);
    }

    private static int countLaunches(CodeObject program, int times) {
        try (Device gpu = Fixtures.device()) {
            LoadedModule module = gpu.load(program);
            Launch launch = module.kernel("globals")
                    .launch(Grid.workgroups(1).ofSize(1))
                    .arguments(gpu.allocate(16));
            for (int i = 0; i < times; i++) {
                launch.run();
            }
            return module.variable("launches").toInts()[0];
        }
    }

    @Test
    void writingMorePagesThanTheHeapHoldsIsAClearError() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-Xmx48m",
                        "-XX:+UseG1GC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FillHeap.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(output).contains("MiB) is full", "-Xmx", "then 12.0");
        assertThat(process.waitFor()).isZero();
    }

    /** Touches a page in each workgroup, and then uses the device again. */
    static final class FillHeap {
        public static void main(String[] arguments) {
            try (Device gpu = Fixtures.builder().threads(2).build()) {
                Kernel touch = Fixtures.text(gpu, """
                        s_load_dwordx2 s[4:5], s[0:1], 0
                        v_lshlrev_b32_e64 v1, 17, s2
                        s_waitcnt 0
                        global_store_dword v1, v0, s[4:5]
                        .fill 30, 4, 0xbf800000
                        s_endpgm
                        """);
                try (Buffer huge = gpu.allocate(1L << 32)) {
                    touch.launch(Grid.workgroups(1 << 15)).arguments(huge).run();
                } catch (BadInputException e) {
                    System.out.println(e.getMessage());
                }
                System.out.println("then " + Fixtures.saxpy(gpu, gpu.load(SAXPY).onlyKernel())[0]);
            }
        }
    }
}
