package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Reads the answers that llvm-mc 22 gave. In the tables, a line is targets, text and bytes. */
final class Samples {
    record Sample(String text, String hex) {
        byte[] bytes() {
            return HexFormat.of().parseHex(hex);
        }
    }

    private Samples() {}

    /** Up to three instructions for each opcode and encoding, as LLVM both prints and assembles them. */
    static List<Sample> printed(Target target) {
        return read("llvm-samples.tsv.gz", target);
    }

    static List<Sample> read(String name, Target target) {
        return resource(name)
                .lines()
                .map(line -> line.split("\t"))
                .filter(row -> List.of(row[0].split(",")).contains(target.toString()))
                .map(row -> new Sample(row[1], row[2]))
                .toList();
    }

    static String resource(String name) {
        try (InputStream raw = Samples.class.getResourceAsStream(name);
                InputStream in = name.endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String assemble(Target target, String text) {
        return HexFormat.of().formatHex(Assembler.of(target).assemble(text).bytes());
    }
}
