package io.github.cdna4j.flat.model;

import java.util.Arrays;
import java.util.Random;

/**
 * An atomic on ordinary numbers, from the guides' pseudocode, by its name in the flat family. Values are unsigned.
 * NaNs and denormals have tests of their own.
 */
public record AtomicModel(String name, int bytes) {
    /** From what follows {@code _atomic_} in a mnemonic. */
    public static AtomicModel of(String suffix) {
        return new AtomicModel(suffix.replace("_x2", ""), suffix.matches(".*(_x2|64)") ? 8 : 4);
    }

    public boolean compares() {
        return name.contains("cmpswap");
    }

    /** Memory, data and a second operand, which are often equal, neighbours or zero. */
    long[] operands(Random random) {
        long[] operands = new long[3];
        Arrays.setAll(operands, i -> number(random));
        for (int i = 1; i < 3; i++) {
            operands[i] = random.nextInt(3) > 0 ? operands[i] : operands[0] + random.nextInt(isFloat() ? 1 : 2);
        }
        return operands;
    }

    private boolean isFloat() {
        return name.matches("f.*|.*f(16|32|64)");
    }

    private long number(Random random) {
        if (name.startsWith("pk_")) {
            return half(random.nextInt(256) - 128) | half(random.nextInt(256) - 128) << 16;
        }
        if (isFloat()) {
            return bits(random.nextGaussian());
        }
        return random.nextInt(4) == 0 ? random.nextInt(3) - 1 : random.nextLong();
    }

    public long apply(long m, long d, long second) {
        boolean below = Long.compareUnsigned(m, d) < 0;
        boolean less = bytes == 8 ? m < d : (int) m < (int) d;
        return switch (name) {
            case "swap" -> d;
            case "cmpswap" -> m == second ? d : m;
            case "add" -> m + d;
            case "sub" -> m - d;
            case "rsub" -> d - m;
            case "smin" -> less ? m : d;
            case "smax" -> less ? d : m;
            case "umin" -> below ? m : d;
            case "umax" -> below ? d : m;
            case "and" -> m & d;
            case "or" -> m | d;
            case "xor" -> m ^ d;
            case "inc" -> below ? m + 1 : 0;
            case "dec" -> m == 0 || (!below && m != d) ? d : m - 1;
            case "mskor" -> m & ~d | second;
            case "wrap" -> below ? m + second : m - d;
            case "csub_u32", "sub_clamp_u32" -> Math.max(0, m - d);
            case "cond_sub_u32" -> m >= d ? m - d : m;
            case "ordered_add_b64" -> (int) m != (int) d ? m : (m + 1) & 0xffff_ffffL | (m >> 32) + (d >> 32) << 32;
            case "condxchg32" -> {
                long replaced = ((int) d < 0 ? 0xffff_ffffL : 0) | (d < 0 ? -1L << 32 : 0);
                yield m & ~replaced | d & replaced & 0x7fff_ffff_7fff_ffffL;
            }
            case "add_f32", "add_f64" -> bits(value(m) + value(d));
            case "fmin", "min_f32", "min_f64", "min_num_f32" -> bits(Math.min(value(m), value(d)));
            case "fmax", "max_f32", "max_f64", "max_num_f32" -> bits(Math.max(value(m), value(d)));
            case "fcmpswap", "cmpswap_f32" -> value(m) == value(second) ? d : m;
            case "pk_add_f16", "pk_add_bf16" ->
                half(halfValue(m) + halfValue(d)) | half(halfValue(m >> 16) + halfValue(d >> 16)) << 16;
            default -> throw new AssertionError("no model of the atomic " + name);
        };
    }

    private double value(long bits) {
        return bytes == 8 ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
    }

    private long bits(double value) {
        return bytes == 8
                ? Double.doubleToLongBits(value)
                : Integer.toUnsignedLong(Float.floatToIntBits((float) value));
    }

    private int fractionBits() {
        return name.endsWith("bf16") ? 7 : 10;
    }

    private int bias() {
        return (1 << 14 - fractionBits()) - 1;
    }

    private double halfValue(long bits) {
        int exponent = (int) (bits & 0x7fff) >> fractionBits();
        double significand = 1 << fractionBits() | bits & (1 << fractionBits()) - 1;
        double magnitude = exponent == 0 ? 0 : Math.scalb(significand, exponent - bias() - fractionBits());
        return (bits & 0x8000) == 0 ? magnitude : -magnitude;
    }

    private long half(double value) {
        if (value == 0) {
            return 0;
        }
        int exponent = Math.getExponent(value);
        long significand = (long) Math.rint(Math.scalb(Math.abs(value), fractionBits() - exponent));
        return (value < 0 ? 0x8000 : 0) + ((long) (exponent + bias() - 1) << fractionBits()) + significand;
    }
}
