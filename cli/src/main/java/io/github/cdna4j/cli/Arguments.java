package io.github.cdna4j.cli;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.isa.Target;
import java.math.BigInteger;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.jspecify.annotations.Nullable;

/** The words that follow a command's name, as typed values. */
final class Arguments {
    private final Command command;
    private final CommandLine line;

    Arguments(Command command, List<String> words) {
        this.command = command;
        try {
            line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(command.options(), words.toArray(new String[0]));
        } catch (UnrecognizedOptionException e) {
            throw misuse("there is no option " + e.getOption());
        } catch (MissingArgumentException e) {
            throw misuse("--" + e.getOption().getLongOpt() + " needs a value");
        } catch (ParseException e) {
            throw misuse(String.valueOf(e.getMessage()));
        }
    }

    static boolean asksForHelp(List<String> words) {
        int end = words.indexOf("--");
        List<String> options = end < 0 ? words : words.subList(0, end);
        return options.contains("--help") || options.contains("-h");
    }

    static Option flag(String name, String description) {
        return new Option(null, name, false, description);
    }

    static Option valued(String name, String value, String description) {
        return Option.builder()
                .longOpt(name)
                .hasArg()
                .argName(value)
                .desc(description)
                .get();
    }

    BadInputException misuse(String message) {
        return new BadInputException(message + "; see cdna4j " + command.name() + " --help");
    }

    /** The first word that is no option. */
    String file() {
        if (line.getArgList().isEmpty()) {
            throw misuse("no FILE is given");
        }
        return line.getArgList().get(0);
    }

    List<String> afterFile() {
        return line.getArgList().subList(1, line.getArgList().size());
    }

    String onlyFile() {
        String file = file();
        if (!afterFile().isEmpty()) {
            throw misuse(command.name() + " takes one FILE, but '" + afterFile().get(0) + "' follows it");
        }
        return file;
    }

    boolean has(String option) {
        return line.hasOption(option);
    }

    @Nullable
    String text(String option) {
        String[] values = line.getOptionValues(option);
        if (values == null) {
            return null;
        }
        for (String value : values) {
            if (!value.equals(values[0])) {
                throw misuse("--" + option + " is given as both '" + values[0] + "' and '" + value + "'");
            }
        }
        return values[0];
    }

    long number(String option, long least, long most, long byDefault) {
        String text = text(option);
        return text == null ? byDefault : parseNumber("--" + option, text, least, most);
    }

    /** A value of the form X[,Y[,Z]]. */
    long[] axes(String option, long most, long byDefault) {
        String text = text(option);
        if (text == null) {
            return new long[] {byDefault};
        }
        String[] parts = text.split(",", -1);
        long[] counts = new long[parts.length];
        for (int axis = 0; axis < parts.length; axis++) {
            counts[axis] = parseNumber("each axis of --" + option, parts[axis], 1, most);
        }
        return counts;
    }

    static long parseNumber(String what, String text, long least, long most) {
        BigInteger value = Scalars.parseInteger(text);
        if (value == null || value.bitLength() >= Long.SIZE || value.longValue() < least || value.longValue() > most) {
            String range = most == Long.MAX_VALUE ? "of at least " + least : "from " + least + " to " + most;
            throw new BadInputException(what + " must be a whole number " + range + ", not '" + text + "'");
        }
        return value.longValue();
    }

    /** The value of --target, which something needs. */
    Target target(String neededBy) {
        String name = text("target");
        if (name == null) {
            throw new BadInputException(neededBy + " needs --target, such as --target gfx942");
        }
        try {
            return Target.named(name);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }

    /** The value of --target, or else the only target of a code object. */
    Target target(CodeObject code) {
        List<Target> present = code.targets();
        if (!has("target") && present.size() == 1) {
            return present.get(0);
        }
        Target target = target(file() + " holds code for " + present + ", and so");
        if (!present.contains(target)) {
            throw new BadInputException(file() + " holds no code for " + target + ", only for " + present);
        }
        return target;
    }
}
