package io.github.cdna4j.decoder;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded properties over damaged copies of real instructions, which reach further than noise does. */
class PropertiesTest {
    private static final String PIECES =
            "v s a [ ] ( ) : , - | 0 1 255 0x 1e 1.5 . \" \\ @ = /* */ ; off neg( lit( hwreg( .rept"
                    + " .endr .macro .endm .if .else 99999999999999999999 offset: \u00e9 \0";

    @ParameterizedTest
    @EnumSource(Target.class)
    void anyCodeIsRefusedOrSurvivesEncodingAndPrinting(Target target) {
        Random random = new Random(target.ordinal());
        List<Samples.Sample> samples = Samples.printed(target);
        Decoder decoder = Decoder.of(target);
        int assembled = 0;
        int rounds = 2 * samples.size();
        for (int round = 0; round < rounds; round++) {
            byte[] code = Arrays.copyOf(samples.get(round / 2).bytes(), 16);
            for (int flips = 1 + random.nextInt(round % 4 == 0 ? 40 : 3); flips > 0; flips--) {
                code[random.nextInt(8)] ^= (byte) (1 << random.nextInt(8));
            }
            Instruction instruction;
            try {
                instruction = decoder.decode(code, 0);
            } catch (DecodeException refusal) {
                assertThat(refusal.getMessage()).isNotBlank();
                continue;
            }
            byte[] encoded = Encoder.encode(instruction);
            assertThat(encoded).hasSize(instruction.size());
            assertThat(decoder.decode(encoded, 0)).isEqualTo(instruction).hasSameHashCodeAs(instruction);
            try {
                String text = Printer.print(instruction);
                assertThat(decoder.decode(Assembler.of(target).assemble(text).bytes(), 0))
                        .hasToString(text);
                assembled++;
            } catch (AssemblyException refusal) {
                // The one rule that the assembler has and the decoder has not.
                assertThat(refusal).as("%s", instruction).hasMessageContaining("only one scalar register");
            }
        }
        assertThat(assembled).isGreaterThan(rounds / 10);
    }

    @Test
    void anyTextGivesCodeOrAnAssemblyException() {
        Random random = new Random(1);
        String[] pieces = PIECES.split(" ");
        List<Samples.Sample> samples = Samples.printed(Target.GFX950);
        String program = Samples.resource("directives.s");
        Assembler assembler = Assembler.of(Target.GFX950);
        int refused = 0;
        for (int round = 0; round < 3000; round++) {
            StringBuilder text = new StringBuilder(
                    round % 8 == 0
                            ? program
                            : samples.get(random.nextInt(samples.size())).text());
            int from = round % 4 == 0 ? 0 : Math.max(0, text.indexOf(" "));
            for (int edits = 1 + random.nextInt(3); edits > 0 && from < text.length(); edits--) {
                int at = from + random.nextInt(text.length() - from);
                text.replace(
                        at, at + random.nextInt(4), random.nextBoolean() ? "" : pieces[random.nextInt(pieces.length)]);
            }
            try {
                assembler.assemble(text.toString());
            } catch (AssemblyException refusal) {
                assertThat(refusal.line()).isPositive();
                assertThat(refusal.column()).isPositive();
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 2999);
    }
}
