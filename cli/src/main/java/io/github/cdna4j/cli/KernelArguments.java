package io.github.cdna4j.cli;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.Device;
import io.github.cdna4j.Launch;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The ARG words of {@code run}, as values on a device. */
final class KernelArguments {
    private final Device device;
    private final OutputFiles outputs;
    private final Console console;
    private final List<Object> values = new ArrayList<>();
    private final List<Integer> offsets = new ArrayList<>();
    private final Map<OutputFile, OutputFiles.Content> results = new LinkedHashMap<>();

    KernelArguments(List<String> words, Device device, OutputFiles outputs, Console console) {
        this.device = device;
        this.outputs = outputs;
        this.console = console;
        for (String word : words) {
            try {
                add(word);
            } catch (BadInputException | IOException e) {
                throw new BadInputException("argument " + word + ": " + e.getMessage(), e);
            }
        }
        if (!offsets.isEmpty() && offsets.size() != values.size()) {
            throw new BadInputException("either every argument has an OFFSET= or none has");
        }
    }

    private void add(String word) throws IOException {
        int colon = word.indexOf(':');
        String kind = word.substring(0, Math.max(colon, 0));
        int equals = kind.indexOf('=');
        if (equals >= 0) {
            offsets.add((int) Arguments.parseNumber("the offset", kind.substring(0, equals), 0, Integer.MAX_VALUE));
        }
        values.add(value(kind.substring(equals + 1), word.substring(colon + 1)));
    }

    private Object value(String kind, String text) throws IOException {
        return switch (kind) {
            case "in" -> FileBuffer.read(device, text, console).buffer;
            case "out" -> output(text);
            case "inout" -> inputAndOutput(text);
            case "bytes" -> bytes(text);
            default -> {
                ElementType type = ElementType.named(kind);
                if (type == null) {
                    throw new BadInputException("it must start with in:, out:, inout:, bytes:, or a type such as"
                            + " i32:, u64: or f32:; see cdna4j run --help");
                }
                yield Scalars.parse(type, text);
            }
        };
    }

    private Object output(String text) {
        int colon = text.lastIndexOf(':');
        if (colon < 0) {
            throw new BadInputException("the size is missing; write out:FILE:BYTES or out:FILE.npy:f32[64,64]");
        }
        String name = text.substring(0, colon);
        return saved(new FileBuffer(device, name, ArrayShape.parse(text.substring(colon + 1))), name);
    }

    private Object inputAndOutput(String text) throws IOException {
        int colon = text.indexOf(':');
        if (colon < 0) {
            throw new BadInputException("the result's file is missing; write inout:FILE:RESULT");
        }
        // Either name may hold colons, but the first is that of a file which exists.
        while (text.indexOf(':', colon + 1) >= 0 && !new File(text.substring(0, colon)).exists()) {
            colon = text.indexOf(':', colon + 1);
        }
        return saved(FileBuffer.read(device, text.substring(0, colon), console), text.substring(colon + 1));
    }

    private Object saved(FileBuffer data, String name) {
        results.put(outputs.reserve(name, data.buffer.size()), data.contentFor(name));
        return data.buffer;
    }

    private static byte[] bytes(String digits) {
        try {
            return HexFormat.of().parseHex(digits);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("it needs two hexadecimal digits for each byte, in memory order", e);
        }
    }

    void applyTo(Launch launch) {
        if (offsets.isEmpty()) {
            launch.arguments(values.toArray());
        }
        for (int i = 0; i < offsets.size(); i++) {
            launch.argumentAt(offsets.get(i), values.get(i));
        }
    }

    /** Makes the buffers part of the outputs. A run that faults leaves their files alone. */
    void keepResults() {
        results.forEach(OutputFile::setContent);
    }
}
