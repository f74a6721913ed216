package io.github.cdna4j.testsuite;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.InstructionSet;
import io.github.cdna4j.core.internal.Support.Fidelity;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every opcode has a definition or a stated reason to lack one, and docs/coverage.md says which. */
class CoverageTest {
    private static final Path PAGE = Path.of("../docs/coverage.md");

    @Test
    void everyOpcodeIsDefinedOrRefusedWithAReason() {
        assertThat(Arrays.stream(Target.values()).flatMap(target -> Opcode.all(target).stream()))
                .allMatch(InstructionSet::knows);
    }

    @Test
    void thePageIsUpToDate() throws IOException {
        String page = page();
        if (Boolean.getBoolean("updateDocs")) {
            Files.writeString(PAGE, page);
        }
        assertThat(Files.readString(PAGE))
                .withFailMessage("docs/coverage.md is stale: run `mvn verify -DupdateDocs`")
                .isEqualTo(page);
    }

    private static String page() {
        StringBuilder page = new StringBuilder("""
                # Instruction coverage

                Generated from the opcode tables by `mvn verify -DupdateDocs`. Every opcode here decodes, prints and assembles.
                An **exact** one gives the bits that AMD's guides or a published model define. An **approximate** one keeps
                to the stated bound, and a run reports those that it executed. An **unsupported** one stops the run with an
                `unsupported-instruction` fault. Whole kernels run on gfx942 and gfx950 only: the other targets have just
                the FLAT, GLOBAL and SCRATCH family.

                | Target | Opcodes | Exact | Approximate | Unsupported |
                |---|---|---|---|---|
                """);
        for (Target target : Target.values()) {
            List<Opcode> all = Opcode.all(target);
            page.append("| " + target + " | " + all.size());
            for (Fidelity fidelity : Fidelity.values()) {
                page.append(" | " + having(fidelity, all.stream()).count());
            }
            page.append(" |\n");
        }
        appendByNote(page, "Unsupported", "Reason", Fidelity.UNSUPPORTED);
        appendByNote(page, "Approximate", "Bound", Fidelity.APPROXIMATE);
        page.append("\n## Exact\n");
        for (Format format : Format.values()) {
            Stream<Opcode> exact = having(Fidelity.EXACT, everyOpcode()).filter(opcode -> opcode.format() == format);
            page.append("\n### " + format + "\n\n| Targets | Opcodes |\n|---|---|\n");
            byTargets(exact).forEach((targets, names) -> page.append("| " + targets + " | " + names + " |\n"));
        }
        return page.toString();
    }

    private static void appendByNote(StringBuilder page, String title, String column, Fidelity fidelity) {
        page.append("\n## " + title + "\n\n| " + column + " | Targets | Opcodes |\n|---|---|---|\n");
        having(fidelity, everyOpcode())
                .collect(Collectors.groupingBy(
                        opcode -> InstructionSet.support(opcode).note(), TreeMap::new, Collectors.toList()))
                .forEach((note, opcodes) -> byTargets(opcodes.stream())
                        .forEach((targets, names) -> page.append(
                                "| " + note.replace("|", "\\|") + " | " + targets + " | " + names + " |\n")));
    }

    /** The mnemonics, grouped by the targets that have them. */
    private static Map<String, String> byTargets(Stream<Opcode> opcodes) {
        Map<String, String> targetsByMnemonic = opcodes.collect(Collectors.groupingBy(
                Opcode::mnemonic,
                TreeMap::new,
                Collectors.mapping(opcode -> opcode.target().toString(), Collectors.joining(" "))));
        return targetsByMnemonic.keySet().stream()
                .collect(
                        Collectors.groupingBy(targetsByMnemonic::get, TreeMap::new, Collectors.joining(" ", "`", "`")));
    }

    private static Stream<Opcode> everyOpcode() {
        return Arrays.stream(Target.values()).flatMap(target -> Opcode.all(target).stream());
    }

    private static Stream<Opcode> having(Fidelity fidelity, Stream<Opcode> opcodes) {
        return opcodes.filter(opcode -> InstructionSet.support(opcode).fidelity() == fidelity);
    }
}
