package io.github.cdna4j.cli;

import io.github.cdna4j.BadInputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** The {@code cdna4j} command. */
public final class Main {
    private static final int LONGEST_MESSAGE = 1500;

    private Main() {}

    /** Runs a command, and exits with its status. */
    public static void main(String[] words) {
        System.exit(run(
                List.of(words),
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err)));
    }

    /** Runs a command on the given standard streams, and returns its exit status. */
    public static int run(List<String> words, InputStream in, OutputStream out, OutputStream err) {
        Console console = new Console(in, out, err);
        try {
            int status = dispatch(words, console);
            console.out().flush();
            return status;
        } catch (BadInputException e) {
            return refuse(console, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return refuse(console, e);
        } catch (UncheckedIOException e) {
            return refuse(console, e.getCause() != null ? e.getCause() : e);
        } catch (OutOfMemoryError e) {
            return refuse(console, "this needs more than " + InputFiles.heapAdvice());
        } catch (RuntimeException | StackOverflowError e) {
            List<StackTraceElement> frames = Arrays.asList(e.getStackTrace());
            console.tell("cdna4j: internal error, please report it: " + e + " in "
                    + frames.subList(0, Math.min(3, frames.size())));
            return Command.INTERNAL_ERROR;
        }
    }

    private static int dispatch(List<String> words, Console console) throws IOException {
        List<Command> commands = List.of(new RunCommand(), new InfoCommand(), new DisasmCommand(), new AsmCommand());
        if (words.isEmpty()) {
            console.tell(Help.overview(commands).stripTrailing());
            return Command.BAD_INPUT;
        }
        String verb = words.get(0);
        List<String> rest = words.subList(1, words.size());
        if (verb.equals("--version")) {
            String version = Main.class.getPackage().getImplementationVersion();
            console.println("cdna4j " + (version != null ? version : "(not packaged)"));
            return Command.SUCCESS;
        }
        if (verb.equals("help") || Arguments.asksForHelp(List.of(verb))) {
            console.out().write(rest.isEmpty() ? Help.overview(commands) : Help.of(find(commands, rest.get(0))));
            return Command.SUCCESS;
        }
        Command command = find(commands, verb);
        if (Arguments.asksForHelp(rest)) {
            console.out().write(Help.of(command));
            return Command.SUCCESS;
        }
        return command.execute(new Arguments(command, rest), console);
    }

    private static Command find(List<Command> commands, String name) {
        for (Command command : commands) {
            if (command.name().equals(name)) {
                return command;
            }
        }
        throw new BadInputException("there is no command '" + name + "'; the commands are run, info, disasm and asm");
    }

    private static int refuse(Console console, Exception failure) {
        // A reader such as head has seen enough, and needs no telling.
        boolean readerLeft = "Broken pipe".equals(failure.getMessage());
        return readerLeft ? Command.BAD_INPUT : refuse(console, "input or output failed: " + failure.getMessage());
    }

    private static int refuse(Console console, String message) {
        boolean tooLong = message.length() > LONGEST_MESSAGE;
        console.tell("cdna4j: " + (tooLong ? message.substring(0, LONGEST_MESSAGE) + "..." : message));
        return Command.BAD_INPUT;
    }
}
