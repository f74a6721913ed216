package io.github.cdna4j.internal.loader;

import static io.github.cdna4j.isa.Target.GFX942;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodeScanTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "true  | global_atomic_add v1, v0, v1, s[0:1] sc0",
                "true  | global_atomic_add_f32 v0, v1, s[0:1]",
                "true  | global_atomic_pk_add_bf16 v0, v1, s[0:1]",
                "true  | flat_atomic_max_f64 v[0:1], v[2:3]",
                "true  | buffer_atomic_cmpswap v[0:1], off, s[0:3], 0",
                "true  | s_atomic_add s4, s[0:1], 0 glc",
                "true  | buffer_load_dword v0, off, s[0:3], 0 sc1",
                "true  | s_load_dword s4, s[0:1], 0 glc",
                "false | global_atomic_add v0, v1, s[0:1] sc1",
                "false | global_load_dword v0, v0, s[0:1] sc0",
                "false | global_store_dword v0, v0, s[0:1] sc1",
                "false | scratch_load_dword v0, v0, off sc0 sc1",
                "false | ds_add_rtn_f32 v0, v0, v1"
            })
    void knowsThroughWhichInstructionsOrderShows(boolean shows, String instruction) {
        KernelCode kernel = TextImage.assemble(GFX942, instruction).kernels().get(0);
        assertThat(kernel.scan(GFX942).showsOrder()).isEqualTo(shows);
    }

    @ParameterizedTest
    @ValueSource(strings = {"program.hsaco", "program.o"})
    void onlyACallThroughAPointerTakesInOtherKernels(String file) throws IOException {
        try (InputStream stream = getClass().getResourceAsStream("/io/github/cdna4j/kernels/" + file)) {
            Image image = Containers.open(ByteBuffer.wrap(stream.readAllBytes()))
                    .get(GFX942)
                    .get(0);
            assertThat(image.kernels())
                    .filteredOn(kernel -> kernel.scan(GFX942).showsOrder())
                    .extracting(kernel -> kernel.info.name())
                    .containsExactly("call_through_pointers", "take_ticket");
        }
    }
}
