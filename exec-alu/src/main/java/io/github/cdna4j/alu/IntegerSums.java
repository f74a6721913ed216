package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.Defines.NON_ZERO;

import io.github.cdna4j.alu.Defines.View;

/** Integer addition and subtraction, with carries and saturation. */
final class IntegerSums {
    private IntegerSums() {}

    @Defines({"v_add_u32", "v_add_i32"})
    @Defines(
            value = {"v_add_u16", "v_add_i16"},
            as = View.U16)
    @Defines(
            value = {"s_add_u32", "v_add_co_u32"},
            flag = "carries")
    @Defines(value = "s_add_i32", flag = "sumOverflows")
    static int add(int a, int b) {
        return a + b;
    }

    static boolean carries(int a, int b) {
        return IntegerCompares.below(a + b, a);
    }

    static boolean sumOverflows(int a, int b) {
        return ((a ^ (a + b)) & (b ^ (a + b))) < 0;
    }

    @Defines({"v_sub_u32", "v_sub_i32"})
    @Defines(
            value = {"v_sub_u16", "v_sub_i16"},
            as = View.U16)
    @Defines(
            value = {"s_sub_u32", "v_sub_co_u32"},
            flag = "borrows")
    @Defines(value = "s_sub_i32", flag = "differenceOverflows")
    static int subtract(int a, int b) {
        return a - b;
    }

    static boolean borrows(int a, int b) {
        return IntegerCompares.below(a, b);
    }

    static boolean differenceOverflows(int a, int b) {
        return ((a ^ b) & (a ^ (a - b))) < 0;
    }

    @Defines("v_subrev_u32")
    @Defines(value = "v_subrev_u16", as = View.U16)
    @Defines(value = "v_subrev_co_u32", flag = "borrowsReversed")
    static int subtractReversed(int a, int b) {
        return b - a;
    }

    static boolean borrowsReversed(int a, int b) {
        return borrows(b, a);
    }

    @Defines(
            value = {"s_addc_u32", "v_addc_co_u32"},
            flag = "carriesOn")
    static int addWithCarry(int a, int b, boolean carry) {
        return a + b + (carry ? 1 : 0);
    }

    static boolean carriesOn(int a, int b, boolean carry) {
        return ((a & b) | ((a | b) & ~addWithCarry(a, b, carry))) < 0;
    }

    @Defines(
            value = {"s_subb_u32", "v_subb_co_u32"},
            flag = "borrowsOn")
    static int subtractWithBorrow(int a, int b, boolean borrow) {
        return a - b - (borrow ? 1 : 0);
    }

    static boolean borrowsOn(int a, int b, boolean borrow) {
        return ((~a & b) | ((~a | b) & subtractWithBorrow(a, b, borrow))) < 0;
    }

    @Defines(value = "v_subbrev_co_u32", flag = "borrowsOnReversed")
    static int subtractWithBorrowReversed(int a, int b, boolean borrow) {
        return subtractWithBorrow(b, a, borrow);
    }

    static boolean borrowsOnReversed(int a, int b, boolean borrow) {
        return borrowsOn(b, a, borrow);
    }

    @Defines("v_add_u32 clamp")
    @Defines(value = "v_add_co_u32 clamp", flag = "carries")
    static int addSaturating(int a, int b) {
        return carries(a, b) ? -1 : a + b;
    }

    @Defines("v_sub_u32 clamp")
    @Defines(value = "v_sub_u16 clamp", as = View.U16)
    @Defines(value = "v_sub_co_u32 clamp", flag = "borrows")
    static int subtractSaturating(int a, int b) {
        return borrows(a, b) ? 0 : a - b;
    }

    @Defines("v_subrev_u32 clamp")
    @Defines(value = "v_subrev_u16 clamp", as = View.U16)
    @Defines(value = "v_subrev_co_u32 clamp", flag = "borrowsReversed")
    static int subtractReversedSaturating(int a, int b) {
        return subtractSaturating(b, a);
    }

    @Defines(value = "v_addc_co_u32 clamp", flag = "carriesOn")
    static int addWithCarrySaturating(int a, int b, boolean carry) {
        return carriesOn(a, b, carry) ? -1 : addWithCarry(a, b, carry);
    }

    @Defines(value = "v_subb_co_u32 clamp", flag = "borrowsOn")
    static int subtractWithBorrowSaturating(int a, int b, boolean borrow) {
        return borrowsOn(a, b, borrow) ? 0 : subtractWithBorrow(a, b, borrow);
    }

    @Defines(value = "v_subbrev_co_u32 clamp", flag = "borrowsOnReversed")
    static int subtractWithBorrowReversedSaturating(int a, int b, boolean borrow) {
        return subtractWithBorrowSaturating(b, a, borrow);
    }

    @Defines("v_add_i32 clamp")
    static int addSignedSaturating(int a, int b) {
        return sumOverflows(a, b) ? (a >> 31) ^ Integer.MAX_VALUE : a + b;
    }

    @Defines("v_sub_i32 clamp")
    static int subtractSignedSaturating(int a, int b) {
        return differenceOverflows(a, b) ? (a >> 31) ^ Integer.MAX_VALUE : a - b;
    }

    @Defines(value = "v_add_u16 clamp", as = View.U16)
    static int addU16Saturating(int a, int b) {
        return Saturation.toU16(a + b);
    }

    @Defines(value = "v_add_i16 clamp", as = View.I16)
    static int addI16Saturating(int a, int b) {
        return Saturation.toI16(a + b);
    }

    @Defines(value = "v_sub_i16 clamp", as = View.I16)
    static int subtractI16Saturating(int a, int b) {
        return Saturation.toI16(a - b);
    }

    @Defines("v_add3_u32")
    static int addThree(int a, int b, int c) {
        return a + b + c;
    }

    @Defines("v_xad_u32")
    static int xorThenAdd(int a, int b, int c) {
        return (a ^ b) + c;
    }

    @Defines("v_add_lshl_u32")
    static int addThenShift(int a, int b, int count) {
        return (a + b) << count;
    }

    @Defines("v_lshl_add_u32")
    static int shiftThenAdd(int a, int count, int b) {
        return (a << count) + b;
    }

    /** Hardware takes a count above 4 as 0. */
    @Defines("v_lshl_add_u64")
    static long shiftThenAddLong(long a, int count, long b) {
        return (a << ((count & 7) > 4 ? 0 : count & 7)) + b;
    }

    @Defines(value = "s_lshl1_add_u32", flag = "twiceCarries")
    static int twicePlus(int a, int b) {
        return (a << 1) + b;
    }

    static boolean twiceCarries(int a, int b) {
        return shiftedSumCarries(a, 1, b);
    }

    @Defines(value = "s_lshl2_add_u32", flag = "fourTimesCarries")
    static int fourTimesPlus(int a, int b) {
        return (a << 2) + b;
    }

    static boolean fourTimesCarries(int a, int b) {
        return shiftedSumCarries(a, 2, b);
    }

    @Defines(value = "s_lshl3_add_u32", flag = "eightTimesCarries")
    static int eightTimesPlus(int a, int b) {
        return (a << 3) + b;
    }

    static boolean eightTimesCarries(int a, int b) {
        return shiftedSumCarries(a, 3, b);
    }

    @Defines(value = "s_lshl4_add_u32", flag = "sixteenTimesCarries")
    static int sixteenTimesPlus(int a, int b) {
        return (a << 4) + b;
    }

    static boolean sixteenTimesCarries(int a, int b) {
        return shiftedSumCarries(a, 4, b);
    }

    private static boolean shiftedSumCarries(int a, int count, int b) {
        return a >>> (Integer.SIZE - count) != 0 || carries(a << count, b);
    }

    @Defines(value = "s_abs_i32", flag = NON_ZERO)
    static int absolute(int a) {
        return Math.abs(a);
    }

    /** The difference wraps before its sign is taken away. */
    @Defines(value = "s_absdiff_i32", flag = NON_ZERO)
    static int absoluteDifference(int a, int b) {
        return Math.abs(a - b);
    }
}
