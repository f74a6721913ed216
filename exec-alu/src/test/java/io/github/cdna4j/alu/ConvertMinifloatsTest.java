package io.github.cdna4j.alu;

import static io.github.cdna4j.core.Wavefront.LANES;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.number.Minifloat;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every conversion of small floats, against a search through the list of the format's values. */
class ConvertMinifloatsTest {
    private static final int SECOND = 32;
    private static final int SCALE = 48;
    private static final int APART = 64;

    static boolean covers(Opcode opcode) {
        return opcode.mnemonic().matches(".*_[fb][fp][468](_.*)?");
    }

    static Stream<Opcode> opcodes() {
        return FloatWave.floatOpcodes().filter(ConvertMinifloatsTest::covers);
    }

    @ParameterizedTest
    @MethodSource("opcodes")
    void convertsEveryElementIntoItsPlace(Opcode opcode) {
        SplittableRandom random = new SplittableRandom(opcode.mnemonic().hashCode());
        Conversion conversion = new Conversion(opcode);
        for (int round = 0; round < (conversion.count > 2 ? 2 : 16); round++) {
            // The destination is the source in some rounds.
            conversion.check(random, round / 4, round % 2 == 0 ? APART : 0, round % 4 == 3);
        }
    }

    @ParameterizedTest
    @EnumSource
    void decodesEveryCodeAndRoundsEveryHalf(Minifloat format) {
        Codes codes = Codes.of(format);
        for (int code = 0; code < 2 * codes.sign(); code++) {
            assertThat((Double) (double) format.toFloat(code)).isEqualTo((Double) codes.value(code));
        }
        for (int half = 0; half < 0x10000; half++) {
            double value = TextbookFormat.F16.value(half);
            boolean saturate = half % 3 == 0;
            Double actual = codes.value(Minifloat.fromFloat(format.layout(), (float) value, saturate));
            Double expected = codes.round(value, -1, saturate);
            if (!actual.equals(expected) && (format.bits() == Byte.SIZE || !Double.isNaN(value))) {
                assertThat(actual).as("%s", value).isEqualTo(expected);
            }
        }
    }

    /** A format as table 30 of the guides gives it. */
    private record Codes(TextbookFormat format, double largest, boolean unsignedZero) {
        static Codes of(Minifloat format) {
            return switch (format) {
                case FP8_FNUZ -> new Codes(new TextbookFormat(4, 3, 8), 240, true);
                case BF8_FNUZ -> new Codes(new TextbookFormat(5, 2, 16), 57344, true);
                case FP8 -> new Codes(new TextbookFormat(4, 3, 7), 448, false);
                case BF8 -> new Codes(new TextbookFormat(5, 2, 15), 57344, false);
                case FP6 -> new Codes(new TextbookFormat(2, 3, 1), 7.5, false);
                case BF6 -> new Codes(new TextbookFormat(3, 2, 3), 28, false);
                case FP4 -> new Codes(new TextbookFormat(2, 1, 1), 6, false);
            };
        }

        int sign() {
            return 1 << format.bits() - 1;
        }

        double value(int code) {
            double value = format.finiteValue(code);
            if (Math.abs(value) > largest) {
                return Math.abs(value) == 65536 ? value * Double.POSITIVE_INFINITY : Double.NaN;
            }
            return unsignedZero && code == sign() ? Double.NaN : value;
        }

        /** @param random a fraction of a step to add before truncating, or negative to round to nearest even */
        double round(double value, double random, boolean saturate) {
            double size = Math.abs(value);
            int code = 0;
            for (int bit = sign() / 2; bit > 0; bit /= 2) {
                code += format.finiteValue(code + bit) <= size ? bit : 0;
            }
            double below = format.finiteValue(code);
            double step = format.ulp(below);
            double part = (size - below) / step;
            boolean up = random < 0 ? part > 0.5 || (part == 0.5 && code % 2 == 1) : part + random >= 1;
            double rounded = up ? below + step : below;
            if (Double.isNaN(value)) {
                return format.bits() < Byte.SIZE ? Math.copySign(largest, value) : value;
            }
            if (rounded > largest) {
                boolean hasInfinity = Double.isInfinite(value(0x7c));
                double overflow = hasInfinity ? Double.POSITIVE_INFINITY : Double.NaN;
                rounded = saturate || format.bits() < Byte.SIZE ? largest : overflow;
            }
            return rounded == 0 && unsignedZero ? 0 : Math.copySign(rounded, value);
        }
    }

    private static final class Conversion {
        private final Opcode opcode;
        private final String name;
        private final Codes codes;
        private final TextbookFormat wide;
        private final boolean narrows;
        private final boolean twoSources;
        private final int count;
        private final int smallBits;

        Conversion(Opcode opcode) {
            this.opcode = opcode;
            name = opcode.mnemonic();
            String small = name.replaceAll(".*_([fb][fp][468])(_.*)?", "$1").toUpperCase(Locale.ROOT);
            codes = Codes.of(Minifloat.valueOf(small + (opcode.target() == Target.GFX942 ? "_FNUZ" : "")));
            narrows = name.matches(".*f(16|32)");
            wide = requireNonNull(TextbookFormat.of(opcode.type(narrows ? Role.SRC0 : Role.VDST)));
            count = name.matches(".*pk\\d.*") ? 32 : name.contains("_pk_") ? 2 : 1;
            twoSources = count > 1 && name.endsWith("f32") && !name.contains("_sr_");
            smallBits = count * codes.format().bits();
        }

        private String text(int destination, int place) {
            int smallDwords = (smallBits + 31) / 32;
            int wideDwords = (count * wide.bits() + 31) / 32 / (twoSources ? 2 : 1);
            List<String> operands = new ArrayList<>();
            operands.add(FloatWave.registers(destination, narrows ? smallDwords : wideDwords));
            operands.add(FloatWave.registers(0, narrows ? wideDwords : smallDwords));
            if (twoSources || name.contains("_sr_")) {
                operands.add(FloatWave.registers(SECOND, twoSources ? wideDwords : 1));
            }
            if (name.contains("scale")) {
                operands.add("v" + SCALE);
            }
            return name + " " + String.join(", ", operands) + selection(place, operands.size());
        }

        /** How LLVM spells the choice of a byte or a word. */
        private String selection(int place, int operands) {
            if (place == 0) {
                return "";
            }
            if (!narrows) {
                String part = (smallBits == 8 ? "BYTE_" : "WORD_") + place;
                return name.contains("scale") ? " op_sel:[" + place % 2 + "," + place / 2 + ",0]" : " src0_sel:" + part;
            }
            if (smallBits == 8) {
                return " op_sel:[0,0," + place % 2 + "," + place / 2 + "]";
            }
            return " op_sel:[" + "0,".repeat(operands - 1) + "1]";
        }

        void check(SplittableRandom random, int choice, int destination, boolean saturate) {
            int place = count > 2 ? 0 : choice % (32 / smallBits);
            int mode = Mode.DEFAULT | (saturate && narrows ? Mode.FP16_OVERFLOW : 0);
            FloatWave rig = new FloatWave(opcode.target(), mode, text(destination, place));
            int[][] before = new int[LANES][];
            for (int lane = 0; lane < LANES; lane++) {
                before[lane] = draw(random);
                for (int register = 0; register < before[lane].length; register++) {
                    rig.wave().setVgpr(register, lane, before[lane][register]);
                }
            }
            Wave wave = rig.run();
            for (int lane = 0; lane < LANES; lane++) {
                int at = lane;
                int[] after = IntStream.range(0, 33)
                        .map(i -> wave.vgpr(destination + i, at))
                        .toArray();
                if (narrows) {
                    checkNarrowing(before[lane], after, place * smallBits, saturate);
                    int kept = count > 2 ? 0 : ~((1 << smallBits) - 1 << place * smallBits);
                    assertThat((after[0] ^ before[lane][destination]) & kept).isZero();
                } else {
                    checkWidening(before[lane], after, place * smallBits);
                }
            }
        }

        /** Random registers, with sources that are mostly within the format's range once they are scaled. */
        private int[] draw(SplittableRandom random) {
            int[] registers = random.ints(APART + 1).toArray();
            int scale = random.nextInt(4) == 0 ? random.nextInt(256) : random.nextInt(124, 131);
            registers[SCALE] = registers[SCALE] & ~(0xff << 23) | (name.contains("scale") ? scale : 127) << 23;
            for (int i = 0; narrows && i < (twoSources ? SCALE : SECOND); i++) {
                registers[i] = (int) (wide.draw(random) | wide.draw(random) << wide.bits());
            }
            return registers;
        }

        private static double scale(int[] registers) {
            int exponent = registers[SCALE] >> 23 & 0xff;
            return exponent == 0xff ? Double.NaN : Math.scalb(1d, exponent - 127);
        }

        private static int field(int[] dwords, int offset, int width) {
            long pair = dwords[offset / 32] & 0xffff_ffffL | (long) dwords[offset / 32 + 1] << 32;
            return (int) (pair >> offset % 32 & (1L << width) - 1);
        }

        private void checkNarrowing(int[] before, int[] after, int offset, boolean saturate) {
            int width = codes.format().bits();
            int used = 23 - codes.format().fractionBits();
            int seed = before[SECOND];
            for (int i = 0; i < count; i++) {
                int source = twoSources ? before[i % 2 * SECOND + i / 2] : field(before, i * wide.bits(), wide.bits());
                double value = Math.copySign(wide.value(source) / scale(before), wide.finiteValue(source));
                double random = name.contains("_sr_") ? Math.scalb((double) (seed >>> 32 - used), -used) : -1;
                expect(
                        codes.value(field(after, offset + i * width, width)),
                        codes.round(value, random, saturate),
                        source);
                seed = seed << 1 ^ (seed >>> 31) * 197;
            }
        }

        private void checkWidening(int[] before, int[] after, int offset) {
            int width = codes.format().bits();
            for (int i = 0; i < count; i++) {
                int code = field(before, offset + i * width, width);
                double expected = wide.round(codes.value(code) * scale(before), RoundingMode.HALF_EVEN);
                expect(wide.value(field(after, i * wide.bits(), wide.bits())), expected, code);
            }
        }

        private void expect(Double actual, Double expected, int source) {
            if (!actual.equals(expected)) {
                assertThat(actual).as("%s of %x", name, source).isEqualTo(expected);
            }
        }
    }
}
