package io.github.cdna4j.benchmarks;

/** What the benchmarks run. */
final class Samples {
    /** Ten lines of the common formats, which read 256 bytes at s[0:1] and pass them through LDS. */
    static final String TEN_LINES = """
            v_lshlrev_b32 v1, 2, v0
            global_load_dword v2, v1, s[0:1]
            s_add_u32 s2, s2, 1
            s_waitcnt vmcnt(0)
            v_fma_f32 v3, v2, 2.0, s2
            ds_write_b32 v1, v3
            ds_read_b32 v4, v1
            v_cmp_lt_u32 vcc, 31, v0
            s_waitcnt lgkmcnt(0)
            v_add3_u32 v5, v4, v0, v5
            """;

    static final int INSTRUCTIONS = 10;

    private Samples() {}
}
