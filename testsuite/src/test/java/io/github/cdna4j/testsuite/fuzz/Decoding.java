package io.github.cdna4j.testsuite.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.decoder.AssemblyException;
import io.github.cdna4j.decoder.DecodeException;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.decoder.Encoder;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** What decodes also prints, encodes back, and assembles from its own text. An input is a target and code. */
final class Decoding implements Subject {
    @Override
    public List<byte[]> seeds() {
        RandomGenerator random = new SplittableRandom(Effort.SEED);
        List<byte[]> seeds = new ArrayList<>();
        for (Target target : Target.values()) {
            RandomInstructions instructions = new RandomInstructions(target, random);
            for (int i = 0; i < (target.isCdna() ? 500 : 40) * Effort.FACTOR; i++) {
                seeds.add(Subject.input(target, Encoder.encode(instructions.any())));
            }
        }
        return seeds;
    }

    @Override
    public boolean accepts(byte[] input) {
        Target target = Subject.targetOf(input);
        List<Instruction> instructions = instructionsIn(target, Subject.bodyOf(input));
        for (Instruction instruction : instructions) {
            byte[] encoded = Encoder.encode(instruction);
            assertThat(encoded).hasSize(instruction.size());
            assertThat(Decoder.of(target).decode(encoded, 0))
                    .isEqualTo(instruction)
                    .hasSameHashCodeAs(instruction);
            assertAssembles(target, Printer.print(instruction));
        }
        return !instructions.isEmpty();
    }

    private static void assertAssembles(Target target, String text) {
        try {
            assertThat(Decoder.of(target)
                            .decode(Assembler.of(target).assemble(text).bytes(), 0))
                    .hasToString(text);
        } catch (AssemblyException refusal) {
            // The one rule that the assembler has and the decoder has not.
            assertThat(refusal).as(text).hasMessageContaining("only one scalar register");
        }
    }

    /** The instructions of some code, without the dwords that the decoder refuses. */
    static List<Instruction> instructionsIn(Target target, byte[] code) {
        Decoder decoder = Decoder.of(target);
        List<Instruction> instructions = new ArrayList<>();
        for (int offset = 0; offset < code.length; ) {
            try {
                Instruction instruction = decoder.decode(code, offset);
                instructions.add(instruction);
                offset += instruction.size();
            } catch (DecodeException refusal) {
                assertThat(refusal.getMessage()).isNotBlank();
                offset += Integer.BYTES;
            }
        }
        return instructions;
    }
}
