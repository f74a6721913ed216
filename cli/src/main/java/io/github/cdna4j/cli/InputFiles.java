package io.github.cdna4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.isa.Target;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;

/** Reads the files that the command line names. The name {@code -} stands for standard input. */
final class InputFiles {
    static final String STANDARD_STREAM = "-";

    private static final int MOST_BYTES = 64 << 20;

    private InputFiles() {}

    static Path path(String name) {
        if (name.isEmpty()) {
            throw new BadInputException("a file's name is empty");
        }
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException("cannot use the name '" + name + "': " + e.getReason(), e);
        }
    }

    static boolean hasExtension(String name, String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    static InputStream open(String name, Console console) {
        try {
            return name.equals(STANDARD_STREAM)
                    ? console.in()
                    : new FileInputStream(path(name).toFile());
        } catch (FileNotFoundException e) {
            throw new BadInputException("cannot read " + e.getMessage(), e);
        }
    }

    /** The length of a file, or -1 for a pipe or a device. */
    static long length(String name) {
        File file = new File(name);
        return !name.equals(STANDARD_STREAM) && file.isFile() ? file.length() : -1;
    }

    static byte[] bytes(String name, Console console) throws IOException {
        try (InputStream in = open(name, console)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadInputException(name + " is longer than the limit of " + (MOST_BYTES >> 20) + " MiB");
            }
            return bytes;
        }
    }

    static String text(String name, Console console) throws IOException {
        String text = new String(bytes(name, console), UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The command's FILE: a code object, or an assembly text if its name says so. */
    static CodeObject code(Arguments arguments, Console console) throws IOException {
        String name = arguments.file();
        if (!hasExtension(name, ".s") && !hasExtension(name, ".asm")) {
            return length(name) < 0 ? CodeObject.read(bytes(name, console)) : CodeObject.read(path(name));
        }
        String text = text(name, console);
        Target target = arguments.target("an assembly text");
        try {
            return CodeObject.assemble(target, text);
        } catch (BadInputException e) {
            throw new BadInputException(name + ": " + e.getMessage(), e);
        }
    }

    static String heapAdvice() {
        return "the Java heap's " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MiB; allow more with, for example, CDNA4J_JAVA_OPTS=-Xmx16g";
    }
}
