package io.github.cdna4j.testsuite.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.decoder.Assembly;
import io.github.cdna4j.decoder.AssemblyException;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Any text gives code, or an {@link AssemblyException} that says where. An input is a target and the text. */
final class Assembling implements Subject {
    @Override
    public List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (byte[] code : new Decoding().seeds()) {
            Target target = Subject.targetOf(code);
            String text = Printer.print(Decoder.of(target).decode(code, 1));
            seeds.add(Subject.input(target, text.getBytes(UTF_8)));
        }
        byte[] directives = Subject.input(Target.GFX950, Subject.resource("directives.s"));
        seeds.addAll(Collections.nCopies(seeds.size() / 8, directives));
        seeds.add(Subject.input(Target.GFX942, Subject.resource("listing.s")));
        return seeds;
    }

    @Override
    public boolean accepts(byte[] input) {
        String text = new String(Subject.bodyOf(input), UTF_8);
        try {
            Assembly assembly = Assembler.of(Subject.targetOf(input)).assemble(text);
            int length = assembly.bytes().length;
            assertThat(assembly.labels().values()).allMatch(offset -> offset >= 0 && offset <= length);
            return true;
        } catch (AssemblyException refusal) {
            assertThat(refusal.line()).isBetween(1, (int) text.lines().count() + 1);
            assertThat(refusal.column()).isPositive();
            return false;
        }
    }
}
