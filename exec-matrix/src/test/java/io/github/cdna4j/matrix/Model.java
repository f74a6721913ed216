package io.github.cdna4j.matrix;

import java.math.BigInteger;
import java.util.List;

/** The rounding of docs/matrix.md, stated plainly over whole multiples of 2^-UNIT. */
final class Model {
    private static final int UNIT = 640;
    private static final int NONE = -600;

    private Model() {}

    /** A product's exact value, the sum of its factors' exponents, and its place in the line. */
    record Term(double value, int exponent, int k) {}

    private record Sum(BigInteger value, int exponent) {}

    /** One step: C plus some products. */
    static float step(float c, List<Term> terms, boolean paired, boolean saturates) {
        float unbounded = Float.isFinite(c) ? 0 : c;
        for (Term term : terms) {
            if (!Double.isFinite(term.value) || (Math.abs(term.value) >= 0x1p128 && !saturates)) {
                unbounded += (float) term.value;
            }
        }
        if (unbounded != 0) {
            return unbounded;
        }
        Sum sum = paired ? join(group(terms, 2, 0), group(terms, 2, 1)) : group(terms, 1, 0);
        float result = add(c, sum, paired);
        return saturates && Float.isInfinite(result) ? Math.copySign(Float.MAX_VALUE, result) : result;
    }

    /** C plus a sum that has 24 fraction bits. */
    static float add(float c, int sum, int exponent, boolean paired) {
        return add(c, new Sum(BigInteger.valueOf(sum).shiftLeft(UNIT + exponent - 24), exponent), paired);
    }

    private static float add(float c, Sum sum, boolean paired) {
        int exponentOfC = Math.max(Math.getExponent(c), -126);
        int top = Math.max(sum.exponent, exponentOfC);
        BigInteger addend = paired && exponentOfC < top - 25 ? BigInteger.ZERO : floor(exact(c), top - 24);
        BigInteger total = floor(sum.value, top - 32).add(addend);
        int exponent = Math.max(total.abs().bitLength() - 1 - UNIT, -126);
        // With 33 bits at most, this is a double, so the cast is the only rounding.
        return (float) Math.scalb(floor(total, exponent - 31).doubleValue(), -UNIT);
    }

    private static Sum group(List<Term> terms, int modulus, int residue) {
        int top = NONE;
        for (Term term : terms) {
            if (term.k % modulus == residue && term.value != 0) {
                top = Math.max(top, term.exponent);
            }
        }
        BigInteger sum = BigInteger.ZERO;
        for (Term term : terms) {
            if (term.k % modulus == residue) {
                BigInteger truncated = floor(exact(Math.abs(term.value)), top - 24);
                sum = term.value < 0 ? sum.subtract(truncated) : sum.add(truncated);
            }
        }
        return new Sum(sum, top);
    }

    private static Sum join(Sum even, Sum odd) {
        int top = Math.max(even.exponent, odd.exponent);
        return new Sum(floor(even.value, top - 24).add(floor(odd.value, top - 24)), top);
    }

    private static BigInteger floor(BigInteger value, int exponent) {
        return value.shiftRight(UNIT + exponent).shiftLeft(UNIT + exponent);
    }

    private static BigInteger exact(double value) {
        int last = Math.getExponent(value) - 52;
        return BigInteger.valueOf((long) Math.scalb(value, -last)).shiftLeft(UNIT + last);
    }
}
