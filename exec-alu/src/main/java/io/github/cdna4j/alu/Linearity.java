package io.github.cdna4j.alu;

/** How a definition's result moves when the bases of its sources do, while their patterns stay. */
enum Linearity {
    /** Nothing is known: the pattern of the result holds only for the same bases. */
    NONE,
    /** A sum modulo 2^32 of its sources, each times a factor. The result keeps its pattern from any bases. */
    MODULAR,
    /** The same in more than 32 bits, counting a carry. It keeps its pattern while no low dword wraps between lanes. */
    WIDE,
    /** Each bit of the result depends on that bit of the sources, so bits above those in which lanes differ may move. */
    BITWISE,
    /** The same as MODULAR, while the lanes of the factors fit in 23 bits. */
    SHORT_PRODUCT,
    /** It rises or falls with its source, so if the two extreme lanes agree, all do. */
    MONOTONE,
    /** It compares two integers. All lanes agree while the same one is the greater in each. */
    COMPARISON,
    /** It is the greater or the lesser of two integers. It keeps its pattern while the same one stays the greater. */
    CHOICE,
    /** A shift to the right. While the bits that it drops stay the same and no lane wraps, so does the pattern. */
    SCALED;

    static Linearity of(String name) {
        return switch (name) {
            case "v_mov_b32",
                    "v_add_u32",
                    "v_sub_u32",
                    "v_subrev_u32",
                    "v_add_i32",
                    "v_sub_i32",
                    "v_add3_u32",
                    "v_lshlrev_b32",
                    "v_lshl_add_u32",
                    "v_add_lshl_u32",
                    "v_mul_lo_u32",
                    "v_mad_u64_u32 low",
                    "v_cndmask_b32" -> MODULAR;
            case "v_mul_u32_u24", "v_mul_i32_i24", "v_mad_u32_u24", "v_mad_i32_i24" -> SHORT_PRODUCT;
            case "v_min_u32", "v_min_i32", "v_max_u32", "v_max_i32" -> CHOICE;
            case "v_mov_b64",
                    "v_lshlrev_b64",
                    "v_lshl_add_u64",
                    "v_mad_u64_u32",
                    "v_mad_i64_i32",
                    "v_mad_u64_u32 flagless",
                    "v_mad_i64_i32 flagless",
                    "v_add_co_u32",
                    "v_addc_co_u32",
                    "v_sub_co_u32",
                    "v_subb_co_u32" -> WIDE;
            case "v_and_b32", "v_or_b32", "v_xor_b32", "v_or3_b32", "v_and_or_b32", "v_lshl_or_b32" -> BITWISE;
            case "v_ashrrev_i32", "v_lshrrev_b32" -> SCALED;
            default -> isIntegerComparison(name) ? COMPARISON : NONE;
        };
    }

    /** {@code v_cmp_lt_u32} and the like. */
    private static boolean isIntegerComparison(String name) {
        return name.startsWith("v_cmp_")
                && (name.endsWith("_u32") || name.endsWith("_i32") || name.endsWith("_u64") || name.endsWith("_i64"));
    }

    /** The source dword that is a shift count, or -1. It must be uniform, and must not move. */
    static int countOf(String name) {
        return switch (name) {
            case "v_lshlrev_b32", "v_lshlrev_b64", "v_ashrrev_i32", "v_lshrrev_b32" -> 0;
            case "v_lshl_add_u32", "v_lshl_or_b32" -> 1;
            case "v_add_lshl_u32", "v_lshl_add_u64" -> 2;
            default -> -1;
        };
    }

    /** Whether the first two sources are multiplied. If one has a pattern, the other is a factor like a count. */
    static boolean multiplies(String name) {
        return name.startsWith("v_mul_") || name.startsWith("v_mad_");
    }
}
