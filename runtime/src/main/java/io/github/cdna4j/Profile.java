package io.github.cdna4j;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.internal.report.Counts;
import io.github.cdna4j.internal.report.Page;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts what each instruction of one kernel does, and shows it as a web page: executions, active lanes, LDS bank
 * conflicts, the coalescing of global accesses, and where loads to LDS land. Not thread-safe.
 */
public final class Profile implements Observer {
    private final Counts counts = new Counts();

    /** Starts with nothing counted. */
    public Profile() {}

    @Override
    public void workgroupStarted(Workgroup workgroup) {
        counts.start((Group) workgroup);
    }

    @Override
    public void beforeInstruction(Wavefront wave, Site site) {
        counts.begin(site, wave.exec());
    }

    @Override
    public void memoryAccess(Wavefront wave, Site site, MemoryAccess access) {
        counts.access(wave, site, access);
    }

    @Override
    public void afterInstruction(Wavefront wave, Site site) {
        counts.complete(site);
    }

    /** Writes one self-contained page, with no scripts, to be stored as UTF-8. */
    public void writeHtml(Appendable out, String title, List<Finding> findings, @Nullable Fault fault)
            throws IOException {
        new Page(out, counts, findings, fault).write(title);
    }
}
