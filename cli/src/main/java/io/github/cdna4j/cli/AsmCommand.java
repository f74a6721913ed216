package io.github.cdna4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.decoder.Assembly;
import io.github.cdna4j.decoder.AssemblyException;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** {@code cdna4j asm}. */
final class AsmCommand implements Command {
    static final String TARGETS = "gfx942 or gfx950; for FLAT alone gfx700, gfx802, gfx900, gfx1100, gfx1200";

    @Override
    public String name() {
        return "asm";
    }

    @Override
    public String synopsis() {
        return "--target T [--hex] [-o OUT] FILE|-";
    }

    @Override
    public String summary() {
        return "Turns text in LLVM's syntax into raw machine code.";
    }

    @Override
    public String details() {
        return """
                With --hex, each line of input gives one line of bytes. A bad line gives
                <error: reason>, and exit status 2 at the end.

                Example:
                  echo 'global_load_lds_dword v[2:3], off' | cdna4j asm --target gfx942 --hex -
                """;
    }

    @Override
    public Options options() {
        Option output = new Option("o", "output", true, "write to a file, not to standard output");
        output.setArgName("OUT");
        return new Options()
                .addOption(Arguments.valued("target", "T", TARGETS))
                .addOption(Arguments.flag("hex", "write lines of bytes, such as 0x00,0x00,0x81,0xbf"))
                .addOption(output);
    }

    @Override
    public int execute(Arguments arguments, Console console) throws IOException {
        String file = arguments.onlyFile();
        Assembler assembler = Assembler.of(arguments.target("asm"));
        String outputName = arguments.text("output");
        if (outputName == null && !arguments.has("hex") && Console.isTerminal("out")) {
            throw arguments.misuse("machine code would go to the terminal; add --hex or -o OUT");
        }
        OutputFiles outputs = new OutputFiles(console, file);
        OutputFile output = outputs.reserve(Objects.requireNonNullElse(outputName, InputFiles.STANDARD_STREAM), 0);
        String text = InputFiles.text(file, console);
        if (arguments.has("hex")) {
            List<String> lines = text.lines().toList();
            StringBuilder hex = new StringBuilder();
            HexLines.translate(lines, translation(assembler, text, lines), outputName == null ? console.out() : hex);
            output.setContent(out -> out.write(hex.toString().getBytes(UTF_8)));
        } else {
            try {
                byte[] code = assembler.assemble(text).bytes();
                output.setContent(out -> out.write(code));
            } catch (AssemblyException e) {
                throw new BadInputException(file + ": " + e.getMessage(), e);
            }
        }
        outputs.commit();
        return SUCCESS;
    }

    /** A sound text is taken whole, for its labels and comments. Any other is taken a line at a time. */
    private static IntFunction<String> translation(Assembler assembler, String text, List<String> lines) {
        try {
            Map<Integer, String> byLine = hexByLine(assembler.assemble(text));
            return i -> byLine.getOrDefault(i + 1, "");
        } catch (AssemblyException someLineIsBad) {
            return i -> assembleAlone(assembler, lines.get(i));
        }
    }

    private static Map<Integer, String> hexByLine(Assembly assembly) {
        byte[] code = assembly.bytes();
        Map<Integer, String> byLine = new HashMap<>();
        assembly.sourceLines().forEach((offset, line) -> {
            int end = Objects.requireNonNullElse(assembly.sourceLines().higherKey(offset), code.length);
            byLine.merge(line, HexLines.format(Arrays.copyOfRange(code, offset, end)), (a, b) -> a + "," + b);
        });
        return byLine;
    }

    private static String assembleAlone(Assembler assembler, String line) {
        try {
            return HexLines.format(assembler.assemble(line).bytes());
        } catch (AssemblyException e) {
            throw new BadInputException("column " + e.column() + ": " + e.reason(), e);
        }
    }
}
