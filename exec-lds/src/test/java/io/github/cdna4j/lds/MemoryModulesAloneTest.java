package io.github.cdna4j.lds;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Target;
import org.junit.jupiter.api.Test;

/** A simulator may depend on this module alone, whose class path has no arithmetic and no s_endpgm. */
class MemoryModulesAloneTest {
    @Test
    void aWaveRunsToTheEndOfItsCode() {
        DeviceMemory memory = DeviceMemory.paged();
        long source = memory.allocate(256, "source");
        memory.write(source + 12, new byte[] {1, 2, 3, 4}, 0, 4);
        Workgroup workgroup = Workgroup.builder(Target.GFX942)
                .memory(memory)
                .code("global_load_lds_dword v[0:1], off")
                .build();
        workgroup.wave(0).setVgprPair(0, lane -> source + 4 * lane);

        assertThat(workgroup.runFor(10).outcome()).isEqualTo(StepResult.Outcome.ENDED);
        assertThat(workgroup.ldsDword(12)).isEqualTo(0x04030201);
    }

    @Test
    void arithmeticIsRefused() {
        StepResult result =
                Workgroup.builder(Target.GFX942).code("v_mov_b32 v0, 1").build().step();
        assertThat(result.fault().orElseThrow().kind()).isEqualTo(FaultKind.UNSUPPORTED_INSTRUCTION);
    }
}
