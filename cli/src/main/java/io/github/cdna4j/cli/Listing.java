package io.github.cdna4j.cli;

import io.github.cdna4j.decoder.DecodeException;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.NavigableMap;

/** Prints machine code as text that assembles to the same bytes, with each offset and encoding in a comment. */
final class Listing {
    private static final int COMMENT_COLUMN = 58;
    private static final HexFormat HEX = HexFormat.of();

    private final Decoder decoder;
    private final Console console;

    Listing(Target target, Console console) {
        this.decoder = Decoder.of(target);
        this.console = console;
    }

    void print(byte[] code, long base, NavigableMap<Long, String> symbols) throws IOException {
        int at = 0;
        while (at + Integer.BYTES <= code.length) {
            String symbol = symbols.get(base + at);
            if (symbol != null) {
                console.println(symbol + ":");
            }
            Long next = symbols.higherKey(base + at);
            at += printOne(code, at, base + at, next != null ? next - base - at : Long.MAX_VALUE);
        }
        for (; at < code.length; at++) {
            printLine(".byte 0x" + HEX.toHexDigits(code[at]), base + at, " not a whole dword");
        }
    }

    /** Prints what lies at an offset, and returns its size. Padding must not swallow the start of the next symbol. */
    private int printOne(byte[] code, int at, long address, long room) throws IOException {
        ByteBuffer words = ByteBuffer.wrap(code).order(ByteOrder.LITTLE_ENDIAN);
        String refusal = "runs into the next symbol";
        try {
            Instruction instruction = decoder.decode(code, at);
            if (instruction.size() <= room) {
                StringBuilder encoding = new StringBuilder();
                for (int i = 0; i < instruction.size(); i += Integer.BYTES) {
                    encoding.append(' ').append(HEX.toHexDigits(words.getInt(at + i)));
                }
                printLine(Printer.print(instruction), address, encoding.toString());
                return instruction.size();
            }
        } catch (DecodeException e) {
            refusal = e.getMessage();
        }
        printLine(".long 0x" + HEX.toHexDigits(words.getInt(at)), address, " " + refusal);
        return Integer.BYTES;
    }

    private void printLine(String text, long address, String comment) throws IOException {
        String padding = " ".repeat(Math.max(1, COMMENT_COLUMN - text.length()));
        console.println("  " + text + padding + "// 0x" + Long.toHexString(address) + ":" + comment);
    }
}
