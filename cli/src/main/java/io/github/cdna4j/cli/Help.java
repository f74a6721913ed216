package io.github.cdna4j.cli;

import java.util.List;
import org.apache.commons.cli.Option;

/** The texts of --help. */
final class Help {
    private Help() {}

    static String overview(List<Command> commands) {
        Table table = new Table("  ");
        for (Command command : commands) {
            table.row(command.name(), command.summary());
        }
        return """
                Usage: cdna4j COMMAND ...

                Emulates AMD CDNA3 (gfx942) and CDNA4 (gfx950) wavefronts, with no GPU.

                Commands:
                """ + table + """

                cdna4j COMMAND --help describes one, and cdna4j --version gives the version.
                The exit status is 0, or 1 for a fault or a finding, or 2 for bad input.
                """;
    }

    static String of(Command command) {
        Table options = new Table("  ");
        for (Option option : command.options().getOptions()) {
            String shortName = option.getOpt() != null ? "-" + option.getOpt() + ", " : "";
            String value = option.hasArg() ? " " + option.getArgName() : "";
            options.row(shortName + "--" + option.getLongOpt() + value, option.getDescription());
        }
        options.row("-h, --help", "show this text");
        return "Usage: cdna4j " + command.name() + " " + command.synopsis() + "\n\n" + command.summary()
                + "\n\nOptions:\n" + options + "\n" + command.details();
    }
}
