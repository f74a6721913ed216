package io.github.cdna4j.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryOpcodeTest {
    static Stream<Named<Opcode>> opcodes() {
        return Stream.of(Target.GFX942, Target.GFX950)
                .flatMap(target -> Opcode.all(target).stream())
                .filter(opcode -> opcode.mnemonic().matches("v_(mfma|smfmac)_(?!ld_scale).*"))
                .map(opcode -> Named.of(opcode.target() + " " + opcode.mnemonic(), opcode));
    }

    @Test
    void theTablesHoldAllThatTheGuidesList() {
        assertThat(opcodes()).hasSize(46 + 68);
    }

    @ParameterizedTest
    @MethodSource("opcodes")
    void everyElementIsInItsPlace(Opcode opcode) {
        SplittableRandom random = new SplittableRandom(opcode.mnemonic().hashCode());
        Problem problem = new Problem(opcode.target(), opcode.mnemonic()).fill(Data.FEW_DIGITS, random);
        problem.rowOfA += random.nextInt(2) * Wave.FIRST_AGPR;
        problem.rowOfB += random.nextInt(2) * Wave.FIRST_AGPR;
        int results = random.nextInt(2) * Wave.FIRST_AGPR;
        problem.rowOfC += results;
        problem.rowOfD += results;
        problem.check(new Machine(opcode.target()), 1);
    }

    @ParameterizedTest
    @MethodSource("opcodes")
    void everyKindOfDataIsRoundedAsTheModelSays(Opcode opcode) {
        SplittableRandom random = new SplittableRandom(opcode.mnemonic().hashCode());
        Machine machine = new Machine(opcode.target());
        for (Data data : Data.values()) {
            new Problem(opcode.target(), opcode.mnemonic(), random.nextInt(5), random.nextInt(5))
                    .fill(data, random)
                    .check(machine, 13);
        }
    }
}
