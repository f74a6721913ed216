package io.github.cdna4j.alu;

import io.github.cdna4j.alu.Defines.View;

/** Integer multiplication, multiply-add and dot products. */
final class IntegerProducts {
    private IntegerProducts() {}

    private static long unsigned(int value) {
        return value & 0xffff_ffffL;
    }

    private static int i24(int value) {
        return (value << 8) >> 8;
    }

    private static int u24(int value) {
        return value & 0xff_ffff;
    }

    private static int signedAt(int value, int offset, int width) {
        return (value << (Integer.SIZE - offset - width)) >> (Integer.SIZE - width);
    }

    private static int unsignedAt(int value, int offset, int width) {
        return (value >>> offset) & ((1 << width) - 1);
    }

    @Defines({"s_mul_i32", "v_mul_lo_u32"})
    @Defines(value = "v_mul_lo_u16", as = View.U16)
    static int multiply(int a, int b) {
        return a * b;
    }

    @Defines(value = "v_mul_lo_u16 clamp", as = View.U16)
    static int multiplyU16Saturating(int a, int b) {
        return Saturation.toU16(a * b);
    }

    @Defines({"s_mul_hi_u32", "v_mul_hi_u32"})
    static int multiplyHighUnsigned(int a, int b) {
        return (int) ((unsigned(a) * unsigned(b)) >>> 32);
    }

    @Defines({"s_mul_hi_i32", "v_mul_hi_i32"})
    static int multiplyHigh(int a, int b) {
        return (int) (((long) a * b) >> 32);
    }

    @Defines("v_mul_i32_i24")
    static int multiplyI24(int a, int b) {
        return i24(a) * i24(b);
    }

    @Defines("v_mul_u32_u24")
    static int multiplyU24(int a, int b) {
        return u24(a) * u24(b);
    }

    @Defines("v_mul_i32_i24 clamp")
    static int multiplyI24Saturating(int a, int b) {
        return multiplyAddI24Saturating(a, b, 0);
    }

    @Defines("v_mul_u32_u24 clamp")
    static int multiplyU24Saturating(int a, int b) {
        return multiplyAddU24Saturating(a, b, 0);
    }

    @Defines("v_mul_hi_i32_i24")
    static int multiplyHighI24(int a, int b) {
        return multiplyHigh(i24(a), i24(b));
    }

    @Defines("v_mul_hi_u32_u24")
    static int multiplyHighU24(int a, int b) {
        return multiplyHigh(u24(a), u24(b));
    }

    @Defines("v_mad_i32_i24")
    static int multiplyAddI24(int a, int b, int c) {
        return multiplyI24(a, b) + c;
    }

    @Defines("v_mad_u32_u24")
    static int multiplyAddU24(int a, int b, int c) {
        return multiplyU24(a, b) + c;
    }

    @Defines("v_mad_i32_i24 clamp")
    static int multiplyAddI24Saturating(int a, int b, int c) {
        return Saturation.toI32(multiplyAddLong(i24(a), i24(b), c));
    }

    @Defines("v_mad_u32_u24 clamp")
    static int multiplyAddU24Saturating(int a, int b, int c) {
        return Saturation.toU32(multiplyAddLong(u24(a), u24(b), unsigned(c)));
    }

    @Defines(
            value = {"v_mad_u16", "v_mad_i16"},
            as = View.U16)
    static int multiplyAdd(int a, int b, int c) {
        return a * b + c;
    }

    @Defines(value = "v_mad_u16 clamp", as = View.U16)
    static int multiplyAddU16Saturating(int a, int b, int c) {
        return Saturation.toU16(a * b + c);
    }

    @Defines(value = "v_mad_i16 clamp", as = View.I16)
    static int multiplyAddI16Saturating(int a, int b, int c) {
        return Saturation.toI16(a * b + c);
    }

    @Defines("v_mad_u32_u16")
    static int multiplyU16Add(int a, int b, int c) {
        return unsignedProduct(a, b, 0, 16) + c;
    }

    @Defines("v_mad_i32_i16")
    static int multiplyI16Add(int a, int b, int c) {
        return signedProduct(a, b, 0, 16) + c;
    }

    @Defines("v_mad_u32_u16 clamp")
    static int multiplyU16AddSaturating(int a, int b, int c) {
        return IntegerSums.addSaturating(unsignedProduct(a, b, 0, 16), c);
    }

    @Defines("v_mad_i32_i16 clamp")
    static int multiplyI16AddSaturating(int a, int b, int c) {
        return IntegerSums.addSignedSaturating(signedProduct(a, b, 0, 16), c);
    }

    @Defines(value = "v_mad_u64_u32", flag = "carries")
    @Defines("v_mad_u64_u32 flagless")
    static long multiplyAddLongUnsigned(int a, int b, long c) {
        return unsigned(a) * unsigned(b) + c;
    }

    static boolean carries(int a, int b, long c) {
        return IntegerCompares.belowLong(multiplyAddLongUnsigned(a, b, c), c);
    }

    /** The low dword, which is that of the signed form too. */
    @Defines("v_mad_u64_u32 low")
    static int multiplyAddLow(int a, int b, int c) {
        return a * b + c;
    }

    @Defines(value = "v_mad_u64_u32 clamp", flag = "carries")
    static long multiplyAddLongUnsignedSaturating(int a, int b, long c) {
        return carries(a, b, c) ? -1 : multiplyAddLongUnsigned(a, b, c);
    }

    @Defines(value = "v_mad_i64_i32", flag = "isNegative")
    @Defines("v_mad_i64_i32 flagless")
    static long multiplyAddLong(int a, int b, long c) {
        return (long) a * b + c;
    }

    /** Bit 64 of the exact result. */
    static boolean isNegative(int a, int b, long c) {
        return c < -((long) a * b);
    }

    @Defines(value = "v_mad_i64_i32 clamp", flag = "isNegative")
    static long multiplyAddLongSaturating(int a, int b, long c) {
        long sum = multiplyAddLong(a, b, c);
        if (isNegative(a, b, c)) {
            return sum < 0 ? sum : Long.MIN_VALUE;
        }
        return sum < 0 ? Long.MAX_VALUE : sum;
    }

    private static int signedProduct(int a, int b, int offset, int width) {
        return signedAt(a, offset, width) * signedAt(b, offset, width);
    }

    /** The sum for four fields in a row. */
    private static int signedProducts(int a, int b, int offset, int width) {
        return signedProduct(a, b, offset, width)
                + signedProduct(a, b, offset + width, width)
                + signedProduct(a, b, offset + 2 * width, width)
                + signedProduct(a, b, offset + 3 * width, width);
    }

    @Defines("v_dot2_i32_i16")
    static int dot2Signed(int a, int b, int c) {
        return signedProduct(a, b, 0, 16) + signedProduct(a, b, 16, 16) + c;
    }

    @Defines("v_dot2_i32_i16 clamp")
    static int dot2SignedSaturating(int a, int b, int c) {
        return Saturation.toI32((long) signedProduct(a, b, 0, 16) + signedProduct(a, b, 16, 16) + c);
    }

    @Defines("v_dot4_i32_i8")
    static int dot4Signed(int a, int b, int c) {
        return signedProducts(a, b, 0, 8) + c;
    }

    @Defines("v_dot4_i32_i8 clamp")
    static int dot4SignedSaturating(int a, int b, int c) {
        return IntegerSums.addSignedSaturating(dot4Signed(a, b, 0), c);
    }

    @Defines("v_dot8_i32_i4")
    static int dot8Signed(int a, int b, int c) {
        return signedProducts(a, b, 0, 4) + signedProducts(a, b, 16, 4) + c;
    }

    @Defines("v_dot8_i32_i4 clamp")
    static int dot8SignedSaturating(int a, int b, int c) {
        return IntegerSums.addSignedSaturating(dot8Signed(a, b, 0), c);
    }

    private static int unsignedProduct(int a, int b, int offset, int width) {
        return unsignedAt(a, offset, width) * unsignedAt(b, offset, width);
    }

    /** The sum for four fields in a row. */
    private static int unsignedProducts(int a, int b, int offset, int width) {
        return unsignedProduct(a, b, offset, width)
                + unsignedProduct(a, b, offset + width, width)
                + unsignedProduct(a, b, offset + 2 * width, width)
                + unsignedProduct(a, b, offset + 3 * width, width);
    }

    @Defines("v_dot2_u32_u16")
    static int dot2Unsigned(int a, int b, int c) {
        return unsignedProduct(a, b, 0, 16) + unsignedProduct(a, b, 16, 16) + c;
    }

    @Defines("v_dot2_u32_u16 clamp")
    static int dot2UnsignedSaturating(int a, int b, int c) {
        return IntegerSums.addSaturating(
                unsignedProduct(a, b, 0, 16), IntegerSums.addSaturating(unsignedProduct(a, b, 16, 16), c));
    }

    @Defines("v_dot4_u32_u8")
    static int dot4Unsigned(int a, int b, int c) {
        return unsignedProducts(a, b, 0, 8) + c;
    }

    @Defines("v_dot4_u32_u8 clamp")
    static int dot4UnsignedSaturating(int a, int b, int c) {
        return IntegerSums.addSaturating(dot4Unsigned(a, b, 0), c);
    }

    @Defines("v_dot8_u32_u4")
    static int dot8Unsigned(int a, int b, int c) {
        return unsignedProducts(a, b, 0, 4) + unsignedProducts(a, b, 16, 4) + c;
    }

    @Defines("v_dot8_u32_u4 clamp")
    static int dot8UnsignedSaturating(int a, int b, int c) {
        return IntegerSums.addSaturating(dot8Unsigned(a, b, 0), c);
    }
}
