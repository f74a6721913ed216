package io.github.cdna4j.cli;

import java.io.IOException;
import org.apache.commons.cli.Options;

/** One verb of the command line. */
interface Command {
    int SUCCESS = 0;
    int FAULT_OR_FINDING = 1;
    int BAD_INPUT = 2;
    int INTERNAL_ERROR = 3;

    String name();

    /** What follows the name. */
    String synopsis();

    /** One line for the list of commands. */
    String summary();

    /** What the help says below the options. */
    String details();

    Options options();

    /** Returns the exit status, or throws {@link io.github.cdna4j.BadInputException}. */
    int execute(Arguments arguments, Console console) throws IOException;
}
