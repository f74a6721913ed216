package io.github.cdna4j.cli;

import io.github.cdna4j.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The --hex form of {@code asm} and {@code disasm}: one line out for each line in. */
final class HexLines {
    private static final HexFormat BYTES = HexFormat.ofDelimiter(",").withPrefix("0x");
    private static final Pattern COMMENT = Pattern.compile("(#|;|//).*");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,\\[\\]]+");
    private static final Pattern BYTE = Pattern.compile("(?:0[xX]|(?=..))(\\p{XDigit}{1,2})");

    private HexLines() {}

    static String format(byte[] bytes) {
        return BYTES.formatHex(bytes);
    }

    static byte[] parse(String line) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String word : SEPARATORS.split(COMMENT.matcher(line).replaceFirst(""), -1)) {
            Matcher match = BYTE.matcher(word);
            if (match.matches()) {
                bytes.write(HexFormat.fromHexDigits(match.group(1)));
            } else if (!word.isEmpty()) {
                throw new BadInputException("'" + word + "' is not a byte such as 0x7f");
            }
        }
        return bytes.toByteArray();
    }

    /** Prints the translation of each line, given its index, or why there is none. */
    static void translate(List<String> lines, IntFunction<String> translation, Appendable out) throws IOException {
        int errors = 0;
        int firstError = 0;
        for (int i = 0; i < lines.size(); i++) {
            try {
                out.append(translation.apply(i)).append('\n');
            } catch (BadInputException e) {
                out.append("<error: ").append(e.getMessage()).append(">\n");
                firstError = errors++ == 0 ? i + 1 : firstError;
            }
        }
        if (errors > 0) {
            throw new BadInputException(
                    errors + " of " + lines.size() + " lines are bad; the first is line " + firstError);
        }
    }
}
