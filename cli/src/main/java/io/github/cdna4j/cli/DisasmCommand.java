package io.github.cdna4j.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.CodeSection;
import io.github.cdna4j.decoder.DecodeException;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import org.apache.commons.cli.Options;

/** {@code cdna4j disasm}. */
final class DisasmCommand implements Command {
    private static final List<String> CONTAINER_MAGICS = List.of("\177ELF", "__CL", "CCOB");

    @Override
    public String name() {
        return "disasm";
    }

    @Override
    public String synopsis() {
        return "[--target T] [--hex] FILE|-";
    }

    @Override
    public String summary() {
        return "Turns machine code into text, in LLVM's syntax.";
    }

    @Override
    public String details() {
        return """
                FILE is a code object, or raw machine code such as asm writes.

                With --hex, each line of input holds one instruction's bytes, and gives one line.
                A bad line gives <error: reason>, and exit status 2 at the end.

                Example:
                  echo 0x00,0x80,0xa8,0xdc,0x02,0x00,0x7f,0x00 | cdna4j disasm --target gfx942 --hex -
                """;
    }

    @Override
    public Options options() {
        return new Options()
                .addOption(Arguments.valued("target", "T", AsmCommand.TARGETS))
                .addOption(Arguments.flag("hex", "read lines of bytes, such as 0x00,0x00,0x81,0xbf"));
    }

    @Override
    public int execute(Arguments arguments, Console console) throws IOException {
        String file = arguments.onlyFile();
        if (arguments.has("hex")) {
            Decoder decoder = Decoder.of(arguments.target("--hex"));
            List<String> lines = InputFiles.text(file, console).lines().toList();
            HexLines.translate(lines, i -> disassemble(decoder, HexLines.parse(lines.get(i))), console.out());
        } else if (InputFiles.length(file) >= 0 && isContainer(head(file, console))) {
            list(CodeObject.read(InputFiles.path(file)), arguments, console);
        } else {
            byte[] bytes = InputFiles.bytes(file, console);
            if (isContainer(bytes)) {
                list(CodeObject.read(bytes), arguments, console);
            } else {
                Target target = arguments.target(file + " is no code object, and raw machine code");
                new Listing(target, console).print(bytes, 0, Collections.emptyNavigableMap());
            }
        }
        return SUCCESS;
    }

    private static byte[] head(String file, Console console) throws IOException {
        try (InputStream in = InputFiles.open(file, console)) {
            return in.readNBytes(Integer.BYTES);
        }
    }

    private static boolean isContainer(byte[] bytes) {
        return CONTAINER_MAGICS.contains(new String(bytes, 0, Math.min(bytes.length, Integer.BYTES), ISO_8859_1));
    }

    private static void list(CodeObject code, Arguments arguments, Console console) throws IOException {
        Target target = arguments.target(code);
        for (CodeSection section : code.codeSections(target)) {
            console.println("// " + section.name() + " for " + target);
            new Listing(target, console).print(section.bytes(), section.offset(), section.symbols());
        }
    }

    private static String disassemble(Decoder decoder, byte[] bytes) {
        if (bytes.length == 0) {
            return "";
        }
        try {
            Instruction instruction = decoder.decode(bytes, 0);
            if (instruction.size() < bytes.length) {
                throw new BadInputException(instruction.opcode().mnemonic() + " takes " + instruction.size()
                        + " bytes, but the line has " + bytes.length);
            }
            return Printer.print(instruction);
        } catch (DecodeException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }
}
