package io.github.cdna4j;

import static io.github.cdna4j.Fixtures.code;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadedModuleTest {
    private static final Grid ONE = Grid.workgroups(1).ofSize(1);
    private static final Grid FOUR = Grid.workgroups(1).ofSize(4);

    @AutoClose
    private final Device gpu = Fixtures.device();

    private final Buffer out = gpu.allocate(16);

    @ParameterizedTest
    @ValueSource(strings = {"program.hsaco", "program-O0.hsaco", "program.o", "library.so"})
    void kernelsAndTheHostShareGlobalVariables(String file) {
        LoadedModule module = gpu.load(code(file));
        Launch launch = module.kernel("globals").launch(ONE).arguments(out);
        launch.run();
        assertThat(out.toInts()).containsExactly(3, 7, 100, 11);

        module.variable("primes").write(new int[] {13, 17, 19, 23});
        launch.run();
        assertThat(out.toInts()).containsExactly(17, 23, 100, 12);
        assertThat(module.variable("shared_with_host").toInts()).containsExactly(13);
        assertThat(module.variable("large").slice((1 << 30) - 2).toBytes()).containsExactly(0, 2);
        assertThat(gpu.load(code(file)).variable("launches").toInts()).containsExactly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"program.hsaco", "program-O0.hsaco", "program.o"})
    void runsCallsRecursionAndTemplates(String file) {
        LoadedModule module = gpu.load(code(file));
        module.kernel("call_directly").launch(FOUR).arguments(out).run();
        assertThat(out.toInts()).containsExactly(0, 2, 4, 6);
        module.kernel("call_through_pointers").launch(FOUR).arguments(out).run();
        assertThat(out.toInts()).containsExactly(0, -1, 4, -3);

        Launch deep = module.kernel("recurse").launch(ONE).arguments(out, 1000);
        assertThatThrownBy(deep::run).isInstanceOf(KernelFaultException.class);
        deep.dynamicStack(64 << 10).run();
        assertThat(out.toInts()).startsWith(1998);

        Buffer data = gpu.upload(new double[] {1, 2, 3, 4});
        module.kernel("_Z7reverseIdEvPT_i")
                .launch(FOUR)
                .arguments(data, 4)
                .dynamicLds(32)
                .run();
        assertThat(data.toDoubles()).containsExactly(4, 3, 2, 1);
    }

    @Test
    void runsConstructorsOnceEachInOrderOfPriority() {
        assertThat(gpu.load(code("constructors.o")).variable("digits").toInts()).containsExactly(123);
        assertThat(gpu.load(code("program.hsaco")).variable("constructed").toInts())
                .containsExactly(1);
    }

    @Test
    void appliesEveryKindOfRelocation() {
        LoadedModule module = gpu.load(code("handwritten.o"));
        long table = module.variable("table").address();
        long primes = module.variable("primes").address();
        ByteBuffer fields = ByteBuffer.wrap(module.variable("table").toBytes()).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(fields.getLong()).as("ABS64").isEqualTo(table + 8);
        assertThat(fields.getLong()).as("REL64").isEqualTo(primes - (table + 8));
        assertThat(fields.getInt()).as("REL32").isEqualTo(primes - (table + 16));
        assertThat(fields.getInt()).as("ABS32 of a weak symbol").isEqualTo(5);
        assertThat(module.variable("common").toLongs()).containsExactly(0, 0);

        try (Dispatch dispatch = module.kernel("relocated").launch(ONE).dispatch()) {
            Wavefront wave = dispatch.next().wave(0);
            wave.runFor(100);
            assertThat(wave.status()).as("REL16").isEqualTo(WaveStatus.ENDED);
            assertThat(wave.sgprPair(10)).as("REL32_LO and _HI").isEqualTo(table);
            assertThat(wave.sgprPair(12)).as("GOTPCREL32_LO and _HI").isEqualTo(table);
            assertThat(wave.sgprPair(14)).as("GOTPCREL").isEqualTo(table);
            assertThat(wave.sgprPair(16)).as("ABS32_LO and _HI").isEqualTo(table);
        }
    }

    @Test
    void anUndefinedSymbolStopsLoadingButNotListing() {
        CodeObject code = code("undefined.o");
        assertThat(code.kernels(gpu.target())).hasSize(2);
        assertThatThrownBy(() -> gpu.load(code))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("defined_elsewhere");
    }

    @Test
    void refusesCodeThatReliesOnSramEccBeingOff() {
        Launch launch = gpu.load(code("no-ecc.hsaco")).onlyKernel().launch(ONE).arguments(out, out);
        assertThatThrownBy(launch::run).isInstanceOf(BadInputException.class).hasMessageContaining("sramecc-");
    }

    @Test
    void aClosedModuleCannotBeUsed() {
        LoadedModule module = gpu.load(code("program.hsaco"));
        Buffer primes = module.variable("primes");
        Launch launch = module.kernel("globals").launch(ONE).arguments(out);
        module.close();
        assertThat(gpu.memory().isMapped(primes.address(), 1)).isFalse();
        assertThatThrownBy(primes::toInts).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(launch::run).isInstanceOf(IllegalStateException.class);
    }
}
