package io.github.cdna4j.testsuite.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.Checker;
import io.github.cdna4j.Profile;
import io.github.cdna4j.Tracer;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/**
 * Two workgroups in the same random state. One runs at full speed, and the other under the checkers, the tracer and the
 * profile. They must agree.
 */
final class Twins {
    private final RandomMachine plain;
    private final RandomMachine observed;
    private List<Observer> observers = List.of();
    private Checker checker = new Checker();
    private Profile profile = new Profile();

    Twins(Target target, int waves, long seed) {
        plain = new RandomMachine(target, waves, seed);
        observed = new RandomMachine(target, waves, seed);
    }

    /** Loads code, and gives new values to the registers of its instructions. */
    void load(byte[] code, List<Instruction> instructions) {
        observers.forEach(observed.group::removeObserver);
        for (RandomMachine machine : List.of(plain, observed)) {
            machine.group.load(code);
            machine.scramble(instructions);
        }
        checker = new Checker();
        profile = new Profile();
        observers = List.of(checker.newObserver(), new Tracer(Writer.nullWriter()), profile);
        observers.forEach(observed.group::addObserver);
    }

    Wavefront wave() {
        return plain.group.wave(0);
    }

    /** Executes one instruction, which must change nothing if it faults. */
    StepResult step() {
        State before = plain.state();
        StepResult result = run(0, 1);
        State after = assertAgree();
        if (result.instructions() == 0) {
            after.assertSameAs(before, "a fault changed state");
        }
        return result;
    }

    StepResult run(int wave, int budget) {
        StepResult result = plain.group.wave(wave).runFor(budget);
        StepResult other = observed.group.wave(wave).runFor(budget);
        assertThat(other.outcome()).isEqualTo(result.outcome());
        assertThat(other.instructions()).isEqualTo(result.instructions());
        assertThat(other.fault()).isEqualTo(result.fault());
        return result;
    }

    /** Moves a wave past its faulting instruction, as a debugger might. */
    void skip(Fault fault) {
        for (RandomMachine machine : List.of(plain, observed)) {
            Wavefront wave = machine.group.wave(fault.wave());
            wave.setPc(wave.nextInstruction().map(Site::nextPc).orElse(fault.pc() + Integer.BYTES));
        }
    }

    State assertAgree() {
        State state = plain.state();
        observed.state().assertSameAs(state, "observers changed the result");
        return state;
    }

    void writeReports() throws IOException {
        profile.writeHtml(
                Writer.nullWriter(), "fuzz", checker.findings(), wave().fault().orElse(null));
    }
}
