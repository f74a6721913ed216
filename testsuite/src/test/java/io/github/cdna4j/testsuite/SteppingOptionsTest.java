package io.github.cdna4j.testsuite;

import static io.github.cdna4j.junit.Cdna4jAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Dispatch;
import io.github.cdna4j.Finding;
import io.github.cdna4j.Grid;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.Watchpoint;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Target;
import org.junit.jupiter.api.Test;

/** The less travelled parts of the stepping API and of its assertions. */
class SteppingOptionsTest {
    @Test
    void codeRunsAtTheAddressThatTheHostChose() {
        Workgroup workgroup = Workgroup.builder(Target.GFX942)
                .codeAddress(0x12_3456_7800L)
                .code("s_getpc_b64 s[2:3]\ns_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 3\ns_trap 2")
                .build();
        Wavefront wave = workgroup.wave(0);

        assertThat(workgroup.runFor(10).fault().orElseThrow())
                .hasKind(FaultKind.TRAP)
                .atInstruction("s_trap");
        assertThat(wave).hasSgprPair(2, 0x12_3456_7804L).hasMode(0x3f3);
        assertThatThrownBy(() -> assertThat(wave).hasSgprPair(2, 0x3456_7804L)).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> assertThat(wave).hasMode(0x3f0)).isInstanceOf(AssertionError.class);
    }

    @Test
    void aRemovedWatchpointStopsNothing() {
        Workgroup workgroup = Workgroup.builder(Target.GFX942)
                .code("ds_write_b32 v0, v0\nds_write_b32 v0, v0\ns_endpgm")
                .build();
        Watchpoint firstDword = Watchpoint.onWrite(MemoryAccess.Space.LDS, 0, 4);
        workgroup.addWatchpoint(firstDword);
        assertThat(workgroup.runFor(10).outcome()).isEqualTo(StepResult.Outcome.WATCHPOINT);

        workgroup.removeWatchpoint(firstDword);
        assertThat(workgroup.runFor(10).outcome()).isEqualTo(StepResult.Outcome.ENDED);
    }

    @Test
    void aRegisterMayBeOffByUlps() {
        Wavefront wave = Workgroup.builder(Target.GFX942).build().wave(0);
        wave.setVgpr(0, lane -> Float.floatToIntBits(1) + 2);

        assertThat(wave).vgpr(0).withinUlps(2).hasFloatLanes(lane -> 1);
        assertThatThrownBy(() -> assertThat(wave).vgpr(0).withinUlps(1).hasFloatLanes(lane -> 1))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void theCheckersWatchWorkgroupsThatTheHostSteps() {
        CodeObject code = CodeObject.assemble(Target.GFX942, "v_mov_b32 v1, 0\nds_read_b32 v2, v1\ns_endpgm");
        try (Device gpu = Device.builder(Target.GFX942).checking(true).build();
                Dispatch dispatch = gpu.load(code)
                        .onlyKernel()
                        .launch(Grid.workgroups(1).ofSize(64))
                        .dispatch()) {
            dispatch.next().runFor(10);

            assertThat(dispatch.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.UNINITIALIZED_LDS);
        }
    }
}
