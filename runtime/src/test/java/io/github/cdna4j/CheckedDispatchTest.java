package io.github.cdna4j;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.WorkgroupId;
import io.github.cdna4j.isa.Target;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckedDispatchTest {
    private static List<Finding> findings(int threads, String text) {
        try (Device gpu =
                Device.builder(Target.GFX942).checking(true).threads(threads).build()) {
            return gpu.load(CodeObject.assemble(Target.GFX942, text))
                    .onlyKernel()
                    .launch(Grid.workgroups(3000).ofSize(128))
                    .run()
                    .findings();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void countsOverAllWorkgroupsAndDescribesTheLowest(int threads) {
        List<Finding> findings = findings(threads, """
                v_lshlrev_b32 v1, 2, v0
                s_cmp_ge_u32 s2, 1000
                s_cbranch_scc1 read
                ds_write_b32 v1, v0
                read:
                ds_read_b32 v2, v1
                s_endpgm
                """);
        assertThat(findings).singleElement().satisfies(finding -> {
            assertThat(finding.kind()).isEqualTo(Finding.Kind.UNINITIALIZED_LDS);
            assertThat(finding.workgroup()).isEqualTo(new WorkgroupId(1000, 0, 0));
            assertThat(finding.count()).isEqualTo(2 * 2000);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void nothingCarriesOverToTheNextWorkgroup(int threads) {
        assertThat(findings(threads, """
                        v_mov_b32_dpp v2, v3 row_shr:1
                        v_lshlrev_b32 v1, 2, v0
                        ds_write_b32 v1, v0
                        s_barrier
                        v_xor_b32 v1, 256, v1
                        ds_read_b32 v2, v1
                        v_mov_b32 v3, 0
                        s_endpgm
                        """)).isEmpty();
    }
}
