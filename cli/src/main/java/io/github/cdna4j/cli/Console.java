package io.github.cdna4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;

/** The standard streams. Text is UTF-8 whatever the locale. */
final class Console {
    private final InputStream in;
    private final OutputStream bytesOut;
    private final Writer out;
    private final PrintStream err;

    Console(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.bytesOut = out;
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        this.err = new PrintStream(err, true, UTF_8);
    }

    /** Java cannot tell this for one stream, so the launcher says it. */
    static boolean isTerminal(String stream) {
        return Boolean.getBoolean("cdna4j.terminal." + stream);
    }

    InputStream in() {
        return in;
    }

    Writer out() {
        return out;
    }

    /** Standard output as bytes, after the text so far. */
    OutputStream bytesOut() throws IOException {
        out.flush();
        return bytesOut;
    }

    PrintStream err() {
        return err;
    }

    void println(String result) throws IOException {
        out.write(result);
        out.write('\n');
    }

    /** Writes a diagnostic, after the results so far. */
    void tell(String diagnostic) {
        try {
            out.flush();
        } catch (IOException e) {
            // The diagnostic matters more, and the last flush reports this failure.
        }
        err.print(diagnostic + "\n");
    }
}
