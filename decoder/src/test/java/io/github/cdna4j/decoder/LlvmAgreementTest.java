package io.github.cdna4j.decoder;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LlvmAgreementTest {
    @ParameterizedTest
    @EnumSource(Target.class)
    void everyOpcodeDecodesPrintsEncodesAndAssemblesAsInLlvm(Target target) {
        Decoder decoder = Decoder.of(target);
        Set<Opcode> seen = new HashSet<>();
        for (Samples.Sample sample : Samples.printed(target)) {
            Instruction instruction = decoder.decode(sample.bytes(), 0);
            assertThat(Printer.print(instruction)).isEqualTo(sample.text());
            assertThat(Encoder.encode(instruction)).as(sample.text()).isEqualTo(sample.bytes());
            assertThat(Samples.assemble(target, sample.text()))
                    .as(sample.text())
                    .isEqualTo(sample.hex());
            assertThat(Samples.assemble(target, sample.text().toUpperCase(Locale.ROOT)))
                    .isEqualTo(sample.hex());
            seen.add(instruction.opcode());
        }
        assertThat(Opcode.all(target))
                .filteredOn(opcode -> !seen.contains(opcode))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"GFX900", "GFX942", "GFX950", "GFX1100", "GFX1200"})
    void whatPeopleWriteAssemblesAsInLlvm(Target target) {
        assertThat(Samples.read("llvm-spellings.tsv", target))
                .isNotEmpty()
                .allSatisfy(sample ->
                        assertThat(Samples.assemble(target, sample.text())).isEqualTo(sample.hex()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"directives", "listing"})
    void wholeFilesAssembleAsInLlvm(String name) {
        assertThat(Samples.assemble(Target.GFX942, Samples.resource(name + ".s")))
                .isEqualTo(Samples.resource(name + ".hex").replace("\n", ""));
    }
}
