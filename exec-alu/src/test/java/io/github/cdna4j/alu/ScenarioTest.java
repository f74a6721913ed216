package io.github.cdna4j.alu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.InstructionSet;
import io.github.cdna4j.core.internal.Interpreter;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.PagedMemory;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Control flow, hardware registers and register indexing, and that no integer or scalar opcode is left untested. */
class ScenarioTest {
    private static final Pattern FLOATING = Pattern.compile("v_.*_(b?f16|f32|f64|[bf][pf][468])(_.*)?");

    @TestFactory
    Stream<DynamicTest> endsAsExpected() throws IOException {
        return Scenario.all().stream()
                .flatMap(scenario -> Stream.of(Target.GFX942, Target.GFX950)
                        .map(target -> dynamicTest(
                                scenario.name() + " on " + target, () -> scenario.check(new Bench(target)))));
    }

    @Test
    void everyOpcodeIsExecutedOrRefusedWithAReason() throws IOException {
        Set<String> executed = new HashSet<>(CrossLaneTest.ROW_SWAPS.keySet());
        for (Scenario scenario : Scenario.all()) {
            Bench bench = new Bench();
            bench.wave.group.observer = new Observer() {
                @Override
                public void afterInstruction(Wavefront wave, Site site) {
                    executed.add(site.instruction().opcode().mnemonic());
                }
            };
            scenario.check(bench);
        }
        Set<String> refused = new TreeSet<>();
        for (Target target : List.of(Target.GFX942, Target.GFX950)) {
            for (Opcode opcode : Opcode.all(target)) {
                String mnemonic = opcode.mnemonic();
                if (!opcode.format().name().matches("[SV]OP.*")
                        || FLOATING.matcher(mnemonic).matches()
                        || mnemonic.contains("mfma")) {
                    continue;
                }
                assertThat(InstructionSet.knows(opcode)).as(mnemonic).isTrue();
                if (InstructionSet.support(opcode).fidelity() == Support.Fidelity.UNSUPPORTED) {
                    refused.add(mnemonic);
                } else if (!ScalarOpcodeTest.covers(opcode) && !VectorOpcodeTest.covers(opcode)) {
                    assertThat(executed).contains(mnemonic);
                }
            }
        }
        assertThat(refused)
                .containsExactly(
                        "s_endpgm_ordered_ps_done",
                        "s_endpgm_saved",
                        "s_rfe_b64",
                        "s_rfe_restore_b64",
                        "s_sendmsg",
                        "s_sendmsghalt",
                        "s_setkill",
                        "v_screen_partition_4se_b32");
    }

    @Test
    void aBarrierHoldsAWaveUntilTheOthersArrive() {
        Program program = new Bench().assemble("s_barrier");
        Group group = new Group(program, new PagedMemory(), 2, 0, 0);
        for (Wave wave : group.waves) {
            wave.reset(Bench.BASE, Mode.DEFAULT, -1);
        }
        group.start();
        group.run(1);
        assertThat(group.waves).extracting(Wave::status).containsExactly(WaveStatus.AT_BARRIER, WaveStatus.RUNNING);
        group.run(3);
        assertThat(group.hasEnded()).isTrue();
    }

    @Test
    void sleepingEndsTheTurn() {
        Bench bench = new Bench();
        bench.wave.group.setProgram(bench.assemble("s_nop 0\ns_sleep 1\ns_nop 0"));
        assertThat(Interpreter.run(bench.wave, 100)).isEqualTo(2);
    }
}
