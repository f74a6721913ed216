package io.github.cdna4j.alu;

import io.github.cdna4j.alu.Defines.View;

/** Integer comparisons, and the choices that they make: minimum, maximum and median. */
final class IntegerCompares {
    private IntegerCompares() {}

    @Defines({"v_cmp_f_i32", "v_cmp_f_u32", "v_cmp_f_i16", "v_cmp_f_u16"})
    static boolean never(int a, int b) {
        return false;
    }

    @Defines({"v_cmp_f_i64", "v_cmp_f_u64"})
    static boolean neverLong(long a, long b) {
        return false;
    }

    @Defines({"v_cmp_t_i32", "v_cmp_t_u32", "v_cmp_t_i16", "v_cmp_t_u16"})
    static boolean always(int a, int b) {
        return true;
    }

    @Defines({"v_cmp_t_i64", "v_cmp_t_u64"})
    static boolean alwaysLong(long a, long b) {
        return true;
    }

    @Defines({"s_cmp_eq_i32", "s_cmp_eq_u32", "v_cmp_eq_i32", "v_cmp_eq_u32"})
    @Defines(
            value = {"v_cmp_eq_i16", "v_cmp_eq_u16"},
            as = View.U16)
    static boolean equal(int a, int b) {
        return a == b;
    }

    @Defines({"s_cmp_eq_u64", "v_cmp_eq_i64", "v_cmp_eq_u64"})
    static boolean equalLong(long a, long b) {
        return a == b;
    }

    @Defines({"s_cmp_lg_i32", "s_cmp_lg_u32", "v_cmp_ne_i32", "v_cmp_ne_u32"})
    @Defines(
            value = {"v_cmp_ne_i16", "v_cmp_ne_u16"},
            as = View.U16)
    static boolean different(int a, int b) {
        return a != b;
    }

    @Defines({"s_cmp_lg_u64", "v_cmp_ne_i64", "v_cmp_ne_u64"})
    static boolean differentLong(long a, long b) {
        return a != b;
    }

    @Defines({"s_cmp_lt_i32", "v_cmp_lt_i32"})
    @Defines(value = "v_cmp_lt_i16", as = View.I16)
    @Defines(value = "v_cmp_lt_u16", as = View.U16)
    static boolean less(int a, int b) {
        return a < b;
    }

    @Defines("v_cmp_lt_i64")
    static boolean lessLong(long a, long b) {
        return a < b;
    }

    @Defines({"s_cmp_lt_u32", "v_cmp_lt_u32"})
    static boolean below(int a, int b) {
        return (a ^ Integer.MIN_VALUE) < (b ^ Integer.MIN_VALUE);
    }

    @Defines("v_cmp_lt_u64")
    static boolean belowLong(long a, long b) {
        return (a ^ Long.MIN_VALUE) < (b ^ Long.MIN_VALUE);
    }

    @Defines({"s_cmp_le_i32", "v_cmp_le_i32"})
    @Defines(value = "v_cmp_le_i16", as = View.I16)
    @Defines(value = "v_cmp_le_u16", as = View.U16)
    static boolean atMost(int a, int b) {
        return a <= b;
    }

    @Defines("v_cmp_le_i64")
    static boolean atMostLong(long a, long b) {
        return a <= b;
    }

    @Defines({"s_cmp_le_u32", "v_cmp_le_u32"})
    static boolean notAbove(int a, int b) {
        return !below(b, a);
    }

    @Defines("v_cmp_le_u64")
    static boolean notAboveLong(long a, long b) {
        return !belowLong(b, a);
    }

    @Defines({"s_cmp_gt_i32", "v_cmp_gt_i32"})
    @Defines(value = "v_cmp_gt_i16", as = View.I16)
    @Defines(value = "v_cmp_gt_u16", as = View.U16)
    static boolean greater(int a, int b) {
        return a > b;
    }

    @Defines("v_cmp_gt_i64")
    static boolean greaterLong(long a, long b) {
        return a > b;
    }

    @Defines({"s_cmp_gt_u32", "v_cmp_gt_u32"})
    static boolean above(int a, int b) {
        return below(b, a);
    }

    @Defines("v_cmp_gt_u64")
    static boolean aboveLong(long a, long b) {
        return belowLong(b, a);
    }

    @Defines({"s_cmp_ge_i32", "v_cmp_ge_i32"})
    @Defines(value = "v_cmp_ge_i16", as = View.I16)
    @Defines(value = "v_cmp_ge_u16", as = View.U16)
    static boolean atLeast(int a, int b) {
        return a >= b;
    }

    @Defines("v_cmp_ge_i64")
    static boolean atLeastLong(long a, long b) {
        return a >= b;
    }

    @Defines({"s_cmp_ge_u32", "v_cmp_ge_u32"})
    static boolean notBelow(int a, int b) {
        return !below(a, b);
    }

    @Defines("v_cmp_ge_u64")
    static boolean notBelowLong(long a, long b) {
        return !belowLong(a, b);
    }

    @Defines("v_min_i32")
    @Defines(value = "v_min_i16", as = View.I16)
    @Defines(value = "v_min_u16", as = View.U16)
    @Defines(value = "s_min_i32", flag = "less")
    static int min(int a, int b) {
        return Math.min(a, b);
    }

    @Defines("v_min_u32")
    @Defines(value = "s_min_u32", flag = "below")
    static int minUnsigned(int a, int b) {
        return below(a, b) ? a : b;
    }

    @Defines("v_min3_i32")
    @Defines(value = "v_min3_i16", as = View.I16)
    @Defines(value = "v_min3_u16", as = View.U16)
    static int minOfThree(int a, int b, int c) {
        return min(min(a, b), c);
    }

    @Defines("v_min3_u32")
    static int minOfThreeUnsigned(int a, int b, int c) {
        return minUnsigned(minUnsigned(a, b), c);
    }

    @Defines("v_max_i32")
    @Defines(value = "v_max_i16", as = View.I16)
    @Defines(value = "v_max_u16", as = View.U16)
    @Defines(value = "s_max_i32", flag = "atLeast")
    static int max(int a, int b) {
        return Math.max(a, b);
    }

    @Defines("v_max_u32")
    @Defines(value = "s_max_u32", flag = "notBelow")
    static int maxUnsigned(int a, int b) {
        return above(a, b) ? a : b;
    }

    @Defines("v_max3_i32")
    @Defines(value = "v_max3_i16", as = View.I16)
    @Defines(value = "v_max3_u16", as = View.U16)
    static int maxOfThree(int a, int b, int c) {
        return max(max(a, b), c);
    }

    @Defines("v_max3_u32")
    static int maxOfThreeUnsigned(int a, int b, int c) {
        return maxUnsigned(maxUnsigned(a, b), c);
    }

    @Defines("v_med3_i32")
    @Defines(value = "v_med3_i16", as = View.I16)
    @Defines(value = "v_med3_u16", as = View.U16)
    static int median(int a, int b, int c) {
        return max(min(a, b), min(max(a, b), c));
    }

    @Defines("v_med3_u32")
    static int medianUnsigned(int a, int b, int c) {
        return maxUnsigned(minUnsigned(a, b), minUnsigned(maxUnsigned(a, b), c));
    }
}
