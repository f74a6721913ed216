package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.Defines.NON_ZERO;

/** Bit fields, and counting, finding and rearranging bits. */
final class BitFields {
    private static final long QUAD_STARTS = 0x1111_1111_1111_1111L;

    private BitFields() {}

    @Defines({"s_bfm_b32", "v_bfm_b32"})
    static int mask(int width, int offset) {
        return ((1 << width) - 1) << offset;
    }

    @Defines("s_bfm_b64")
    static long maskLong(int width, int offset) {
        return ((1L << width) - 1) << offset;
    }

    @Defines("v_bfe_u32")
    static int extract(int value, int offset, int width) {
        return (value >>> offset) & ((1 << width) - 1);
    }

    @Defines("v_bfe_i32")
    static int extractSigned(int value, int offset, int width) {
        return (width & 31) == 0 ? 0 : ((value >> offset) << -width) >> -width;
    }

    @Defines(value = "s_bfe_u32", flag = NON_ZERO)
    static int extractField(int value, int field) {
        return (int) extractFieldLong(value & 0xffff_ffffL, field & ~32);
    }

    @Defines(value = "s_bfe_i32", flag = NON_ZERO)
    static int extractSignedField(int value, int field) {
        return (int) extractSignedFieldLong(value, field & ~32);
    }

    @Defines(value = "s_bfe_u64", flag = NON_ZERO)
    static long extractFieldLong(long value, int field) {
        int width = widthOf(field);
        return width == 0 ? 0 : ((value >>> field) << -width) >>> -width;
    }

    @Defines(value = "s_bfe_i64", flag = NON_ZERO)
    static long extractSignedFieldLong(long value, int field) {
        int width = widthOf(field);
        return width == 0 ? 0 : ((value >> field) << -width) >> -width;
    }

    /** A scalar field has its offset in the low bits, and its width in bits 22:16. */
    private static int widthOf(int field) {
        return Math.min((field >> 16) & 0x7f, Long.SIZE);
    }

    @Defines("s_sext_i32_i8")
    static int extendByte(int value) {
        return (byte) value;
    }

    @Defines("s_sext_i32_i16")
    static int extendShort(int value) {
        return (short) value;
    }

    @Defines("s_pack_lh_b32_b16")
    static int packLowHigh(int a, int b) {
        return Modifiers.pack(a, b >>> 16);
    }

    @Defines("s_pack_hh_b32_b16")
    static int packHighHigh(int a, int b) {
        return Modifiers.pack(a >>> 16, b >>> 16);
    }

    @Defines("s_bitcmp1_b32")
    static boolean isSet(int value, int position) {
        return ((value >> position) & 1) != 0;
    }

    @Defines("s_bitcmp0_b32")
    static boolean isClear(int value, int position) {
        return !isSet(value, position);
    }

    @Defines("s_bitset1_b32")
    static int setBit(int position, int value) {
        return value | (1 << position);
    }

    @Defines("s_bitset0_b32")
    static int clearBit(int position, int value) {
        return value & ~(1 << position);
    }

    @Defines({"s_brev_b32", "v_bfrev_b32"})
    static int reverse(int value) {
        return Integer.reverse(value);
    }

    @Defines(value = "s_bcnt1_i32_b32", flag = NON_ZERO)
    static int countOnes(int value) {
        return Integer.bitCount(value);
    }

    @Defines(value = "s_bcnt0_i32_b32", flag = NON_ZERO)
    static int countZeros(int value) {
        return Integer.bitCount(~value);
    }

    @Defines({"s_ff1_i32_b32", "v_ffbl_b32"})
    static int lowestOne(int value) {
        return value == 0 ? -1 : Integer.numberOfTrailingZeros(value);
    }

    @Defines("s_ff0_i32_b32")
    static int lowestZero(int value) {
        return lowestOne(~value);
    }

    @Defines({"s_flbit_i32_b32", "v_ffbh_u32"})
    static int leadingZeros(int value) {
        return value == 0 ? -1 : Integer.numberOfLeadingZeros(value);
    }

    @Defines({"s_flbit_i32", "v_ffbh_i32"})
    static int leadingSigns(int value) {
        return leadingZeros(value ^ (value >> 31));
    }

    @Defines("s_bitcmp1_b64")
    static boolean isSetLong(long value, int position) {
        return ((value >> position) & 1) != 0;
    }

    @Defines("s_bitcmp0_b64")
    static boolean isClearLong(long value, int position) {
        return !isSetLong(value, position);
    }

    @Defines("s_bitset1_b64")
    static long setBitLong(int position, long value) {
        return value | (1L << position);
    }

    @Defines("s_bitset0_b64")
    static long clearBitLong(int position, long value) {
        return value & ~(1L << position);
    }

    @Defines("s_brev_b64")
    static long reverseLong(long value) {
        return Long.reverse(value);
    }

    @Defines(value = "s_bcnt1_i32_b64", flag = NON_ZERO)
    static int countOnesLong(long value) {
        return Long.bitCount(value);
    }

    @Defines(value = "s_bcnt0_i32_b64", flag = NON_ZERO)
    static int countZerosLong(long value) {
        return Long.bitCount(~value);
    }

    @Defines("s_ff1_i32_b64")
    static int lowestOneLong(long value) {
        return value == 0 ? -1 : Long.numberOfTrailingZeros(value);
    }

    @Defines("s_ff0_i32_b64")
    static int lowestZeroLong(long value) {
        return lowestOneLong(~value);
    }

    @Defines("s_flbit_i32_b64")
    static int leadingZerosLong(long value) {
        return value == 0 ? -1 : Long.numberOfLeadingZeros(value);
    }

    @Defines("s_flbit_i32_i64")
    static int leadingSignsLong(long value) {
        return leadingZerosLong(value ^ (value >> 63));
    }

    @Defines("v_bcnt_u32_b32")
    static int addOnes(int value, int count) {
        return Integer.bitCount(value) + count;
    }

    @Defines({"v_mbcnt_lo_u32_b32", "v_mbcnt_hi_u32_b32"})
    static int addOnesBelow(int value, int count, int lanesBelow) {
        return addOnes(value & lanesBelow, count);
    }

    @Defines(value = "s_wqm_b32", flag = NON_ZERO)
    static int wholeQuads(int mask) {
        return (int) wholeQuadsLong(mask);
    }

    @Defines(value = "s_wqm_b64", flag = NON_ZERO)
    static long wholeQuadsLong(long mask) {
        return ((mask | (mask >>> 1) | (mask >>> 2) | (mask >>> 3)) & QUAD_STARTS) * 15;
    }

    @Defines(value = "s_quadmask_b32", flag = NON_ZERO)
    static int quadMask(int mask) {
        return (int) quadMaskLong(mask & 0xffff_ffffL);
    }

    @Defines(value = "s_quadmask_b64", flag = NON_ZERO)
    static long quadMaskLong(long mask) {
        long quads = 0;
        for (int quad = 0; quad < 16; quad++) {
            quads |= (((mask >>> 4 * quad) & 15) == 0 ? 0L : 1L) << quad;
        }
        return quads;
    }

    @Defines("s_bitreplicate_b64_b32")
    static long doubleBits(int value) {
        long doubled = 0;
        for (int bit = 0; bit < Integer.SIZE; bit++) {
            doubled |= (isSet(value, bit) ? 3L : 0L) << 2 * bit;
        }
        return doubled;
    }
}
