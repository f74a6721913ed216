package io.github.cdna4j.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Loads the classes that commands need. The launcher runs this once, and archives them to start faster. */
final class Rehearsal {
    private static final String TEXT = "v_mov_b32 v1, 1.0\nds_write_b32 v0, v1\ns_endpgm\n";
    private static final List<String> COMMANDS = List.of(
            "run @saxpy.hsaco --target gfx942 --grid 64 f32:2 in:@x out:@y.npy:f32[64] i32:64",
            "run @saxpy.hsaco --target gfx942 --grid 4 --report @report f32:2 in:@x out:@y.npy:f32[64] i32:64",
            "run @saxpy.hsaco --target gfx950 --check --repeat 2 f32:2 in:@y.npy inout:@x:@x i32:64",
            "run @saxpy.hsaco --target gfx950 --report @report f32:2 in:@x bytes:0000000000000000 i32:64",
            "run @text.s --target gfx942 --trace --dump v1,lds --html @page",
            "info @saxpy.hsaco",
            "disasm --target gfx942 @saxpy.hsaco",
            "asm --target gfx942 --hex -");

    private Rehearsal() {}

    public static void main(String[] unused) throws IOException, ClassNotFoundException {
        Path folder = Files.createTempDirectory("cdna4j");
        try {
            runCommands(folder);
        } finally {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        }
        loadEveryOpcode();
        // As in Main, and it loads classes too.
        System.exit(0);
    }

    /** Returns the exit statuses. */
    static List<Integer> runCommands(Path folder) throws IOException {
        try (InputStream kernel = Objects.requireNonNull(Rehearsal.class.getResourceAsStream("saxpy.hsaco"))) {
            Files.copy(kernel, folder.resolve("saxpy.hsaco"));
        }
        Files.write(folder.resolve("x"), new byte[256]);
        Files.writeString(folder.resolve("text.s"), TEXT);
        List<Integer> statuses = new ArrayList<>();
        for (String command : COMMANDS) {
            List<String> words = new ArrayList<>();
            for (String word : command.split(" ", -1)) {
                words.add(word.replace("@", folder + "/"));
            }
            InputStream in = new ByteArrayInputStream(TEXT.getBytes(StandardCharsets.UTF_8));
            statuses.add(Main.run(words, in, OutputStream.nullOutputStream(), OutputStream.nullOutputStream()));
        }
        return statuses;
    }

    /** Each opcode has classes of its own, and no example executes them all. */
    private static void loadEveryOpcode() throws IOException, ClassNotFoundException {
        try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.startsWith("io/github/cdna4j/") && name.endsWith(".class") && !name.contains("-")) {
                    String className = name.substring(0, name.lastIndexOf('.')).replace('/', '.');
                    Class.forName(className, false, Rehearsal.class.getClassLoader());
                }
            }
        }
    }
}
