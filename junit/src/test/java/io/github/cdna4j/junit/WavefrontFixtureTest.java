package io.github.cdna4j.junit;

import static io.github.cdna4j.isa.Target.GFX1100;
import static io.github.cdna4j.isa.Target.GFX1200;
import static io.github.cdna4j.isa.Target.GFX700;
import static io.github.cdna4j.isa.Target.GFX802;
import static io.github.cdna4j.isa.Target.GFX900;
import static io.github.cdna4j.isa.Target.GFX942;
import static io.github.cdna4j.isa.Target.GFX950;
import static io.github.cdna4j.junit.Cdna4jAssertions.assertThat;
import static io.github.cdna4j.junit.Cdna4jAssertions.assertThatFault;
import static io.github.cdna4j.junit.Cdna4jAssertions.assertThatFindings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.Finding;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.isa.Target;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

class WavefrontFixtureTest {
    private static final String READ_LDS = "ds_read_b32 v1, v0\ns_waitcnt lgkmcnt(0)";

    @BeforeEach
    void marksTheWave(WavefrontFixture wave) {
        wave.setSgpr(50, wave.sgpr(50) + 1);
    }

    @WavefrontTest
    void eachRunHasOneFreshWave(WavefrontFixture wave, Target target) {
        assertThat(wave).hasSgpr(50, 1).hasExec(-1).hasStatus(WaveStatus.RUNNING);
        assertThat(wave.workgroup().target()).isEqualTo(target);
        assertThat(wave.workgroup().ldsBytes()).isEqualTo(target == GFX950 ? 163840 : 65536);
    }

    @WavefrontTest(
            targets = {GFX700, GFX802, GFX900, GFX942, GFX950, GFX1100, GFX1200},
            waveSizes = {32, 64})
    void everyTargetCopiesThroughFlatAddresses(WavefrontFixture wave, Target target) {
        Buffer from = wave.upload(IntStream.range(100, 164).toArray());
        Buffer to = wave.allocate(256);
        wave.setVgprPair(2, lane -> from.address() + 4 * lane);
        wave.setVgprPair(4, lane -> to.address() + 4 * lane);
        String width = target.hasWave32() ? "b32" : "dword";
        wave.run("flat_load_" + width + " v1, v[2:3]");
        wave.run("flat_store_" + width + " v[4:5], v1");
        assertThat(wave).vgpr(1).hasLanes(lane -> 100 + lane);
        assertThat(to).hasInts(64, i -> i < wave.lanes() ? 100 + i : 0);
    }

    @WavefrontTest(targets = GFX900)
    void machineCodeRuns(WavefrontFixture wave) {
        wave.setVgpr(0, lane -> 5);
        wave.writeScratch(1, 4, new byte[] {9});
        wave.run(new byte[] {(byte) 0xff, 0x5f, 0x50, (byte) 0xdc, 0, 0, 0x7f, 0});
        assertThat(wave).vgpr(0).startsWith(0, 9, 0);
        assertThat(wave).scratch(1).hasInts(0, 9);
    }

    @WavefrontTest(waves = 2)
    void wavesMeetAtABarrier(WavefrontFixture wave) {
        wave.workgroup().wave(1).setVgpr(0, lane -> 4);
        wave.workgroup().wave(1).setVgpr(1, lane -> 77);
        wave.run("""
                ds_write_b32 v0, v1
                s_waitcnt lgkmcnt(0)
                s_barrier
                v_xor_b32 v0, 4, v0
                ds_read_b32 v2, v0
                s_waitcnt lgkmcnt(0)
                """);
        assertThat(wave).vgpr(2).hasEveryLane(77);
    }

    @WavefrontTest
    void ldsFromTheHostOrAnEarlierRunIsInitialised(WavefrontFixture wave) {
        assertThatFindings(() -> wave.run(READ_LDS))
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.UNINITIALIZED_LDS);
        wave.setLds(0, 5);
        wave.run(READ_LDS);
        wave.run("ds_write_b32 v0, v1 offset:4");
        wave.run("ds_read_b64 v[2:3], v0");
        assertThat(wave).vgprPair(2).hasEveryLane(0x5_0000_0005L);
    }

    @WavefrontTest
    void aFindingFailsTheTestAndNamesItsLine(WavefrontFixture wave) {
        assertThatThrownBy(() -> wave.run("s_nop 0\n\n" + READ_LDS))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("line 3: uninitialized-lds");
    }

    @WavefrontTest(ignoring = Finding.Kind.UNINITIALIZED_LDS)
    void aKindOfFindingCanBeIgnored(WavefrontFixture wave) {
        assertThatFindings(() -> wave.run("ds_read_b32 v1, v0\nv_mov_b32 v2, v1"))
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.MISSING_WAIT);
    }

    @WavefrontTest(checking = false)
    void checkingCanBeTurnedOff(WavefrontFixture wave) {
        assertThatFindings(() -> wave.run(READ_LDS)).isEmpty();
    }

    @WavefrontTest(instructionLimit = 1000)
    void anEndlessLoopStopsAtTheBudget(WavefrontFixture wave) {
        assertThatFault(() -> wave.run("again: s_branch again"))
                .hasKind(FaultKind.INSTRUCTION_LIMIT)
                .atInstruction("s_branch")
                .hasReasonContaining("1000");
    }

    @WavefrontTest
    void aFaultFailsTheTestAndLeavesTheWaveUsable(WavefrontFixture wave) {
        assertThatThrownBy(() -> wave.run("s_nop 0\nglobal_load_dword v1, v[2:3], off"))
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("line 2: memory-fault");
        wave.run("s_mov_b32 m0, 3\ns_cmp_eq_u32 0, 0\ns_mov_b64 vcc, 6");
        assertThat(wave).hasM0(3).hasScc(true).hasVcc(6).hasStatus(WaveStatus.ENDED);
    }
}
