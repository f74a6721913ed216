package io.github.cdna4j.cli;

import io.github.cdna4j.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** The outputs of one command. Either all that were given content are replaced, or none. */
final class OutputFiles {
    /** The bytes of an output. It must not close the stream. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Console console;
    private final String source;
    private final List<OutputFile> files = new ArrayList<>();

    /** Outputs that must not replace the command's FILE. */
    OutputFiles(Console console, String source) {
        this.console = console;
        this.source = source;
    }

    /** Makes sure, before any work, that an output of about so many bytes can be written. */
    OutputFile reserve(String name, long bytes) {
        OutputFile file = new OutputFile(name, console);
        file.checkWritable(bytes);
        if (file.replaces(source)) {
            throw new BadInputException("the output " + name + " would overwrite the input " + source);
        }
        for (OutputFile earlier : files) {
            if (earlier.isSame(file)) {
                throw new BadInputException("two outputs go to " + name);
            }
        }
        files.add(file);
        return file;
    }

    void commit() {
        try {
            for (OutputFile file : files) {
                file.stage();
            }
            for (OutputFile file : files) {
                file.stream();
            }
            for (OutputFile file : files) {
                file.replace();
            }
        } finally {
            for (OutputFile file : files) {
                file.discard();
            }
        }
    }
}
