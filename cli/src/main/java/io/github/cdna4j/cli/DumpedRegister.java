package io.github.cdna4j.cli;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.core.Wavefront;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One register that --dump names.
 *
 * @param file {@code v}, {@code a} or {@code s}; or the name of a register that has no number
 * @param format {@code i32}, {@code u32}, {@code f32}, or empty for hexadecimal
 */
record DumpedRegister(String file, int index, String format) {
    private static final List<String> NAMED = List.of("exec", "vcc", "scc", "m0", "mode", "pc");
    private static final Pattern NUMBERED =
            Pattern.compile("([vas])(?:(\\d{1,4})|\\[(\\d{1,4})(?::(\\d{1,4}))?])(?::([iuf]32))?");
    private static final int LAST_SGPR = 101;
    private static final int LAST_VECTOR_REGISTER = 255;

    static List<DumpedRegister> parse(String item) {
        String lower = item.toLowerCase(Locale.ROOT);
        if (NAMED.contains(lower)) {
            return List.of(new DumpedRegister(lower, 0, ""));
        }
        Matcher match = NUMBERED.matcher(lower);
        if (!match.matches()) {
            throw new BadInputException("--dump cannot show '" + item + "'; it takes v2, a[0:3], s4:f32 and the like, "
                    + String.join(", ", NAMED) + " and lds");
        }
        String file = match.group(1);
        int first = Integer.parseInt(match.group(2) != null ? match.group(2) : match.group(3));
        int last = match.group(4) != null ? Integer.parseInt(match.group(4)) : first;
        int highest = file.equals("s") ? LAST_SGPR : LAST_VECTOR_REGISTER;
        if (first > last || last > highest) {
            throw new BadInputException(
                    "--dump cannot show '" + item + "'; the registers go from " + file + "0 up to " + file + highest);
        }
        List<DumpedRegister> registers = new ArrayList<>();
        for (int index = first; index <= last; index++) {
            registers.add(new DumpedRegister(file, index, Objects.requireNonNullElse(match.group(5), "")));
        }
        return List.copyOf(registers);
    }

    String name() {
        return NAMED.contains(file) ? file : file + index;
    }

    boolean hasLanes() {
        return file.equals("v") || file.equals("a");
    }

    String valueIn(Wavefront wave, int lane) {
        return switch (file) {
            case "v" -> show(wave.vgpr(index, lane));
            case "a" -> show(wave.agpr(index, lane));
            case "s" -> show(wave.sgpr(index));
            case "m0" -> show(wave.m0());
            case "mode" -> show(wave.mode());
            case "scc" -> wave.scc() ? "1" : "0";
            case "exec" -> showPair(wave.exec());
            case "vcc" -> showPair(wave.vcc());
            default -> showPair(wave.pc());
        };
    }

    private String show(int bits) {
        return switch (format) {
            case "i32" -> Integer.toString(bits);
            case "u32" -> Integer.toUnsignedString(bits);
            case "f32" -> Float.toString(Float.intBitsToFloat(bits));
            default -> "0x" + HexFormat.of().toHexDigits(bits);
        };
    }

    private static String showPair(long bits) {
        return "0x" + HexFormat.of().toHexDigits(bits);
    }
}
