import static io.github.cdna4j.junit.Cdna4jAssertions.assertThat;

import io.github.cdna4j.junit.WavefrontFixture;
import io.github.cdna4j.junit.WavefrontTest;

class FirstWavefrontTest {
    @WavefrontTest
    void inactiveLanesKeepTheirValue(WavefrontFixture wave) {
        wave.setVgpr(0, lane -> lane);
        wave.run("""
                v_mov_b32 v1, -1
                s_mov_b64 exec, 3
                v_add_u32 v1, 10, v0
                """);
        assertThat(wave).vgpr(1).hasLanes(lane -> lane < 2 ? lane + 10 : -1);
    }
}
