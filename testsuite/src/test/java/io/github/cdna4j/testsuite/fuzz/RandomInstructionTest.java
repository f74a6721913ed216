package io.github.cdna4j.testsuite.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.FaultKind;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.internal.InstructionSet;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Support.Fidelity;
import io.github.cdna4j.decoder.Encoder;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.isa.internal.Form;
import io.github.cdna4j.isa.internal.OpcodeTable;
import io.github.cdna4j.isa.internal.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.opentest4j.MultipleFailuresError;

/** Runs every form of every opcode with random operands on random state. */
@Timeout(value = 600, threadMode = ThreadMode.SEPARATE_THREAD)
class RandomInstructionTest {
    private static final int MOST_TRIALS = 400;
    private static final int TRIALS_PER_MACHINE = 12;

    private final RandomGenerator random = new SplittableRandom(Effort.SEED);
    private final Map<String, Throwable> findings = new TreeMap<>();
    private @Nullable Twins twins;
    private int trials;

    @ParameterizedTest
    @EnumSource(Target.class)
    void everySupportedOpcodeRetiresAndNoFaultChangesState(Target target) {
        RandomInstructions instructions = new RandomInstructions(target, random);
        List<Row> neverRetired = new ArrayList<>();
        for (Row row : OpcodeTable.of(target).rows()) {
            List<Form> forms = row.forms();
            boolean owed = InstructionSet.support(row).fidelity() != Fidelity.UNSUPPORTED;
            for (int i = 0; i < Effort.FACTOR * forms.size() || owed && i < MOST_TRIALS; i++) {
                owed &= !retires(instructions.of(forms.get(i % forms.size())));
            }
            if (owed) {
                neverRetired.add(row);
            }
        }
        if (!findings.isEmpty()) {
            throw new MultipleFailuresError(target.toString(), List.copyOf(findings.values()));
        }
        assertThat(neverRetired).isEmpty();
    }

    /** Whether the instruction did its work: it was not skipped, and it retired or, if that is its work, trapped. */
    private boolean retires(Instruction instruction) {
        if (twins == null || ++trials % TRIALS_PER_MACHINE == 0) {
            twins = new Twins(instruction.opcode().target(), 1, random.nextLong());
        }
        try {
            twins.load(Encoder.encode(instruction), List.of(instruction));
            boolean skipped = twins.wave().exec() == 0 || (twins.wave().mode() & Mode.SKIP_VECTORS) != 0;
            StepResult result = twins.step();
            if (trials % 64 == 0) {
                twins.writeReports();
            }
            return !skipped
                    && result.fault()
                            .map(fault -> fault.kind() == FaultKind.TRAP)
                            .orElse(true);
        } catch (IOException | RuntimeException | AssertionError e) {
            findings.putIfAbsent(instruction.opcode().mnemonic(), new AssertionError(instruction + ": " + e, e));
            twins = null;
            return false;
        }
    }
}
