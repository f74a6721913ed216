package io.github.cdna4j.alu;

import io.github.cdna4j.alu.Defines.View;
import io.github.cdna4j.core.internal.number.Half;

/** Comparisons, and the test of a value's class. */
final class FloatCompares {
    private FloatCompares() {}

    @Defines("v_cmp_f_f32")
    @Defines(value = "v_cmp_f_f16", as = View.F16)
    static boolean never(float a, float b) {
        return false;
    }

    @Defines("v_cmp_f_f64")
    static boolean never(double a, double b) {
        return false;
    }

    @Defines("v_cmp_lt_f32")
    @Defines(value = "v_cmp_lt_f16", as = View.F16)
    static boolean less(float a, float b) {
        return a < b;
    }

    @Defines("v_cmp_lt_f64")
    static boolean less(double a, double b) {
        return a < b;
    }

    @Defines("v_cmp_eq_f32")
    @Defines(value = "v_cmp_eq_f16", as = View.F16)
    static boolean equal(float a, float b) {
        return a == b;
    }

    @Defines("v_cmp_eq_f64")
    static boolean equal(double a, double b) {
        return a == b;
    }

    @Defines("v_cmp_le_f32")
    @Defines(value = "v_cmp_le_f16", as = View.F16)
    static boolean lessOrEqual(float a, float b) {
        return a <= b;
    }

    @Defines("v_cmp_le_f64")
    static boolean lessOrEqual(double a, double b) {
        return a <= b;
    }

    @Defines("v_cmp_gt_f32")
    @Defines(value = "v_cmp_gt_f16", as = View.F16)
    static boolean greater(float a, float b) {
        return a > b;
    }

    @Defines("v_cmp_gt_f64")
    static boolean greater(double a, double b) {
        return a > b;
    }

    @Defines("v_cmp_lg_f32")
    @Defines(value = "v_cmp_lg_f16", as = View.F16)
    static boolean lessOrGreater(float a, float b) {
        return a < b || a > b;
    }

    @Defines("v_cmp_lg_f64")
    static boolean lessOrGreater(double a, double b) {
        return a < b || a > b;
    }

    @Defines("v_cmp_ge_f32")
    @Defines(value = "v_cmp_ge_f16", as = View.F16)
    static boolean greaterOrEqual(float a, float b) {
        return a >= b;
    }

    @Defines("v_cmp_ge_f64")
    static boolean greaterOrEqual(double a, double b) {
        return a >= b;
    }

    @Defines("v_cmp_o_f32")
    @Defines(value = "v_cmp_o_f16", as = View.F16)
    static boolean ordered(float a, float b) {
        return a < b || a >= b;
    }

    @Defines("v_cmp_o_f64")
    static boolean ordered(double a, double b) {
        return a < b || a >= b;
    }

    @Defines("v_cmp_u_f32")
    @Defines(value = "v_cmp_u_f16", as = View.F16)
    static boolean unordered(float a, float b) {
        return !ordered(a, b);
    }

    @Defines("v_cmp_u_f64")
    static boolean unordered(double a, double b) {
        return !ordered(a, b);
    }

    @Defines("v_cmp_nge_f32")
    @Defines(value = "v_cmp_nge_f16", as = View.F16)
    static boolean notGreaterOrEqual(float a, float b) {
        return !greaterOrEqual(a, b);
    }

    @Defines("v_cmp_nge_f64")
    static boolean notGreaterOrEqual(double a, double b) {
        return !greaterOrEqual(a, b);
    }

    @Defines("v_cmp_nlg_f32")
    @Defines(value = "v_cmp_nlg_f16", as = View.F16)
    static boolean notLessOrGreater(float a, float b) {
        return !lessOrGreater(a, b);
    }

    @Defines("v_cmp_nlg_f64")
    static boolean notLessOrGreater(double a, double b) {
        return !lessOrGreater(a, b);
    }

    @Defines("v_cmp_ngt_f32")
    @Defines(value = "v_cmp_ngt_f16", as = View.F16)
    static boolean notGreater(float a, float b) {
        return !greater(a, b);
    }

    @Defines("v_cmp_ngt_f64")
    static boolean notGreater(double a, double b) {
        return !greater(a, b);
    }

    @Defines("v_cmp_nle_f32")
    @Defines(value = "v_cmp_nle_f16", as = View.F16)
    static boolean notLessOrEqual(float a, float b) {
        return !lessOrEqual(a, b);
    }

    @Defines("v_cmp_nle_f64")
    static boolean notLessOrEqual(double a, double b) {
        return !lessOrEqual(a, b);
    }

    @Defines("v_cmp_neq_f32")
    @Defines(value = "v_cmp_neq_f16", as = View.F16)
    static boolean notEqual(float a, float b) {
        return a != b;
    }

    @Defines("v_cmp_neq_f64")
    static boolean notEqual(double a, double b) {
        return a != b;
    }

    @Defines("v_cmp_nlt_f32")
    @Defines(value = "v_cmp_nlt_f16", as = View.F16)
    static boolean notLess(float a, float b) {
        return !less(a, b);
    }

    @Defines("v_cmp_nlt_f64")
    static boolean notLess(double a, double b) {
        return !less(a, b);
    }

    @Defines("v_cmp_tru_f32")
    @Defines(value = "v_cmp_tru_f16", as = View.F16)
    static boolean always(float a, float b) {
        return true;
    }

    @Defines("v_cmp_tru_f64")
    static boolean always(double a, double b) {
        return true;
    }

    @Defines("v_cmp_class_f16")
    static boolean halfIsOfClass(int bits, int classes) {
        return isOfClass(bits << 16, Half.INFINITY << 16, classes);
    }

    @Defines("v_cmp_class_f32")
    static boolean singleIsOfClass(int bits, int classes) {
        return isOfClass(bits, FloatBits.SINGLE_INFINITY, classes);
    }

    /** Of the low dword, it matters only whether it is zero. */
    @Defines("v_cmp_class_f64")
    static boolean doubleIsOfClass(long bits, int classes) {
        int high = (int) (bits >>> 32) | ((int) bits == 0 ? 0 : 1);
        return isOfClass(high, (int) (FloatBits.DOUBLE_INFINITY >>> 32), classes);
    }

    /** The classes are the signalling and the quiet NaNs, and then eight in order from -infinity to +infinity. */
    private static boolean isOfClass(int bits, int infinity, int classes) {
        int magnitude = bits & Integer.MAX_VALUE;
        int smallestNormal = infinity & -infinity;
        int rank = magnitude == infinity ? 3 : magnitude >= smallestNormal ? 2 : Math.min(magnitude, 1);
        int index = bits < 0 ? 5 - rank : 6 + rank;
        if (magnitude > infinity) {
            index = (bits & smallestNormal >> 1) == 0 ? 0 : 1;
        }
        return (classes >>> index & 1) != 0;
    }
}
