package io.github.cdna4j;

import static io.github.cdna4j.Fixtures.code;
import static io.github.cdna4j.isa.Target.GFX942;
import static io.github.cdna4j.isa.Target.GFX950;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.cdna4j.KernelInfo.Argument;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodeObjectTest {
    private static final String LISTING = """
            saxpy:
              s_endpgm
            .amdhsa_kernel saxpy
              .amdhsa_user_sgpr_kernarg_segment_ptr 1
              .amdhsa_user_sgpr_dispatch_ptr %d ; a comment
              .amdhsa_float_denorm_mode_32 3
            .end_amdhsa_kernel
            """;

    private static void assertRunsSaxpy(CodeObject code) {
        for (Target target : code.targets()) {
            try (Device gpu = Device.builder(target).build()) {
                assertThat(Fixtures.saxpy(gpu, gpu.load(code).kernel("saxpy"))).containsExactly(12, 24, 36, 40);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "saxpy.hsaco, 1",
        "saxpy.o, 1",
        "saxpy-v4.hsaco, 1",
        "saxpy-v5-preload.hsaco, 1",
        "saxpy-features.bundle, 1",
        "saxpy-generic.bundle, 2",
        "saxpy-compressed.bundle, 2",
        "saxpy-host.o, 1",
        "library.so, 1"
    })
    void runsAKernelFromEachContainer(String file, int targets) {
        assertThat(code(file).targets()).hasSize(targets).startsWith(GFX942);
        assertRunsSaxpy(code(file));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void unpacksZlibUnderEachVersionOfTheHeader(int version) {
        byte[] bundle = Fixtures.bytes("saxpy-generic.bundle").array();
        Deflater deflater = new Deflater();
        deflater.setInput(bundle);
        deflater.finish();
        byte[] packed = new byte[bundle.length];
        int length = deflater.deflate(packed);
        deflater.end();
        ByteBuffer file = ByteBuffer.allocate(length + 32).order(ByteOrder.LITTLE_ENDIAN);
        file.put("CCOB".getBytes(StandardCharsets.US_ASCII))
                .putShort((short) version)
                .putShort((short) 0);
        switch (version) {
            case 1 -> file.putInt(bundle.length);
            case 2 -> file.putInt(length + 24).putInt(bundle.length);
            default -> file.putLong(length + 32).putLong(bundle.length);
        }
        assertRunsSaxpy(CodeObject.read(file.putLong(0).put(packed, 0, length).array()));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5 << 20})
    void readsSmallAndLargeFiles(int padding, @TempDir Path folder) throws IOException {
        byte[] library = Fixtures.bytes("library.so").array();
        Path file = Files.write(folder.resolve("a library.so"), Arrays.copyOf(library, library.length + padding));
        assertRunsSaxpy(CodeObject.read(file));
    }

    @Test
    void describesAKernel() {
        KernelInfo saxpy = code("saxpy.hsaco").kernels(GFX942).get(0);
        assertThat(saxpy.arguments())
                .extracting(Argument::kind, Argument::offset, Argument::size)
                .containsExactly(
                        tuple("by_value", 0, 4),
                        tuple("global_buffer", 8, 8),
                        tuple("global_buffer", 16, 8),
                        tuple("by_value", 24, 4));
        assertThat(saxpy.argumentBytes()).isEqualTo(32 + 256);
        assertThat(code("saxpy.hsaco").codeSections(GFX942).get(0).symbols())
                .containsEntry(saxpy.codeOffset(), "saxpy");
    }

    @Test
    void describesAKernelWithoutMetadataFromItsDescriptor() {
        KernelInfo kernel = code("handwritten.o").kernels(GFX942).get(1);
        assertThat(kernel)
                .extracting("name", "hasMetadata", "ldsBytes", "scratchBytes", "vgprs", "agprs")
                .containsExactly("everything", false, 100L, 48L, 16, 8);
    }

    @Test
    void listsTheKernelsOfEverySourceFileButNoConstructors() {
        assertThat(code("library.so").kernels(GFX942))
                .extracting(KernelInfo::name)
                .containsExactly(
                        "saxpy",
                        "globals",
                        "call_directly",
                        "call_through_pointers",
                        "recurse",
                        "take_ticket",
                        "_Z7reverseIdEvPT_i");
    }

    @Test
    void aWrongNameListsThoseInTheFile() {
        assertThatThrownBy(() -> code("saxpy.hsaco").kernels(GFX950))
                .isInstanceOf(BadInputException.class)
                .hasMessage("the file has no code for gfx950; it has code for gfx942");
        try (Device gpu = Fixtures.device()) {
            LoadedModule module = gpu.load(code("program.hsaco"));
            assertThatThrownBy(() -> module.kernel("global")).hasMessageContaining("globals, call_directly");
            assertThatThrownBy(module::onlyKernel).hasMessageContaining("6 kernels");
            assertThatThrownBy(() -> module.variable("prime")).hasMessageContaining("primes");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "saxpy-gfx90a.hsaco, its code is for gfx90a",
        "saxpy-bitcode.o, -fgpu-rdc",
        "saxpy.hip, neither an ELF file nor an offload bundle",
        "absent.hsaco, no such resource"
    })
    void saysWhyAFileHasNothingToRun(String file, String reason) {
        assertThatThrownBy(() -> code(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(file, reason);
    }

    @Test
    void findsOnlyTheUnrunnableInstructionsThatCanBeReached() {
        CodeObject code = CodeObject.assemble(GFX942, """
                s_cbranch_scc1 far
                s_endpgm
                ds_gws_sema_v gds
                far:
                s_getpc_b64 s[4:5]
                s_add_u32 s4, s4, 20
                s_addc_u32 s5, s5, 0
                s_setpc_b64 s[4:5]
                ds_gws_sema_v gds
                ds_gws_sema_p gds
                .long 0xffffffff
                """);
        assertThat(code.unrunnableInstructions(GFX942, "main"))
                .extracting(UnrunnableInstruction::codeOffset, UnrunnableInstruction::disassembly)
                .containsExactly(tuple(40L, "ds_gws_sema_p gds"), tuple(48L, ".long 0xffffffff"));
    }

    @Test
    void aJumpThroughAPointerMayReachAnything() {
        CodeObject code = CodeObject.assemble(GFX942, "s_setpc_b64 s[4:5]\ns_endpgm\nds_gws_sema_v gds");
        assertThat(code.unrunnableInstructions(GFX942, "main")).hasSize(1);
    }

    @Test
    void takesAListingOnlyIfItAsksForTheEntryStateOfAText() {
        assertThat(CodeObject.assemble(GFX942, LISTING.formatted(0)).kernels(GFX942))
                .hasSize(1);
        assertThatThrownBy(() -> CodeObject.assemble(GFX942, LISTING.formatted(1)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(".amdhsa_user_sgpr_dispatch_ptr 1", "-mcpu=gfx942");
    }

    @Test
    void aMistakeInATextGivesItsLine() {
        assertThatThrownBy(() -> CodeObject.assemble(GFX942, "s_nop 0\nv_nonsense v0"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("line 2");
    }
}
