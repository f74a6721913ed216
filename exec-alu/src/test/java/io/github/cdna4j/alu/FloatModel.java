package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.TextbookFormat.F16;
import static io.github.cdna4j.alu.TextbookFormat.F32;

import io.github.cdna4j.core.internal.Mode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * What the exact opcodes compute, from the guides' entries, in exact arithmetic and the JDK's own functions. It works
 * on values, so it says only whether a result is a NaN, and takes every NaN for a quiet one.
 */
final class FloatModel {
    private static final List<RoundingMode> DIRECTIONS =
            List.of(RoundingMode.HALF_EVEN, RoundingMode.CEILING, RoundingMode.FLOOR, RoundingMode.DOWN);
    private static final List<String> PREDICATES =
            List.of("f", "lt", "eq", "le", "gt", "lg", "ge", "o", "u", "nge", "nlg", "ngt", "nle", "neq", "nlt", "tru");

    private final int mode;
    private final TextbookFormat format;
    private final RoundingMode direction;

    /** @param format that of the result, or of the source if the result is an integer */
    FloatModel(int mode, TextbookFormat format) {
        this.mode = mode;
        this.format = format;
        this.direction = DIRECTIONS.get(mode >> (format.equals(F32) ? 0 : 2) & 3);
    }

    /** @param denormalBit 0 for a source, and 1 for a result */
    static double flush(double value, TextbookFormat format, int mode, int denormalBit) {
        boolean keeps = (mode >> (format.equals(F32) ? 4 : 6) + denormalBit & 1) != 0;
        return keeps || format.equals(TextbookFormat.BF16) ? value : format.flush(value);
    }

    /** The four bits of a predicate's number say whether it holds for less, equal, greater and unordered. */
    static boolean compare(String predicate, double a, double b) {
        return (PREDICATES.indexOf(predicate) >> (a < b ? 0 : a == b ? 1 : a > b ? 2 : 3) & 1) != 0;
    }

    double floatResult(String operation, double a, double b, double c) {
        return switch (operation) {
            case "add" -> fma(a, 1, b);
            case "sub" -> fma(b, -1, a);
            case "subrev" -> fma(a, -1, b);
            case "mul" -> multiply(a, b);
            case "mul_legacy" -> a == 0 || b == 0 ? 0 : multiply(a, b);
            case "fma", "fmac", "fmamk", "fmaak", "fma_legacy" -> fma(a, b, c);
            case "mad", "mac", "madmk", "madak", "mad_legacy" ->
                F16.flush(fma(F16.flush(multiply(F16.flush(a), F16.flush(b))), 1, F16.flush(c)));
            case "min" -> min(a, b);
            case "max" -> max(a, b);
            case "min3" -> min(min(a, b), c);
            case "max3" -> max(max(a, b), c);
            case "med3" -> median(a, b, c);
            case "minimum3" -> Math.min(Math.min(a, b), c);
            case "maximum3" -> Math.max(Math.max(a, b), c);
            case "floor" -> Math.floor(a);
            case "ceil" -> Math.ceil(a);
            case "rndne" -> Math.rint(a);
            case "trunc" -> a < 0 ? Math.ceil(a) : Math.floor(a);
            case "fract" -> Math.min(fma(Math.floor(a), -1, a), 1 - format.ulp(0.5));
            case "frexp_mant" -> Math.scalb(a, -exponent(a));
            case "ldexp" ->
                isOrdinary(a)
                        ? round(exact(a).multiply(TextbookFormat.power((int) Math.max(-2200, Math.min(b, 2200)))))
                        : a;
            case "cvt" -> isOrdinary(a) ? round(exact(a)) : a;
            case "cubeid" -> cube(a, b, c)[0];
            case "cubesc" -> cube(a, b, c)[1];
            case "cubetc" -> cube(a, b, c)[2];
            case "cubema" -> multiply(cube(a, b, c)[3], 2);
            default -> throw new AssertionError("no model of " + operation);
        };
    }

    /** The result before it is saturated to the destination's range. */
    double integerResult(String operation, double a) {
        return switch (operation) {
            case "cvt" -> a;
            case "cvt_flr" -> Math.floor(a);
            case "cvt_rpi" -> Math.floor(a + 0.5);
            case "frexp_exp" -> exponent(a);
            default -> throw new AssertionError("no model of " + operation);
        };
    }

    long roundToByte(double a) {
        return Double.isNaN(a)
                ? 0
                : exact(Math.max(0, Math.min(a, 255))).setScale(0, direction).longValue();
    }

    static long normalised(double a, boolean signed) {
        return (long) Math.rint(Math.max(signed ? -1 : 0, Math.min(a, 1)) * (signed ? 32767 : 65535)) & 0xffff;
    }

    private static boolean isOrdinary(double value) {
        return value != 0 && Double.isFinite(value);
    }

    private static BigDecimal exact(double value) {
        return new BigDecimal(value);
    }

    private double round(BigDecimal exact) {
        double rounded = format.round(exact, direction);
        boolean saturates = format.equals(F16) && (mode & Mode.FP16_OVERFLOW) != 0;
        return saturates ? Math.max(-65504, Math.min(rounded, 65504)) : rounded;
    }

    private double multiply(double a, double b) {
        return isOrdinary(a) && isOrdinary(b) ? round(exact(a).multiply(exact(b))) : a * b;
    }

    private double fma(double a, double b, double c) {
        if (!Double.isFinite(a) || !Double.isFinite(b) || !Double.isFinite(c)) {
            return Math.fma(a, b, c);
        }
        BigDecimal sum = exact(a).multiply(exact(b)).add(exact(c));
        if (sum.signum() != 0) {
            return round(sum);
        }
        boolean negative = Math.copySign(1, a * b) < 0;
        boolean agree = negative == Math.copySign(1, c) < 0;
        return (agree ? negative : direction == RoundingMode.FLOOR) ? -0d : 0d;
    }

    private static double min(double a, double b) {
        return Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.min(a, b);
    }

    private static double max(double a, double b) {
        return -min(-a, -b);
    }

    private static double median(double a, double b, double c) {
        double highest = Math.max(Math.max(a, b), c);
        if (Double.isNaN(highest)) {
            return min(min(a, b), c);
        }
        return highest == a ? max(b, c) : highest == b ? max(a, c) : max(a, b);
    }

    private static int exponent(double value) {
        int exponent = 0;
        for (double rest = Math.abs(value); isOrdinary(rest) && (rest < 0.5 || rest >= 1); ) {
            exponent += rest < 1 ? -1 : 1;
            rest *= rest < 1 ? 2 : 0.5;
        }
        return exponent;
    }

    /** A row of OpenGL's table of cube faces: the face, s, t and the major axis. */
    private static double[] cube(double x, double y, double z) {
        if (Math.abs(z) >= Math.max(Math.abs(x), Math.abs(y))) {
            return z < 0 ? new double[] {5, -x, -y, z} : new double[] {4, x, -y, z};
        }
        if (Math.abs(y) >= Math.abs(x)) {
            return y < 0 ? new double[] {3, x, -z, y} : new double[] {2, x, z, y};
        }
        return x < 0 ? new double[] {1, z, -y, x} : new double[] {0, -z, -y, x};
    }
}
