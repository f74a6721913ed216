package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.TextbookFormat.F16;
import static io.github.cdna4j.alu.TextbookFormat.F32;
import static io.github.cdna4j.alu.TextbookFormat.F64;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Role;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The stated bounds, against StrictMath and BigDecimal: on every half, and on samples of the wider formats. */
class FloatTranscendentalsTest {
    static boolean covers(Opcode opcode) {
        return opcode.mnemonic().matches("v_(rcp|rsq|sqrt|exp|log|sin|cos)_.*");
    }

    static Stream<Opcode> opcodes() {
        return FloatWave.floatOpcodes().filter(FloatTranscendentalsTest::covers);
    }

    @ParameterizedTest
    @MethodSource("opcodes")
    void staysWithinItsBound(Opcode opcode) {
        String name = opcode.mnemonic();
        String function = name.substring(2, name.indexOf('_', 2));
        TextbookFormat format = requireNonNull(TextbookFormat.of(opcode.type(Role.VDST)));
        SplittableRandom random = new SplittableRandom(1);
        long[] codes = format.equals(F16)
                ? LongStream.range(0, 0x10000).toArray()
                : LongStream.generate(() -> format.draw(random))
                        .limit(format.equals(F32) ? 40_000 : 500)
                        .toArray();
        String operands = format.equals(F64) ? " v[2:3], v[0:1]" : " v2, v0";
        long[] results = new FloatWave(opcode.target(), Mode.DEFAULT, name + operands).map(2, codes);
        boolean flushes = format.equals(F32) && !function.matches("sin|cos");
        for (int i = 0; i < codes.length; i++) {
            double x = flushes ? F32.flush(format.value(codes[i])) : format.value(codes[i]);
            double actual = format.value(results[i]);
            double expected = flushes ? F32.flush(reference(function, x)) : reference(function, x);
            if (format.equals(F64) && function.equals("rsq") && x > 0 && Double.isFinite(x)) {
                MathContext digits = MathContext.DECIMAL128;
                expected = BigDecimal.ONE
                        .divide(new BigDecimal(x, digits).sqrt(digits), digits)
                        .doubleValue();
            }
            if (!(Math.abs(actual - expected) <= format.ulp(expected)) || !Double.isFinite(actual + expected)) {
                assertThat((Double) actual).as("%s of %s", name, x).isEqualTo((Double)
                        format.round(expected, RoundingMode.HALF_EVEN));
            }
        }
        assertThat(requireNonNull(FloatShapes.support(opcode)).fidelity()).isEqualTo(Support.Fidelity.APPROXIMATE);
    }

    private static double reference(String function, double x) {
        return switch (function) {
            case "rcp" -> 1 / x;
            case "rsq" -> 1 / StrictMath.sqrt(x);
            case "sqrt" -> StrictMath.sqrt(x);
            case "exp" -> StrictMath.pow(2, x);
            case "log" -> StrictMath.log(x) / StrictMath.log(2);
            case "sin" -> sineOfTurns(StrictMath.IEEEremainder(x, 1));
            default -> sineOfTurns(StrictMath.IEEEremainder(x, 1) + 0.25);
        };
    }

    /** Pi is not a double, so the zero at half a turn needs saying. */
    private static double sineOfTurns(double turns) {
        return Math.abs(turns) == 0.5 ? 0 : StrictMath.sin(2 * Math.PI * turns);
    }
}
