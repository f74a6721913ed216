package io.github.cdna4j.internal.report;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.internal.check.Unit;
import io.github.cdna4j.isa.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The counts of a profile, by code offset. */
public final class Counts {
    private final Banks banks = new Banks();
    private final CacheLines cacheLines = new CacheLines();
    private @Nullable InstructionCounts[] rows = new InstructionCounts[0];
    private @Nullable RecordedAccess source;
    private int activeLanes;

    @Nullable
    Program program;

    long workgroups;
    long waves;
    int ldsBytes;

    public void start(Group group) {
        program = group.program();
        ldsBytes = group.lds.declaredBytes();
        workgroups++;
        waves += group.waves.length;
    }

    public void begin(Site site, long exec) {
        row(site);
        activeLanes = Long.bitCount(exec);
        source = null;
    }

    public void complete(Site site) {
        InstructionCounts row = row(site);
        row.executions++;
        row.activeLanes += activeLanes;
    }

    public void access(Wavefront wave, Site site, MemoryAccess access) {
        InstructionCounts row = row(site);
        if (access.lanes() == 0 || row.unit == Unit.SMEM) {
            return;
        }
        if (access.space() == MemoryAccess.Space.LDS) {
            banks.measure(wave.workgroup().target(), access);
            row.lds.add(banks.cycles, banks.ideal);
            row.worstWays = Math.max(row.worstWays, banks.ways);
        } else if (access.space() == MemoryAccess.Space.GLOBAL) {
            cacheLines.measure(access);
            row.global.add(cacheLines.touched, cacheLines.ideal);
        }
        if (row.landing == null && site.instruction().isSet(Modifier.LDS)) {
            if (access.kind() == MemoryAccess.Kind.LOAD) {
                source = new RecordedAccess(access);
            } else if (access.space() == MemoryAccess.Space.LDS) {
                row.landing = new Landing(wave, source, new RecordedAccess(access));
            }
        }
    }

    private InstructionCounts row(Site site) {
        int index = site.codeOffset() / Integer.BYTES;
        if (index >= rows.length) {
            rows = Arrays.copyOf(rows, 2 * index + 1);
        }
        InstructionCounts row = rows[index];
        if (row == null) {
            row = new InstructionCounts(site);
            rows[index] = row;
        }
        return row;
    }

    /** The instructions that were reached, in the order of the code. */
    List<InstructionCounts> rows() {
        List<InstructionCounts> reached = new ArrayList<>();
        for (InstructionCounts row : rows) {
            if (row != null) {
                reached.add(row);
            }
        }
        return reached;
    }
}
