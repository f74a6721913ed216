package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.number.Bf16;
import io.github.cdna4j.core.internal.number.Half;

/** The arithmetic of float atomics (section 9.2 of the guide), on bits. Bits above the format's width are ignored. */
record FloatFormat(int width, long infinity) {
    static final FloatFormat HALF = new FloatFormat(Short.SIZE, Half.INFINITY);
    static final FloatFormat BF16 = new FloatFormat(Short.SIZE, 0x7f80);
    static final FloatFormat SINGLE = new FloatFormat(Float.SIZE, 0x7f80_0000);
    static final FloatFormat DOUBLE = new FloatFormat(Double.SIZE, 0x7ff0_0000_0000_0000L);

    /** Rounds to nearest even, whatever MODE says. */
    long add(long memory, long data, AtomicDenormals denormals) {
        long sum = sum(flushIf(denormals.flushesInputs(), memory), flushIf(denormals.flushesInputs(), data));
        if (isNan(sum)) {
            return quiet(isNan(memory) ? memory : isNan(data) ? data : sign() | infinity);
        }
        return flushIf(denormals.flushesOutputs(), sum);
    }

    long addPacked(long memory, long data, AtomicDenormals denormals) {
        return add(memory, data, denormals) & 0xffff | add(memory >> width, data >> width, denormals) << width;
    }

    /** A float has more than twice the precision of the 16-bit formats, so rounding twice does no harm. */
    private long sum(long a, long b) {
        if (width == Float.SIZE) {
            return Float.floatToRawIntBits(Float.intBitsToFloat((int) a) + Float.intBitsToFloat((int) b));
        }
        if (width == Double.SIZE) {
            return Double.doubleToRawLongBits(Double.longBitsToDouble(a) + Double.longBitsToDouble(b));
        }
        return infinity == Half.INFINITY
                ? Half.fromFloat(Half.toFloat((int) a) + Half.toFloat((int) b), Rounding.NEAREST_EVEN, false)
                : Bf16.fromFloat(Bf16.toFloat((int) a & 0xffff) + Bf16.toFloat((int) b & 0xffff));
    }

    /** The larger or the smaller. A signalling NaN wins, quieted, and a quiet one loses. */
    long extreme(long memory, long data, boolean larger, AtomicDenormals denormals) {
        if (isSignalling(memory) || isSignalling(data)) {
            return quiet(isSignalling(memory) ? memory : data);
        }
        return isNan(data) ? memory : choose(memory, data, larger, denormals);
    }

    /** IEEE's maximumNumber or minimumNumber: every NaN loses to a number. */
    long extremeNumber(long memory, long data, boolean larger) {
        if (isNan(data)) {
            return isNan(memory) ? quiet(data) : memory;
        }
        return choose(memory, data, larger, AtomicDenormals.KEPT);
    }

    /** Flushing affects the comparison, but not the value that is chosen. */
    private long choose(long memory, long number, boolean larger, AtomicDenormals denormals) {
        long old = rank(flushIf(denormals.flushesInputs(), memory));
        long candidate = rank(flushIf(denormals.flushesInputs(), number));
        return isNan(memory) || (larger ? candidate > old : candidate < old) ? number : memory;
    }

    long compareSwap(long memory, long data, long comparand, AtomicDenormals denormals) {
        long old = flushIf(denormals.flushesInputs(), memory);
        long expected = flushIf(denormals.flushesInputs(), comparand);
        boolean equal = !isNan(old) && (rank(old) == rank(expected) || magnitude(old | expected) == 0);
        return equal ? flushIf(denormals.flushesInputs(), data) : old;
    }

    /** An integer in the order of the numbers, with -0 below +0. */
    private long rank(long bits) {
        return (bits & sign()) == 0 ? magnitude(bits) : ~magnitude(bits);
    }

    private long flushIf(boolean flushes, long bits) {
        return flushes && (bits & infinity) == 0 ? bits & sign() : bits;
    }

    private long sign() {
        return 1L << width - 1;
    }

    private long magnitude(long bits) {
        return bits & sign() - 1;
    }

    private boolean isNan(long bits) {
        return magnitude(bits) > infinity;
    }

    private boolean isSignalling(long bits) {
        return isNan(bits) && quiet(bits) != bits;
    }

    private long quiet(long nan) {
        return nan | Long.lowestOneBit(infinity) >> 1;
    }
}
