package io.github.cdna4j.cli;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What --dump shows: the final state of the first workgroup, or the state of the one that faulted. */
final class Dump implements Observer {
    private final List<DumpedRegister> scalars = new ArrayList<>();
    private final List<DumpedRegister> vectors = new ArrayList<>();
    private final Map<Workgroup, LdsWriters> running = new HashMap<>();
    private boolean showsLds;
    private @Nullable Workgroup first;
    private String firstText = "";

    Dump(String what) {
        for (String item : what.split(",", -1)) {
            if (item.strip().equalsIgnoreCase("lds")) {
                showsLds = true;
                continue;
            }
            for (DumpedRegister register : DumpedRegister.parse(item.strip())) {
                (register.hasLanes() ? vectors : scalars).add(register);
            }
        }
    }

    @Override
    public void workgroupStarted(Workgroup workgroup) {
        running.put(workgroup, new LdsWriters(workgroup));
        if (first == null) {
            first = workgroup;
        }
    }

    @Override
    public void memoryAccess(Wavefront wave, Site site, MemoryAccess access) {
        LdsWriters writers = showsLds ? running.get(wave.workgroup()) : null;
        if (writers != null) {
            writers.note(wave, access);
        }
    }

    @Override
    public void workgroupEnded(Workgroup workgroup) {
        LdsWriters writers = running.remove(workgroup);
        if (writers != null && workgroup.equals(first) && firstText.isEmpty()) {
            firstText = render(workgroup, writers);
        }
    }

    String text(@Nullable Fault fault) {
        for (Map.Entry<Workgroup, LdsWriters> entry : running.entrySet()) {
            if (fault != null && entry.getKey().id().equals(fault.workgroup())) {
                return render(entry.getKey(), entry.getValue());
            }
        }
        return firstText;
    }

    private String render(Workgroup workgroup, LdsWriters writers) {
        List<String> sections = new ArrayList<>();
        if (!scalars.isEmpty() || !vectors.isEmpty()) {
            for (Wavefront wave : workgroup.waves()) {
                sections.add("Wave " + wave.index() + " of workgroup " + workgroup.id() + "\n" + scalarTable(wave)
                        + (vectors.isEmpty() ? "" : laneTable(wave)));
            }
        }
        if (showsLds) {
            sections.add(writers.toString());
        }
        return String.join("\n", sections);
    }

    private Table scalarTable(Wavefront wave) {
        Table table = new Table("  ");
        for (DumpedRegister register : scalars) {
            table.row(register.name(), register.valueIn(wave, 0));
        }
        return table;
    }

    private Table laneTable(Wavefront wave) {
        Table table = new Table("  ");
        List<String> heading = new ArrayList<>(List.of("lane"));
        vectors.forEach(register -> heading.add(register.name()));
        table.row(heading);
        for (int lane = 0; lane < wave.lanes(); lane++) {
            List<String> cells = new ArrayList<>(List.of(Integer.toString(lane)));
            for (DumpedRegister register : vectors) {
                cells.add(register.valueIn(wave, lane));
            }
            cells.add((wave.exec() >>> lane & 1) == 0 ? "inactive" : "");
            table.row(cells);
        }
        return table;
    }
}
