import static io.github.cdna4j.junit.Cdna4jAssertions.assertThat;
import static io.github.cdna4j.junit.Cdna4jAssertions.assertThatFault;
import static io.github.cdna4j.junit.Cdna4jAssertions.assertThatFindings;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.Finding;
import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.junit.WavefrontFixture;
import io.github.cdna4j.junit.WavefrontTest;

class FixtureExamplesTest {
    @WavefrontTest
    void lanesLandInLds(WavefrontFixture wave) {
        Buffer source = wave.upload(new int[] {10, 11, 12, 13});
        wave.setVgprPair(2, lane -> source.address() + 4 * lane);
        wave.setLds(256, -1, -1, -1, -1);
        wave.setM0(256);
        wave.setExec(0b1011);
        wave.run("global_load_lds_dword v[2:3], off");
        assertThat(wave).lds().at(256).hasInts(10, 11, -1, 13);
    }

    @WavefrontTest
    void theLastLaneReadsPastTheEnd(WavefrontFixture wave) {
        Buffer source = wave.allocate(63 * 4);
        wave.setVgprPair(2, lane -> source.address() + 4 * lane);
        assertThatFault(() -> wave.run("global_load_dword v1, v[2:3], off"))
                .hasKind(FaultKind.MEMORY_FAULT)
                .inLane(63);
    }

    @WavefrontTest
    void theWaitIsMissing(WavefrontFixture wave) {
        wave.setLds(0, 7);
        assertThatFindings(() -> wave.run("ds_read_b32 v1, v0\nv_mov_b32 v2, v1"))
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.MISSING_WAIT);
    }

    @WavefrontTest(
            targets = {Target.GFX1100, Target.GFX1200},
            waveSizes = {32, 64})
    void everyLaneAddsOne(WavefrontFixture wave) {
        Buffer counter = wave.allocate(4);
        wave.setSgprPair(0, counter.address());
        wave.setVgpr(1, lane -> 1);
        wave.run("global_atomic_add_u32 v0, v1, s[0:1]");
        assertThat(counter).hasInts(wave.lanes());
    }
}
