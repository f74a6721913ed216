package io.github.cdna4j;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.isa.Target;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** By themselves the checkers prove kernels clean and pass arithmetic in runs. Beside an observer they do neither. */
class CheckerAgreementTest {
    /** A question mark is 0, 1 or 2. */
    private static final String[] LINES = """
            global_load_dword v1?, v1, s[4:5] | global_load_dword v1?, v1, s[4:5] | global_store_dword v1, v1?, s[4:5]
            s_load_dword s1?, s[4:5], 0 | s_waitcnt vmcnt(?) | s_waitcnt vmcnt(?) | s_waitcnt lgkmcnt(?) | s_waitcnt 0
            v_add_u32 v1?, s1?, v1? | v_mov_b32 v1?, 0 | v_rcp_f32 v1?, v1? | v_mov_b32 v20, v1? row_shr:1 | s_nop ?
            v_readfirstlane_b32 s1?, v20 | s_mov_b32 exec_hi, ? | v_cmpx_le_u32 vcc, ?, v0 | s_mov_b64 exec, -1
            v_mov_b32 v21, 0 | s_add_u32 s20, s20, 1 | ds_read_b32 v1?, v1 offset:?
            """.split("[|\n]");

    @Test
    void randomTextsHaveTheSameFindings() {
        SplittableRandom random = new SplittableRandom(Integer.getInteger("fuzz.seed", 0));
        int programs = 1500 * Integer.getInteger("fuzz.factor", 1);
        int clean = 0;
        try (Device gpu =
                Device.builder(Target.GFX942).checking(true).threads(1).build()) {
            Buffer memory = gpu.allocate(1024);
            for (int i = 0; i < programs; i++) {
                String text = text(random);
                Kernel kernel =
                        gpu.load(CodeObject.assemble(Target.GFX942, text)).onlyKernel();
                Grid grid = Grid.workgroups(16).ofSize(64);
                List<Finding> stepwise = kernel.launch(grid)
                        .arguments(memory)
                        .observer(new Observer() {})
                        .run()
                        .findings();

                assertThat(kernel.launch(grid).arguments(memory).run().findings())
                        .as(text)
                        .isEqualTo(stepwise);
                clean += stepwise.isEmpty() ? 1 : 0;
            }
        }
        assertThat(clean).isBetween(programs / 10, programs * 9 / 10);
    }

    @Test
    void aWaitMustCoverALoadOnTheLongerPathToo() {
        String text = """
                s_load_dwordx2 s[4:5], s[0:1], 0
                s_waitcnt 0
                global_load_dword v2, v1, s[4:5]
                s_bitcmp1_b32 s2, 0
                s_cbranch_scc1 detour
                global_store_dword v1, v0, s[4:5]
                use:
                s_waitcnt vmcnt(1)
                v_mov_b32 v3, v2
                s_endpgm
                detour:
                s_nop 0
                s_nop 0
                s_branch use
                """;
        try (Device gpu = Device.builder(Target.GFX942).checking(true).build()) {
            RunResult result = gpu.load(CodeObject.assemble(Target.GFX942, text))
                    .onlyKernel()
                    .launch(Grid.workgroups(16).ofSize(64))
                    .arguments(gpu.allocate(4))
                    .run();

            assertThat(result.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.MISSING_WAIT);
        }
    }

    /** A loop of two turns, with a part that odd workgroups skip. */
    private static String text(SplittableRandom random) {
        return """
                s_load_dwordx2 s[4:5], s[0:1], 0
                v_lshlrev_b32 v1, 2, v0
                s_mov_b32 s3, 1
                s_waitcnt 0
                %s
                again:
                %s
                s_bitcmp1_b32 s2, 0
                s_cbranch_scc1 skip
                %s
                skip:
                %s
                s_sub_u32 s3, s3, 1
                s_cbranch_scc0 again
                %s
                s_endpgm
                """.formatted(lines(random), lines(random), lines(random), lines(random), lines(random));
    }

    private static String lines(SplittableRandom random) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(4); i > 0; i--) {
            text.append(LINES[random.nextInt(LINES.length)]).append('\n');
        }
        for (int at = text.indexOf("?"); at >= 0; at = text.indexOf("?")) {
            text.setCharAt(at, (char) ('0' + random.nextInt(3)));
        }
        return text.toString();
    }
}
