package io.github.cdna4j.alu;

/** Narrowing that stops at the ends of the narrower type. */
final class Saturation {
    private Saturation() {}

    static int toU8(int value) {
        return between(value, 0, 0xff);
    }

    static int toI8(int value) {
        return between(value, Byte.MIN_VALUE, Byte.MAX_VALUE);
    }

    static int toU16(int unsigned) {
        return IntegerCompares.minUnsigned(unsigned, 0xffff);
    }

    static int toI16(int value) {
        return between(value, Short.MIN_VALUE, Short.MAX_VALUE);
    }

    static int toU32(long nonNegative) {
        return (int) Math.min(nonNegative, 0xffff_ffffL);
    }

    static int toI32(long value) {
        return (int) Math.min(Math.max(value, Integer.MIN_VALUE), Integer.MAX_VALUE);
    }

    private static int between(int value, int least, int most) {
        return Math.min(Math.max(value, least), most);
    }

    @Defines("v_cvt_pk_u16_u32")
    static int packU16(int low, int high) {
        return Modifiers.pack(toU16(low), toU16(high));
    }

    @Defines("v_cvt_pk_i16_i32")
    static int packI16(int low, int high) {
        return Modifiers.pack(toI16(low), toI16(high));
    }

    @Defines("v_sat_pk_u8_i16")
    static int packU8(int pair) {
        return toU8((pair << 16) >> 16) | (toU8(pair >> 16) << 8);
    }

    @Defines("v_ashr_pk_u8_i32")
    static int shiftAndPackU8(int low, int high, int count) {
        return toU8(low >> count) | (toU8(high >> count) << 8);
    }

    @Defines("v_ashr_pk_i8_i32")
    static int shiftAndPackI8(int low, int high, int count) {
        return (toI8(low >> count) & 0xff) | ((toI8(high >> count) & 0xff) << 8);
    }
}
