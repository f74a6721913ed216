package io.github.cdna4j.cli;

import io.github.cdna4j.CodeObject;
import io.github.cdna4j.KernelInfo;
import io.github.cdna4j.UnrunnableInstruction;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Options;

/** {@code cdna4j info}. */
final class InfoCommand implements Command {
    @Override
    public String name() {
        return "info";
    }

    @Override
    public String synopsis() {
        return "[--target T] FILE";
    }

    @Override
    public String summary() {
        return "Lists kernels, their arguments and resources, and instructions that could not run.";
    }

    @Override
    public String details() {
        return "FILE is anything that run takes.\n";
    }

    @Override
    public Options options() {
        return new Options().addOption(Arguments.valued("target", "T", "only this target; needed for a .s text"));
    }

    @Override
    public int execute(Arguments arguments, Console console) throws IOException {
        String file = arguments.onlyFile();
        CodeObject code = InputFiles.code(arguments, console);
        List<String> sections = new ArrayList<>();
        for (Target target : arguments.has("target") ? List.of(arguments.target(code)) : code.targets()) {
            for (KernelInfo kernel : code.kernels(target)) {
                sections.add(kernel.name() + " for " + target + ", at 0x" + Long.toHexString(kernel.codeOffset())
                        + "\n" + resources(kernel) + arguments(kernel)
                        + unrunnable(code.unrunnableInstructions(target, kernel.name())));
            }
        }
        console.out().write(sections.isEmpty() ? file + " has no kernels\n" : String.join("\n", sections));
        return SUCCESS;
    }

    private static Table resources(KernelInfo kernel) {
        Table table = new Table("  ");
        table.row("registers", kernel.vgprs() + " VGPRs, " + kernel.agprs() + " AGPRs, " + kernel.sgprs() + " SGPRs");
        table.row("LDS", kernel.ldsBytes() + " bytes");
        String stack = kernel.usesDynamicStack() ? ", and a dynamic stack" : "";
        table.row("scratch", kernel.scratchBytes() + " bytes for each lane" + stack);
        table.row("workgroup", "at most " + kernel.maxWorkgroupSize() + " work-items");
        table.row(
                "arguments",
                kernel.hasMetadata()
                        ? kernel.arguments().size() + " explicit; " + kernel.argumentBytes() + " bytes in all"
                        : "not described in the file");
        return table;
    }

    private static Table arguments(KernelInfo kernel) {
        Table table = new Table("    ");
        if (!kernel.arguments().isEmpty()) {
            table.row("offset", "bytes", "kind", "declaration");
        }
        for (KernelInfo.Argument argument : kernel.arguments()) {
            table.row(
                    Integer.toString(argument.offset()),
                    Integer.toString(argument.size()),
                    argument.kind(),
                    (argument.typeName() + " " + argument.name()).strip());
        }
        return table;
    }

    private static String unrunnable(List<UnrunnableInstruction> instructions) {
        if (instructions.isEmpty()) {
            return "  every instruction can run\n";
        }
        Table table = new Table("    ");
        for (UnrunnableInstruction instruction : instructions) {
            table.row(
                    "0x" + Long.toHexString(instruction.codeOffset()), instruction.disassembly(), instruction.reason());
        }
        return "  instructions that could not run:\n" + table;
    }
}
