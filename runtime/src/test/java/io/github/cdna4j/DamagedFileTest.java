package io.github.cdna4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.cdna4j.isa.Target;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFileTest {
    private static final int ROUNDS = Integer.getInteger("cdna4j.damage.rounds", 120);
    private static final long[] EXTREMES = {0, -1, -16, 1L << 31, (1L << 31) - 64, 1L << 40, Long.MAX_VALUE - 7};

    private static void assertRefused(byte[] file, String reason) {
        assertThatThrownBy(() -> CodeObject.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "saxpy.hsaco",
                "program.hsaco",
                "program.o",
                "handwritten.o",
                "constructors.o",
                "saxpy-generic.bundle",
                "saxpy-compressed.bundle",
                "library.so"
            })
    void randomDamageGivesAResultAFaultOrAShortRefusal(String name) {
        Random random = new Random(name.hashCode());
        int refusals = 0;
        for (int round = 0; round < ROUNDS; round++) {
            try {
                useEverything(CodeObject.read(damaged(Fixtures.bytes(name), random)));
            } catch (BadInputException e) {
                assertThat(e.getMessage()).hasSizeLessThan(2000);
                refusals++;
            } catch (KernelFaultException e) {
                assertThat(e.result().instructions()).isLessThanOrEqualTo(1000);
            }
        }
        assertThat(refusals).isPositive();
    }

    private static byte[] damaged(ByteBuffer file, Random random) {
        for (int i = random.nextInt(4); i >= 0; i--) {
            // Headers and tables lie near the ends.
            int distance = random.nextInt(Math.min(file.limit() - 8, random.nextBoolean() ? 1400 : Integer.MAX_VALUE));
            int at = random.nextBoolean() ? distance : file.limit() - 8 - distance;
            if (random.nextInt(3) == 0) {
                file.putLong(at & -8, EXTREMES[random.nextInt(EXTREMES.length)]);
            } else {
                file.put(at, (byte) random.nextInt());
            }
        }
        return random.nextInt(20) == 0 ? Arrays.copyOf(file.array(), random.nextInt(file.limit())) : file.array();
    }

    private static void useEverything(CodeObject code) {
        Target target = code.targets().get(0);
        code.codeSections(target);
        try (Device gpu = Device.builder(target).instructionLimit(1000).build()) {
            LoadedModule module = gpu.load(code);
            module.variableNames().forEach(module::variable);
            for (KernelInfo kernel : code.kernels(target)) {
                code.unrunnableInstructions(target, kernel.name());
                module.kernel(kernel.name())
                        .launch(Grid.workgroups(2))
                        .argumentAt(0, gpu.allocate(256))
                        .run();
            }
        }
    }

    @Test
    void everyTruncationOfACodeObjectIsRefused() {
        byte[] file = Fixtures.bytes("saxpy.hsaco").array();
        for (int length = 4; length < file.length; length += 61) {
            assertRefused(Arrays.copyOf(file, length), "damaged");
        }
    }

    @Test
    void aBundleThatClaimsTooMuchIsRefusedBeforeItIsUnpacked() {
        assertRefused(
                Fixtures.bytes("saxpy-compressed.bundle").putLong(16, 1L << 30).array(), "past the limit");
    }

    @Test
    void deeplyNestedMetadataIsRefused() {
        byte[] file = Fixtures.bytes("saxpy.hsaco").array();
        int start = new String(file, StandardCharsets.ISO_8859_1).indexOf("amdhsa.kernels") + 14;
        Arrays.fill(file, start, start + 100, (byte) 0x91);
        assertRefused(file, "nests deeper");
    }

    @Test
    void otherVersionsAndSystemsAreRefusedByName() {
        assertRefused(Fixtures.bytes("saxpy.hsaco").put(8, (byte) 1).array(), "version 3");
        assertRefused(Fixtures.bytes("saxpy.hsaco").put(7, (byte) 65).array(), "amdgcn-amd-amdhsa");
    }
}
