package io.github.cdna4j;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Observer;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts what each instruction of one kernel does, and shows it as a web page. Not thread-safe. */
public final class Profile implements Observer {
    /** Starts with nothing counted. */
    public Profile() {}

    /** Writes one self-contained page, to be stored as UTF-8. */
    public void writeHtml(Appendable out, String title, List<Finding> findings, @Nullable Fault fault)
            throws IOException {}
}
