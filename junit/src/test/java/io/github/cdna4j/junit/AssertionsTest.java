package io.github.cdna4j.junit;

import static io.github.cdna4j.isa.Target.GFX942;
import static io.github.cdna4j.junit.Cdna4jAssertions.assertThat;
import static io.github.cdna4j.junit.Cdna4jAssertions.assertThatFault;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.core.FaultKind;
import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

class AssertionsTest {
    private static AbstractThrowableAssert<?, ?> assertFails(ThrowingCallable assertion) {
        return assertThatThrownBy(assertion).isInstanceOf(AssertionError.class);
    }

    @WavefrontTest(targets = GFX942)
    void lanesThatDifferFormATable(WavefrontFixture wave) {
        wave.setVgpr(1, lane -> lane < 3 ? 10 + lane : 0);
        wave.setExec(7);
        assertFails(() -> assertThat(wave).vgpr(1).hasLanes(lane -> lane < 2 ? lane + 10 : -1))
                .hasMessage("""
                        v1 differs in 62 of 64 lanes:
                          lane    expected          actual
                             2  0xffffffff  -1  0x0000000c  12
                          3-63  0xffffffff  -1  0x00000000   0  inactive""");
    }

    @WavefrontTest(targets = GFX942)
    void aLongTableIsCutAndKeepsItsDescription(WavefrontFixture wave) {
        assertFails(() -> assertThat(wave).as("sums").agpr(0).hasLanes(lane -> lane))
                .hasMessageStartingWith("[sums] a0 differs in 63 of 64 lanes")
                .hasMessageEndingWith("and 47 more, up to lane 63");
    }

    @WavefrontTest(targets = GFX942)
    void lanesCanBeChosen(WavefrontFixture wave) {
        wave.setVgpr(0, 63, -1);
        assertThat(wave)
                .vgpr(0)
                .hasLane(63, 0xffff_ffffL)
                .hasLane(63, -1)
                .inLanes(-1L >>> 1)
                .hasEveryLane(0);
        assertFails(() -> assertThat(wave).vgpr(0).startsWith(new long[64]));
        assertFails(() -> assertThat(wave).vgpr(0).hasLane(62, -1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assertThat(wave).vgpr(0).inLanes(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assertThat(wave).vgpr(0).hasLane(0, 1L << 32));
    }

    @WavefrontTest(targets = GFX942)
    void floatsShowTheirDistance(WavefrontFixture wave) {
        Buffer values = wave.upload(new float[] {1, 1 + 0x3p-23f});
        assertThat(values).withinUlps(3).hasFloats(1, 1);
        assertFails(() -> assertThat(values).withinUlps(2).hasFloats(1, 1)).hasMessage("""
                the buffer differs by more than 2 ulp in 1 of 2 elements:
                  element    expected           actual             ulps
                        1  0x3f800000  1.0  0x3f800003  1.0000004     3""");
    }

    @WavefrontTest(targets = GFX942)
    void zerosNansAndInfinitiesFollowTheirRules(WavefrontFixture wave) {
        assertThat(wave.upload(new int[] {0xffc00001})).hasFloats(Float.NaN);
        assertFails(() -> assertThat(wave.upload(new float[] {Float.NaN}))
                .withinUlps(Long.MAX_VALUE)
                .hasFloats(1));
        assertFails(() -> assertThat(wave.upload(new float[] {-0f})).hasFloats(0f));
        assertThat(wave.upload(new float[] {-Float.MIN_VALUE})).withinUlps(2).hasFloats(Float.MIN_VALUE);
        assertFails(() -> assertThat(wave.upload(new float[] {Float.MAX_VALUE}))
                .withinUlps(9)
                .hasFloats(Float.POSITIVE_INFINITY));
        assertFails(() ->
                assertThat(wave.upload(new double[] {-1e300})).withinUlps(9).hasDoubles(1e300));
        assertThatIllegalStateException()
                .isThrownBy(() -> assertThat(wave.allocate(4)).withinUlps(1).hasInts(1));
    }

    @WavefrontTest(targets = GFX942)
    void everyElementTypeIsLittleEndian(WavefrontFixture wave) {
        Buffer buffer = wave.upload(new long[] {0xc000_0000_3f80_3c00L});
        assertThat(buffer).hasLongs(0xc000_0000_3f80_3c00L).hasInts(0x3f803c00, 0xc0000000);
        assertThat(buffer).at(1).hasBytes((byte) 0x3c, (byte) 0x80);
        assertThat(buffer).at(6).hasShorts((short) 0xc000).hasHalves(-2).hasBfloat16s(-2);
        assertThat(buffer).at(0).hasHalves(1.0001f);
        assertFails(() -> assertThat(buffer).at(2).hasHalves(1));
        assertFails(() -> assertThat(buffer).at(0).hasHalves(Float.NaN));

        wave.setVgprPair(0, lane -> Double.doubleToLongBits(lane / 4.0));
        assertThat(wave).vgprPair(0).hasFloatLanes(lane -> lane / 4.0);
        assertFails(() -> assertThat(wave).vgpr(1).hasFloatLanes(lane -> lane / 4.0));
    }

    @WavefrontTest(targets = GFX942)
    void valuesMustFillABufferAndFitInMemory(WavefrontFixture wave) {
        assertFails(() -> assertThat(wave.allocate(8)).hasInts(0))
                .hasMessage("Expected 1 values of i32 (4 bytes) at offset 0, but the buffer has 8 bytes");
        assertFails(() -> assertThat(wave).lds().at(65534).hasInts(0)).hasMessageContaining("the LDS has 65536 bytes");
    }

    @WavefrontTest(targets = GFX942, waves = 2)
    void aScalarThatDiffersIsShownBothWays(WavefrontFixture wave) {
        assertFails(() -> assertThat(wave.workgroup().wave(1)).hasSgpr(4, -2)).hasMessage("""
                s4 of wave 1 differs:
                  expected  0xfffffffe (-2)
                  actual    0x00000000 (0)""");
        assertFails(() -> assertThat(wave).hasExec(0xb)).hasMessageContaining("(lanes 0-1, 3)");
    }

    @WavefrontTest(targets = GFX942)
    void eachFaultAssertionCanFail(WavefrontFixture wave) {
        assertFails(() -> assertThatFault(() -> wave.run("s_nop 0"))).hasMessageContaining("Expected a fault");
        wave.setVgprPair(0, lane -> 0x40);
        wave.setExec(4);
        FaultAssert fault = assertThatFault(() -> wave.run("global_load_dword v2, v[0:1], off"))
                .hasKind(FaultKind.MEMORY_FAULT)
                .inWorkgroup(0, 0, 0)
                .inWave(0)
                .inLane(2)
                .atAddress(0x40);
        List<Consumer<FaultAssert>> wrong = List.of(
                it -> it.hasKind(FaultKind.TRAP),
                it -> it.inWorkgroup(0, 0, 1),
                it -> it.inWave(1),
                it -> it.inLane(0),
                it -> it.atAddress(0),
                it -> it.atInstruction("flat_"),
                it -> it.hasReasonContaining("100%"));
        for (Consumer<FaultAssert> assertion : wrong) {
            assertFails(() -> assertion.accept(fault)).hasMessageContaining("but it was\nmemory-fault");
        }
    }
}
