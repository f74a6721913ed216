package io.github.cdna4j.alu;

import io.github.cdna4j.alu.Defines.View;
import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.number.Directed;

/** Conversions between floats and integers. A float out of range saturates, and a NaN gives zero unless noted. */
final class ConvertIntegers {
    private ConvertIntegers() {}

    @Defines("v_cvt_f32_i32")
    static float singleFromSigned(int n, Rounding rounding) {
        return rounding == Rounding.NEAREST_EVEN ? (float) n : Directed.toFloat(n, rounding);
    }

    /** Both parts are exact, so only their sum rounds. */
    @Defines("v_cvt_f32_u32")
    static float singleFromUnsigned(int n, Rounding rounding) {
        return FloatArithmetic.add((float) (n >>> 16) * 0x1p16f, (float) (n & 0xffff), rounding);
    }

    @Defines("v_cvt_f64_i32")
    static double doubleFromSigned(int n) {
        return n;
    }

    @Defines("v_cvt_f64_u32")
    static double doubleFromUnsigned(int n) {
        return (n ^ Integer.MIN_VALUE) + 0x1p31;
    }

    @Defines(value = "v_cvt_f16_i16", as = View.F16)
    static float halfFromSigned(int n) {
        return (float) (n << 16 >> 16);
    }

    @Defines(value = "v_cvt_f16_u16", as = View.F16)
    static float halfFromUnsigned(int n) {
        return (float) (n & 0xffff);
    }

    @Defines("v_cvt_f32_ubyte0")
    static float fromByte0(int bytes) {
        return (float) (bytes & 0xff);
    }

    @Defines("v_cvt_f32_ubyte1")
    static float fromByte1(int bytes) {
        return fromByte0(bytes >>> 8);
    }

    @Defines("v_cvt_f32_ubyte2")
    static float fromByte2(int bytes) {
        return fromByte0(bytes >>> 16);
    }

    @Defines("v_cvt_f32_ubyte3")
    static float fromByte3(int bytes) {
        return (float) (bytes >>> 24);
    }

    @Defines("v_cvt_off_f32_i4")
    static float fromSixteenths(int nibble) {
        return (float) (nibble << 28 >> 28) * 0x1p-4f;
    }

    @Defines("v_cvt_i32_f32")
    static int toSigned(float x) {
        return (int) x;
    }

    @Defines("v_cvt_i32_f64")
    static int toSigned(double x) {
        return (int) x;
    }

    @Defines("v_cvt_u32_f32")
    static int toUnsigned(float x) {
        boolean high = x >= 0x1p31f;
        return Math.max((int) (high ? x - 0x1p31f : x), 0) | (high ? Integer.MIN_VALUE : 0);
    }

    @Defines("v_cvt_u32_f64")
    static int toUnsigned(double x) {
        boolean high = x >= 0x1p31;
        return Math.max((int) (high ? x - 0x1p31 : x), 0) | (high ? Integer.MIN_VALUE : 0);
    }

    @Defines(value = "v_cvt_i16_f16", as = View.F16)
    static int toSignedShort(float x) {
        return FloatBits.clamp((int) x, Short.MIN_VALUE, Short.MAX_VALUE) & 0xffff;
    }

    @Defines(value = "v_cvt_u16_f16", as = View.F16)
    static int toUnsignedShort(float x) {
        return FloatBits.clamp((int) x, 0, 0xffff);
    }

    @Defines("v_cvt_flr_i32_f32")
    static int roundDown(float x) {
        return saturateNan(x, (int) FloatParts.floor(x));
    }

    @Defines("v_cvt_rpi_i32_f32")
    static int roundHalfUp(float x) {
        float below = FloatParts.floor(x);
        return saturateNan(x, (int) (x - below >= 0.5f ? below + 1 : below));
    }

    /** These two opcodes treat a NaN as an infinity of its sign. */
    private static int saturateNan(float x, int otherwise) {
        int bits = Float.floatToRawIntBits(x);
        return FloatBits.isNan(bits, FloatBits.SINGLE_INFINITY) ? bits >> 31 ^ Integer.MAX_VALUE : otherwise;
    }

    /** Rounds as MODE says, and replaces one byte. */
    @Defines("v_cvt_pk_u8_f32")
    static int insertByte(float x, int index, int bytes, Rounding rounding) {
        float whole = x;
        if (rounding == Rounding.NEAREST_EVEN) {
            whole = FloatParts.nearestWhole(x);
        } else if (rounding == Rounding.UP) {
            whole = FloatParts.ceiling(x);
        }
        int shift = (index & 3) << 3;
        return bytes & ~(0xff << shift) | FloatBits.clamp((int) whole, 0, 0xff) << shift;
    }

    @Defines(value = "v_cvt_norm_i16_f16", as = View.F16)
    static int toSignedNormalised(float x) {
        return FloatBits.clamp(nearestMultiple(x, Short.MAX_VALUE), -Short.MAX_VALUE, Short.MAX_VALUE) & 0xffff;
    }

    @Defines(value = "v_cvt_norm_u16_f16", as = View.F16)
    static int toUnsignedNormalised(float x) {
        return FloatBits.clamp(nearestMultiple(x, 0xffff), 0, 0xffff);
    }

    /** The product is exact as a double. */
    private static int nearestMultiple(float x, double factor) {
        return (int) FloatParts.nearestWhole(x * factor);
    }

    @Defines("v_cvt_pknorm_i16_f32")
    @Defines(value = "v_cvt_pknorm_i16_f16", as = View.F16)
    static int toSignedNormalisedPair(float low, float high) {
        return toSignedNormalised(low) | toSignedNormalised(high) << 16;
    }

    @Defines("v_cvt_pknorm_u16_f32")
    @Defines(value = "v_cvt_pknorm_u16_f16", as = View.F16)
    static int toUnsignedNormalisedPair(float low, float high) {
        return toUnsignedNormalised(low) | toUnsignedNormalised(high) << 16;
    }
}
