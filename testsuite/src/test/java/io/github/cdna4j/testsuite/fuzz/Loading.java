package io.github.cdna4j.testsuite.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Grid;
import io.github.cdna4j.KernelFaultException;
import io.github.cdna4j.KernelInfo;
import io.github.cdna4j.LoadedModule;
import io.github.cdna4j.isa.Target;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** Any file is refused, or can be listed, loaded and launched under an instruction limit. */
final class Loading implements Subject {
    private static final int INSTRUCTION_LIMIT = 500;
    private static final int KERNELS_LAUNCHED = 3;
    private static final int LONGEST_MESSAGE = 2000;
    private static final List<String> FILES = List.of(
            "saxpy.hsaco",
            "saxpy-v4.hsaco",
            "saxpy-v5-preload.hsaco",
            "saxpy.o",
            "dispatch.hsaco",
            "program.hsaco",
            "program.o",
            "handwritten.o",
            "constructors.o",
            "saxpy-generic.bundle",
            "saxpy-features.bundle",
            "saxpy-compressed.bundle",
            "saxpy-host.o",
            "library.so");

    @Override
    public List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (String name : FILES) {
            seeds.add(Subject.resource(name));
        }
        seeds.add(zlibBundle(Subject.resource("saxpy-generic.bundle")));
        return seeds;
    }

    /** A compressed bundle of version 1. */
    private static byte[] zlibBundle(byte[] bundle) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(ByteBuffer.allocate(20)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("CCOB".getBytes(UTF_8))
                .putInt(1)
                .putInt(bundle.length)
                .array());
        try (OutputStream packed = new DeflaterOutputStream(file)) {
            packed.write(bundle);
        }
        return file.toByteArray();
    }

    @Override
    public boolean accepts(byte[] input) {
        try {
            CodeObject code = CodeObject.read(input);
            for (Target target : code.targets()) {
                use(code, target, input.length % 2 == 1);
            }
            return true;
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).isNotBlank().hasSizeLessThan(LONGEST_MESSAGE);
            return false;
        }
    }

    private static void use(CodeObject code, Target target, boolean checking) {
        code.codeSections(target);
        try (Device gpu = Device.builder(target)
                .threads(1)
                .checking(checking)
                .instructionLimit(INSTRUCTION_LIMIT)
                .build()) {
            LoadedModule module = gpu.load(code);
            module.variableNames().forEach(module::variable);
            for (KernelInfo kernel :
                    code.kernels(target).stream().limit(KERNELS_LAUNCHED).toList()) {
                code.unrunnableInstructions(target, kernel.name());
                Object[] arguments = kernel.arguments().stream()
                        .map(argument -> valueOf(argument, gpu))
                        .toArray();
                module.kernel(kernel.name())
                        .launch(Grid.workgroups(2))
                        .arguments(arguments)
                        .run();
            }
        } catch (KernelFaultException fault) {
            assertThat(fault.result().instructions()).isLessThanOrEqualTo(INSTRUCTION_LIMIT);
        }
    }

    private static Object valueOf(KernelInfo.Argument argument, Device gpu) {
        return switch (argument.size()) {
            case Long.BYTES -> gpu.allocate(4096);
            case Integer.BYTES -> 100;
            default -> new byte[argument.size()];
        };
    }
}
