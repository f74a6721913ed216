package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.TextbookFormat.F16;
import static io.github.cdna4j.alu.TextbookFormat.F32;
import static io.github.cdna4j.alu.TextbookFormat.F64;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Walks the tables. An opcode that no other test claims is compared with {@link FloatModel}, or fails for lack of one. */
class FloatOpcodesTest {
    /** Every direction and denormal setting for each width, never the same for both. */
    private static final int[] MODES = {
        Mode.DEFAULT, 0xc0, 0x30 | Mode.FP16_OVERFLOW, 0xf9, 0xfe, 0xf7, 0x6d | Mode.FP16_OVERFLOW, 0x92
    };

    private static final int CASES = Integer.getInteger("float.cases", 128);
    private static final int RESULT = 6;
    private static final Predicate<Opcode> TESTED_ELSEWHERE = opcode -> FloatTranscendentalsTest.covers(opcode)
            || ConvertMinifloatsTest.covers(opcode)
            || FloatExamplesTest.covers(opcode)
            || FloatDivisionTest.covers(opcode);

    static Stream<Opcode> opcodes() {
        return FloatWave.floatOpcodes().filter(TESTED_ELSEWHERE.negate());
    }

    @ParameterizedTest
    @MethodSource("opcodes")
    void agreesWithExactArithmetic(Opcode opcode) {
        SplittableRandom random = new SplittableRandom(opcode.mnemonic().hashCode());
        for (int mode : opcode.target() == Target.GFX950 ? MODES : new int[] {Mode.DEFAULT}) {
            new Trial(opcode, mode).check(random);
        }
    }

    /** Sources are in v0, v2 and v4, and the result in v6. An accumulator starts as the third source. */
    private static final class Trial {
        private final Opcode opcode;
        private final int mode;
        private final String name;
        private final String operation;
        private final List<OperandType> types = new ArrayList<>();

        Trial(Opcode opcode, int mode) {
            this.opcode = opcode;
            this.mode = mode;
            this.name = opcode.mnemonic();
            this.operation = name.replaceAll("^v_(pk_)?|_(b?f|[iu])(4|8|16|32|64)|_ubyte.|_off", "");
            for (Role role : List.of(Role.SRC0, Role.SRC1, Role.SRC2)) {
                types.add(opcode.type(opcode.has(role) ? role : opcode.has(Role.VDST) ? Role.VDST : Role.SRC0));
            }
        }

        void check(SplittableRandom random) {
            long[][] sources = new long[3][CASES];
            for (int i = 0; i < CASES; i++) {
                for (int source = 0; source < 3; source++) {
                    sources[source][i] = draw(types.get(source), random);
                }
                if (i % 4 == 0 && name.equals("v_fma_f64")) {
                    // Leaves only the product's rounding error.
                    sources[2][i] = Double.doubleToLongBits(-F64.value(sources[0][i]) * F64.value(sources[1][i]));
                }
            }
            int literal = name.endsWith("mk_f32") || name.endsWith("mk_f16") ? 1 : name.contains("ak_") ? 2 : -1;
            String[] operands = new String[3];
            Arrays.setAll(operands, i -> FloatWave.registers(2 * i, dwords(types.get(i))));
            if (literal >= 0) {
                Arrays.fill(sources[literal], name.endsWith("f32") ? 0xc0490fdbL : 0xc248);
                operands[literal] = "0x" + Long.toHexString(sources[literal][0]);
            }
            long[] results = new FloatWave(opcode.target(), mode, text(operands)).map(RESULT, sources);
            for (int i = 0; i < CASES; i++) {
                check(results[i], new long[] {sources[0][i], sources[1][i], sources[2][i]});
            }
        }

        private static int dwords(OperandType type) {
            return Types.bits(type) > Integer.SIZE ? 2 : 1;
        }

        private String text(String[] operands) {
            int count = opcode.has(Role.SRC2) ? 3 : opcode.has(Role.SRC1) ? 2 : 1;
            String sources = String.join(", ", List.of(operands).subList(0, count));
            if (opcode.has(Role.VDST)) {
                String result = FloatWave.registers(RESULT, dwords(opcode.type(Role.VDST)));
                return "v_mov_b64 v[6:7], v[4:5]\n" + name + " " + result + ", " + sources;
            }
            return name + " vcc, " + sources + "\n"
                    + (name.startsWith("v_cmpx") ? "v_mov_b32 v6, 1" : "v_cndmask_b32 v6, 0, 1, vcc");
        }

        private long draw(OperandType type, SplittableRandom random) {
            TextbookFormat format = TextbookFormat.of(type);
            if (format == null) {
                return random.nextInt() >> (random.nextBoolean() ? random.nextInt(32) : random.nextInt(20, 28));
            }
            long first = drawQuiet(format, random);
            return format.equals(F64) ? first : first | drawQuiet(format, random) << format.bits();
        }

        private long drawQuiet(TextbookFormat format, SplittableRandom random) {
            long code = format.draw(random);
            boolean quiets = Double.isNaN(format.value(code)) && !name.contains("class");
            return quiets ? code | 1L << format.fractionBits() - 1 : code;
        }

        private void check(long result, long[] sources) {
            List<Double> actual = new ArrayList<>();
            List<Double> expected = new ArrayList<>();
            TextbookFormat format = opcode.has(Role.VDST) ? TextbookFormat.of(opcode.type(Role.VDST)) : null;
            if (format == null) {
                boolean half = opcode.has(Role.VDST) && Types.bits(opcode.type(Role.VDST)) == Short.SIZE;
                actual.add((double) (result & 0xffff_ffffL));
                expected.add((double) (integer(sources) & (half ? 0xffff : 0xffff_ffffL)));
            } else {
                for (int part = 0; part < (Types.isPacked(opcode.type(Role.VDST)) ? 2 : 1); part++) {
                    actual.add(format.value(result >>> part * format.bits()));
                    expected.add(real(sources, format, part));
                }
            }
            if (!actual.equals(expected)) {
                assertThat(actual)
                        .as("%s %x, %x, %x in mode %x", name, sources[0], sources[1], sources[2], mode)
                        .isEqualTo(expected);
            }
        }

        private double source(long[] sources, int index, int part) {
            long bits = sources[index];
            TextbookFormat format = TextbookFormat.of(types.get(index));
            if (format != null) {
                double value = format.value(bits >>> part * format.bits());
                return name.contains("dot2") ? value : FloatModel.flush(value, format, mode, 0);
            }
            if (name.contains("ubyte")) {
                return (double) (bits >> 8 * (name.charAt(name.length() - 1) - '0') & 0xff);
            }
            return switch (name.substring(name.lastIndexOf('_') + 1)) {
                case "i4" -> (double) (bits << 60 >> 60) / 16;
                case "u16" -> (double) (bits & 0xffff);
                case "i16", "f16" -> (short) bits;
                case "u32" -> (double) (bits & 0xffff_ffffL);
                default -> (int) bits;
            };
        }

        private double real(long[] sources, TextbookFormat format, int part) {
            double a = source(sources, 0, part);
            double b = source(sources, 1, part);
            if (name.contains("dot2")) {
                FloatModel nearest = new FloatModel(Mode.DEFAULT, F32);
                double first = nearest.floatResult("fma", a, b, F32.flush(source(sources, 2, 0)));
                return F32.flush(nearest.floatResult("fma", source(sources, 0, 1), source(sources, 1, 1), first));
            }
            double value;
            if (name.equals("v_cvt_f32_bf16")) {
                return a;
            } else if (name.equals("v_cvt_pkrtz_f16_f32")) {
                value = F16.round(source(sources, part, 0), RoundingMode.DOWN);
            } else if (name.startsWith("v_cvt_pk_")) {
                value = new FloatModel(mode & ~0xf, format).floatResult("cvt", source(sources, part, 0), 0, 0);
            } else {
                value = new FloatModel(mode, format).floatResult(operation, a, b, source(sources, 2, part));
            }
            return FloatModel.flush(value, format, mode, 1);
        }

        private long integer(long[] sources) {
            TextbookFormat format = requireNonNull(TextbookFormat.of(types.get(0)));
            FloatModel model = new FloatModel(mode, format);
            double a = source(sources, 0, 0);
            boolean signed = name.matches(".*_i(16|32)_.*");
            if (name.startsWith("v_cmp")) {
                String predicate = name.replaceAll("v_cmpx?_|_f..$", "");
                boolean holds = predicate.equals("class")
                        ? (sources[1] >> classOf(sources[0], format) & 1) != 0
                        : FloatModel.compare(predicate, a, source(sources, 1, 0));
                return holds ? 1 : 0;
            }
            if (name.contains("norm_")) {
                long high = name.contains("pknorm") ? FloatModel.normalised(source(sources, 1, 0), signed) : 0;
                return FloatModel.normalised(a, signed) | high << 16;
            }
            if (name.contains("_u8_")) {
                int shift = 8 * ((int) sources[1] & 3);
                return sources[2] & ~(0xffL << shift) | model.roundToByte(a) << shift;
            }
            if (Double.isNaN(a) && name.matches(".*_(flr|rpi)_.*")) {
                return (int) sources[0] < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
            }
            long range = 1L << Types.bits(opcode.type(Role.VDST));
            long lowest = signed ? -range / 2 : 0;
            return Math.max(lowest, Math.min((long) model.integerResult(operation, a), lowest + range - 1));
        }

        private static int classOf(long code, TextbookFormat format) {
            double value = format.value(code);
            if (Double.isNaN(value)) {
                return (int) (code >> format.fractionBits() - 1) & 1;
            }
            double size = Math.abs(value);
            int positive = size == 0 ? 6 : size < format.smallestNormal() ? 7 : size <= format.largest() ? 8 : 9;
            return Math.copySign(1, value) > 0 ? positive : 11 - positive;
        }
    }
}
