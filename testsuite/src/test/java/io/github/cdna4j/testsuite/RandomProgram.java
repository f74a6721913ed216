package io.github.cdna4j.testsuite;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A seeded C function that reads a row of {@link #WORDS} 64-bit words and overwrites it. It mixes integer, float and
 * packed arithmetic with divergent branches, loops, calls and private arrays, and C defines every bit of its results.
 */
final class RandomProgram {
    static final int WORDS = 64;

    private static final List<String> INTEGERS =
            List.of("i8", "u8", "i16", "u16", "i32", "u32", "i32", "u32", "i64", "u64");
    private static final List<String> FLOATS = List.of("f16", "f32", "f32", "f64");
    private static final List<String> VECTORS = List.of("u8x4", "i16x2", "u16x2", "f16x2", "f32x2");
    private static final List<String> TYPES = List.of(
            "i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f16", "f32", "f64", "u8x4", "i16x2", "u16x2",
            "f16x2", "f32x2");
    private static final int VARIABLES = 2;
    private static final int DEPTH = 3;

    // In a form, $ is an expression of the same type, # that type, and ~ its width less one.
    private static final List<String> INTEGER_FORMS = List.of(
            "$ + $",
            "$ - $",
            "$ * $",
            "$ * $ + $",
            "$ & $",
            "$ | $",
            "$ ^ $",
            "$ & ($ ^ -1)",
            "($ ^ $) + $",
            "(u64) $ << ($ & ~)",
            "$ >> ($ & ~)",
            "MIN($, $)",
            "MAX($, $)",
            "MAX(MIN($, (#) 99), (#) 7)",
            "MIN(MIN($, $), $)",
            "__builtin_elementwise_add_sat($, $)",
            "__builtin_elementwise_sub_sat($, $)",
            "$ / (#) ($ & -3 | 1)",
            "$ % (#) ($ & -3 | 1)",
            "$ / 7",
            "$ % 10",
            "$ >> 3 & 31",
            "(u32) ($ & 0xffffff) * (u16) $",
            "(u64) (u32) $ * (u32) $ >> 32",
            "(i64) (i32) $ * (i32) $ >> 32",
            "__builtin_popcountl($)",
            "__builtin_clzg((u32) $, 32)",
            "__builtin_ctzg((u64) $, 64)",
            "__builtin_elementwise_bitreverse($)",
            "__builtin_bswap32($)",
            "__builtin_rotateleft32($, $)",
            "__builtin_rotateright64($, $)");
    private static final List<String> FLOAT_FORMS = List.of(
            "$ + $",
            "$ - $",
            "$ * $",
            "-$ * $",
            "ABS($) - $",
            "FMA($, $, $)",
            "FMA((#) -$, $, ABS($))",
            "$ * (#) 0.5",
            "$ + (#) 3");
    private static final List<String> SCALAR_FLOAT_FORMS = List.of(
            "$ / $",
            "__builtin_elementwise_sqrt(ABS($))",
            "__builtin_elementwise_floor($)",
            "__builtin_elementwise_ceil($)",
            "__builtin_elementwise_trunc($)",
            "__builtin_elementwise_roundeven($)",
            "__builtin_elementwise_round($)",
            "MIN($, (#) 2)",
            "MAX($, (#) -1.5)",
            "MIN(MAX($, (#) 0.25), (#) 8)");
    private static final List<String> VECTOR_FORMS = List.of(
            "$ + $",
            "$ - $",
            "$ * $",
            "$ * $ + $",
            "$ ^ $",
            "$ >> ($ & 7)",
            "$ << ($ & 7)",
            "MIN($, $)",
            "MAX($, $)",
            "__builtin_elementwise_add_sat($, $)",
            "__builtin_elementwise_sub_sat($, $)");

    private final Random random;
    private final StringBuilder text = new StringBuilder();
    private int results;

    private RandomProgram(long seed) {
        random = new Random(seed * 0x9e37_79b9_7f4a_7c15L);
    }

    static String generate(long seed) {
        return new RandomProgram(seed).program();
    }

    private String program() {
        text.append("#define WORDS " + WORDS + "\n#include \"random-kernel.h\"\n");
        text.append("static __attribute__((noinline)) u32 called(u32 a, u32 b) { return a & 1 ? a * b : b - a; }\n");
        text.append("static inline __attribute__((always_inline)) void work(GLOBAL u64 *row) {\n");
        int word = 0;
        for (String type : TYPES) {
            for (int i = 0; i < VARIABLES; i++) {
                text.append("  %s %s_%d = %s;\n".formatted(type, type, i, fromWord(type, "row[" + word++ + "]")));
            }
        }
        text.append("  u32x8 indexed;\n  i16 array[37];\n");
        text.append("  for (int i = 0; i < 8; i++) indexed[i] = row[40 + i];\n");
        text.append("  for (int i = 0; i < 37; i++) array[i] = row[i] >> 20;\n");
        while (results < WORDS) {
            statement(2);
        }
        return text.append("}\nENTRY\n").toString();
    }

    private static String fromWord(String type, String word) {
        if (!VECTORS.contains(type)) {
            return type.startsWith("f") ? "make_" + type + "(" + word + ")" : word;
        }
        String element = elementOf(type);
        return element.startsWith("f")
                ? "{" + fromWord(element, word) + ", " + fromWord(element, word + " * 77 >> 9") + "}"
                : "AS(" + type + ", u32, " + word + ")";
    }

    private static String elementOf(String type) {
        return type.replaceAll("x\\d", "");
    }

    private static String toWord(String type, String value) {
        if (!VECTORS.contains(type)) {
            return type.startsWith("f") ? "bits_" + type + "(" + value + ")" : "(u64) " + value;
        }
        String element = elementOf(type);
        return element.startsWith("f")
                ? toWord(element, value + ".x") + " << 32 | " + toWord(element, value + ".y")
                : "AS(u32, " + type + ", " + value + ")";
    }

    private void statement(int nesting) {
        switch (random.nextInt(nesting == 0 ? 9 : 12)) {
            case 0 -> text.append("  array[%s %% 37] = %s;\n".formatted(expression("u16", 1), expression("i16", 2)));
            case 1 -> text.append("  indexed[%s & 7] = %s;\n".formatted(expression("u32", 1), expression("u32", 2)));
            case 9 -> {
                block("if (" + condition(2) + ")", nesting);
                block("else", nesting);
            }
            case 10 ->
                block(
                        "for (int n = %s %% 5; n > 0 && (n > 2 || %s); n--)"
                                .formatted(expression("u8", 1), condition(1)),
                        nesting);
            case 11 -> block("if (" + condition(1) + " || " + condition(1) + ")", nesting);
            default -> assignment();
        }
    }

    private void block(String head, int nesting) {
        text.append("  ").append(head).append(" {\n");
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            statement(nesting - 1);
        }
        text.append("  }\n");
    }

    /** Every value is also stored, so that a wrong one shows where it arose. */
    private void assignment() {
        String type = pick(TYPES);
        String variable = variable(type);
        text.append("  %s = %s;\n".formatted(variable, expression(type, DEPTH)));
        text.append("  row[%d] = %s;\n".formatted(results++ % WORDS, toWord(type, variable)));
    }

    private String variable(String type) {
        return type + "_" + random.nextInt(VARIABLES);
    }

    private String condition(int depth) {
        String type = pick(random.nextBoolean() ? INTEGERS : FLOATS);
        String comparison = expression(type, depth)
                + pick(List.of(" < ", " <= ", " == ", " != ", " > ", " >= "))
                + expression(type, depth);
        return (random.nextInt(4) == 0 ? "!(" : "(") + comparison + ")";
    }

    private String expression(String type, int depth) {
        if (depth == 0 || random.nextInt(6) == 0) {
            return variable(type);
        }
        String value = switch (random.nextInt(8)) {
            case 0 -> condition(depth - 1) + " ? " + expression(type, depth - 1) + " : " + expression(type, depth - 1);
            case 1, 2 -> VECTORS.contains(type) ? shuffle(type, depth - 1) : conversion(type, depth - 1);
            default -> fill(pick(forms(type)), type, depth - 1);
        };
        return "((" + type + ") (" + value + "))";
    }

    private List<String> forms(String type) {
        if (type.startsWith("f")) {
            return VECTORS.contains(type) || random.nextBoolean() ? FLOAT_FORMS : SCALAR_FLOAT_FORMS;
        }
        return VECTORS.contains(type) ? VECTOR_FORMS : INTEGER_FORMS;
    }

    private String fill(String form, String type, int depth) {
        StringBuilder filled = new StringBuilder();
        for (char c : form.toCharArray()) {
            filled.append(
                    switch (c) {
                        case '$' -> expression(type, depth);
                        case '#' -> type;
                        case '~' -> Integer.toString(Integer.parseInt(type.substring(1)) - 1);
                        default -> Character.toString(c);
                    });
        }
        return filled.toString();
    }

    private String shuffle(String type, int depth) {
        int count = type.endsWith("4") ? 4 : 2;
        boolean ofScalars = random.nextBoolean();
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            parts.add(ofScalars ? expression(elementOf(type), depth) : Integer.toString(random.nextInt(2 * count)));
        }
        String list = String.join(", ", parts);
        return ofScalars
                ? "(" + type + ") {" + list + "}"
                : "__builtin_shufflevector(%s, %s, %s)"
                        .formatted(expression(type, depth), expression(type, depth), list);
    }

    private String conversion(String type, int depth) {
        String from = pick(TYPES);
        String value = expression(from, depth) + (VECTORS.contains(from) ? pick(List.of(".x", ".y")) : "");
        if (type.startsWith("f")) {
            // LLVM 22 narrows a product with v_fma_mixlo_f16 and an addend of +0, which loses the sign of -0.
            return type.equals("f16") ? "(f16) " + value + " + (f16) 0" : value;
        }
        if (from.startsWith("f")) {
            // The bounds keep the conversion defined, for a NaN too.
            String bound =
                    type.endsWith("8") ? "100" : type.endsWith("16") ? "3e4" : type.endsWith("32") ? "2e9" : "9e18";
            String wide = from.equals("f64") ? "f64" : "f32";
            return "MIN(MAX((%1$s) %2$s * 64, (%1$s) %3$s), (%1$s) %4$s)"
                    .formatted(wide, value, type.startsWith("u") ? "0" : "-" + bound, bound);
        }
        return switch (random.nextInt(8)) {
            case 0 -> "array[(u16) " + value + " % 37]";
            case 1 -> "indexed[" + value + " & 7]";
            case 2 -> "called(" + value + ", " + variable("u32") + ")";
            case 3 -> (random.nextLong() >> random.nextInt(Long.SIZE)) + "L";
            default -> value;
        };
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
