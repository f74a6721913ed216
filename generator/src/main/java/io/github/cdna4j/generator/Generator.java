package io.github.cdna4j.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Derives a class for each name that a {@code @Defines} annotation gives, beside the compiled definitions. */
public final class Generator {
    private static final String CLASS = ".class";

    /** A class file that is never loaded as it is. */
    private static final String TEMPLATE = ".template";

    private Generator() {}

    /** Takes the folder of compiled classes. They and what they call must be on the context class path. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]).resolve(Names.ALU);
        ClassFiles classes = new ClassFiles(Thread.currentThread().getContextClassLoader());
        Map<String, byte[]> derived = new TreeMap<>();
        List<String> index = new ArrayList<>();
        for (Definition definition : definitionsIn(folder, classes)) {
            Adapter adapter = new Adapter(definition);
            String form = "scalar";
            if (definition.isScalar()) {
                derived.put(definition.className() + CLASS, new ScalarClass(adapter).bytes());
            } else {
                Optional<LaneProgram> lifted = LaneProgram.lift(adapter, classes);
                derived.put(definition.className() + CLASS, new LaneClass(adapter, lifted.isPresent()).bytes());
                WideTemplates templates = new WideTemplates(adapter, lifted);
                derived.put(definition.templateName(false) + TEMPLATE, templates.plain());
                lifted.ifPresent(program -> {
                    derived.put(definition.vectorClassName() + CLASS, new VectorClass(adapter, program).bytes());
                    derived.put(definition.templateName(true) + TEMPLATE, templates.vector(program));
                });
                form = lifted.map(program -> "vector " + program.size()).orElse("plain");
            }
            index.add(definition.name() + "\t" + form);
        }
        Map<Path, byte[]> files = new TreeMap<>();
        derived.forEach((name, bytes) -> files.put(Path.of(args[0], name), bytes));
        files.put(folder.resolve("derived.tsv"), (String.join("\n", index) + "\n").getBytes(UTF_8));
        replaceDerivedFiles(folder, files);
    }

    private static Collection<Definition> definitionsIn(Path folder, ClassFiles classes) throws IOException {
        Map<String, Definition> byName = new TreeMap<>();
        for (Path file : list(folder)) {
            String name = file.getFileName().toString();
            if (name.endsWith(CLASS) && !name.startsWith(Names.DERIVED_PREFIX)) {
                for (Definition definition : Definition.allIn(classes.get(Names.ALU + name.replace(CLASS, "")))) {
                    if (byName.put(definition.name(), definition) != null) {
                        throw new IllegalStateException(definition.name() + " is defined twice");
                    }
                }
            }
        }
        return byName.values();
    }

    /** Leaves unchanged files alone, so that Maven does not rebuild the modules downstream. */
    private static void replaceDerivedFiles(Path folder, Map<Path, byte[]> files) throws IOException {
        for (Path old : list(folder)) {
            if (old.getFileName().toString().startsWith(Names.DERIVED_PREFIX) && !files.containsKey(old)) {
                Files.delete(old);
            }
        }
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            if (!Files.exists(file.getKey()) || !Arrays.equals(Files.readAllBytes(file.getKey()), file.getValue())) {
                Files.write(file.getKey(), file.getValue());
            }
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
