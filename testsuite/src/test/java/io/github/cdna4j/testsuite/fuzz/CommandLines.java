package io.github.cdna4j.testsuite.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Any command line ends with a documented status. An input has a line for each word: a letter that picks a pattern,
 * then the text for its {@code %}. The patterns keep every file in the folder, for which {@code @} stands.
 */
final class CommandLines implements Subject {
    private static final List<String> COMMANDS = List.of(
            "run @saxpy.hsaco",
            "run @store.s",
            "info @saxpy.hsaco",
            "disasm @saxpy.hsaco",
            "asm @store.s",
            "disasm @x.npy",
            "run @f%",
            "x%",
            "help x%");
    private static final List<String> WORDS = List.of(
            "--target=%",
            "--grid=%",
            "--block=%",
            "--lds=%",
            "--scratch=%",
            "--threads=%",
            "--repeat=%",
            "--dump=%",
            "--kernel=%", // a to i
            "--check",
            "--trace",
            "--report=@f%",
            "--html=@f%",
            "--hex",
            "--x%",
            "--grid",
            "--", // j to q
            "in:@x.npy",
            "in:@f%",
            "inout:@x.npy:@f%",
            "out:@f%",
            "bytes:%", // r to v
            "i32:%",
            "f32:%",
            "u64:%",
            "f16:%",
            "f64:%",
            "i8:%",
            "%=u64:0",
            "0=in:@x.npy"); // w to ~

    private final Sandbox sandbox;

    CommandLines(Path folder) {
        sandbox = new Sandbox(folder);
    }

    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "a isaxpy b2,1,1 c32,2 x2.5e0 r t.npy w0x40 j l.json m.html",
                        "a d1024 e64 f2 g2 x-inf r u.npy:f32[8,8] w-1 hv2:f32,a[0:3],s4,exec,vcc,scc,m0,mode,pc,lds",
                        "b agfx950 t.bin k hlds,v[0:1]:i32 z65504 {0x1p-1074 |-128 y18446744073709551615 v00ff",
                        "b agfx942 ~ }8 }0x100 j",
                        "b agfx942 q u.bin:256",
                        "c agfx942",
                        "d",
                        "e agfx950 n",
                        "f agfx1200",
                        "irun")
                .map(line -> line.replace(' ', '\n').getBytes(UTF_8))
                .toList();
    }

    @Override
    public boolean accepts(byte[] input) throws IOException {
        List<String> lines =
                new String(input, UTF_8).lines().filter(line -> !line.isEmpty()).toList();
        List<String> words = new ArrayList<>();
        for (String line : lines) {
            List<String> patterns = words.isEmpty() ? COMMANDS : WORDS;
            for (String pattern : patterns.get(Math.floorMod(line.charAt(0) - 'a', patterns.size()))
                    .split(" ")) {
                words.add(fill(pattern, line.substring(1)));
            }
        }
        if (words.contains("run")) {
            // An output of any size is saved only if the kernel ends, so that one must not.
            boolean anySize = words.stream().anyMatch(word -> word.startsWith("out:"));
            words.add(2, "--max-instructions=" + (anySize ? 1 : 500));
        }
        sandbox.reset(NpyFiles.array(1, "<f4", "64,", 256));
        return sandbox.accepts(words);
    }

    private String fill(String pattern, String text) {
        String tamed;
        if (pattern.startsWith("%")) {
            // At the start of a word, other characters could spell an option or a file.
            tamed = text.replaceAll("[^0-9a-fx]", "");
        } else if (pattern.startsWith("--repeat")) {
            tamed = text.substring(0, Math.min(2, text.length()));
        } else {
            tamed = text.replaceAll("[/\\\\]", "");
        }
        int hole = pattern.indexOf('%');
        String start = (hole < 0 ? pattern : pattern.substring(0, hole)).replace("@", sandbox.path(""));
        return hole < 0 ? start : start + tamed + pattern.substring(hole + 1);
    }
}
