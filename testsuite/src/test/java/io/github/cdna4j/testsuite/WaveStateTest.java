package io.github.cdna4j.testsuite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.core.WorkgroupBuilder;
import io.github.cdna4j.isa.Target;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class WaveStateTest {
    private final Workgroup workgroup =
            Workgroup.builder(Target.GFX942).ldsBytes(10).scratchBytes(12).build();
    private final Wavefront wave = workgroup.wave(0);

    @Test
    void instructionsSeeWhatTheHostWrote() {
        wave.setVcc(0x1_0000_0002L);
        wave.setScc(true);
        wave.setM0(5);
        wave.setMode(0x2f1);
        wave.setAgpr(255, lane -> 3 * lane);
        wave.writeScratch(2, 3, new byte[] {1, 2, 3, 4});
        workgroup.writeLds(5, new byte[] {5, 6, 7});
        workgroup.load("""
                s_cselect_b64 s[0:1], vcc, 0
                s_mov_b32 s101, m0
                s_getreg_b32 s2, hwreg(HW_REG_MODE, 0, 10)
                v_accvgpr_read_b32 v1, a255
                scratch_load_dword v2, off, off offset:4
                ds_read_b32 v3, v0 offset:4
                """);
        workgroup.runFor(10);

        assertThat(wave.sgprPair(0)).isEqualTo(0x1_0000_0002L);
        assertThat(wave.sgpr(101)).isEqualTo(5);
        assertThat(wave.sgpr(2)).isEqualTo(0x2f1);
        assertThat(wave.vgpr(1, 63)).isEqualTo(189);
        assertThat(wave.vgpr(2)).startsWith(0, 0, 0x040302, 0);
        assertThat(wave.vgprPair(2, 2)).isEqualTo(0x07060500_00040302L);
    }

    @Test
    void aRangeErrorNamesTheCause() {
        assertOutOfRange(() -> wave.vgpr(256), "there is no v256, only v0 to v255");
        assertOutOfRange(() -> wave.setVgprPair(255, lane -> 0), "there is no v256, only v0 to v255");
        assertOutOfRange(() -> wave.agpr(0, 64), "there is no lane 64, only lane 0 to lane 63");
        assertOutOfRange(() -> wave.sgprPair(101), "there is no s102, only s0 to s101");
        assertOutOfRange(() -> workgroup.wave(-1), "there is no wave -1, only wave 0 to wave 0");
        assertOutOfRange(() -> workgroup.ldsDword(7), "4 bytes at offset 7 do not fit in the LDS of 10 bytes");
        assertOutOfRange(
                () -> wave.readScratch(0, 12, 1), "1 bytes at offset 12 do not fit in a lane's scratch of 12 bytes");
        assertOutOfRange(() -> Workgroup.builder(Target.GFX900).build().wave(0).agpr(0), "gfx900 has no AGPRs");
    }

    private static void assertOutOfRange(ThrowingCallable call, String message) {
        assertThatIndexOutOfBoundsException().isThrownBy(call).withMessage(message);
    }

    @Test
    void aWaveOf32LanesHasNoOthers() {
        Wavefront narrow =
                Workgroup.builder(Target.GFX1100).waveSize(32).waves(32).build().wave(31);
        narrow.setExec(-1);
        assertThat(narrow.exec()).isEqualTo(0xffff_ffffL);
        assertThat(narrow.vgpr(0)).hasSize(32);
        assertOutOfRange(() -> narrow.vgpr(0, 32), "there is no lane 32, only lane 0 to lane 31");
    }

    @Test
    void theBuilderRefusesWhatTheTargetLacks() {
        WorkgroupBuilder builder = Workgroup.builder(Target.GFX942);
        assertRefused(() -> builder.waveSize(32), "a wave of gfx942 has 64 lanes, not 32");
        assertRefused(() -> builder.ldsBytes(65537), "a workgroup of gfx942 has 0 to 65536 bytes of LDS, not 65537");
        assertRefused(() -> builder.code(new byte[6]).build(), "code is whole dwords, but this has 6 bytes");
        assertRefused(() -> builder.waves(17).build(), "a workgroup has at most 1024 work-items, not 1088");
    }

    private static void assertRefused(ThrowingCallable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessage(message);
    }
}
