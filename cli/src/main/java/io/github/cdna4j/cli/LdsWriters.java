package io.github.cdna4j.cli;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** Which lane last wrote each dword of a workgroup's LDS. Its text is a table of those dwords and lanes. */
final class LdsWriters {
    private static final int DWORDS_IN_ROW = 4;
    private static final int NOBODY = -1;

    private final Workgroup workgroup;

    /** The work-item by dword, as far as any was written. */
    private int[] writers = new int[0];

    LdsWriters(Workgroup workgroup) {
        this.workgroup = workgroup;
    }

    void note(Wavefront wave, MemoryAccess access) {
        if (access.space() != MemoryAccess.Space.LDS || access.kind() == MemoryAccess.Kind.LOAD) {
            return;
        }
        for (long lanes = access.lanes(); lanes != 0; lanes &= lanes - 1) {
            int lane = Long.numberOfTrailingZeros(lanes);
            long end = Math.min(access.address(lane) + access.bytesPerLane(), workgroup.ldsBytes());
            for (long offset = Math.max(access.address(lane), 0); offset < end; offset++) {
                note((int) offset / Integer.BYTES, wave.index() * Wavefront.LANES + lane);
            }
        }
    }

    private void note(int dword, int workItem) {
        int known = writers.length;
        if (dword >= known) {
            writers = Arrays.copyOf(writers, (dword / DWORDS_IN_ROW + 1) * DWORDS_IN_ROW * 2);
            Arrays.fill(writers, known, writers.length, NOBODY);
        }
        writers[dword] = workItem;
    }

    @Override
    public String toString() {
        String title = "LDS of workgroup " + workgroup.id();
        if (writers.length == 0) {
            return title + ": nothing was written\n";
        }
        Table table = new Table("  ");
        table.row("offset", "+0", "", "+4", "", "+8", "", "+12");
        for (int first = 0; first < writers.length; first += DWORDS_IN_ROW) {
            if (Arrays.stream(writers, first, first + DWORDS_IN_ROW).anyMatch(writer -> writer != NOBODY)) {
                table.row(row(first));
            }
        }
        return title + ": each written dword, and the lane that wrote it last\n" + table;
    }

    private List<String> row(int first) {
        List<String> cells = new ArrayList<>();
        cells.add("0x" + HexFormat.of().toHexDigits(first * Integer.BYTES).substring(3));
        for (int dword = first; dword < first + DWORDS_IN_ROW; dword++) {
            int writer = writers[dword];
            String wave = workgroup.waves().size() > 1 ? "wave " + writer / Wavefront.LANES + " " : "";
            cells.add(writer == NOBODY ? "-" : valueAt(dword * Integer.BYTES));
            cells.add(writer == NOBODY ? "" : wave + "lane " + writer % Wavefront.LANES);
        }
        return cells;
    }

    /** The declared size may end inside a dword. */
    private String valueAt(int offset) {
        StringBuilder digits = new StringBuilder();
        for (byte value : workgroup.readLds(offset, Math.min(Integer.BYTES, workgroup.ldsBytes() - offset))) {
            digits.insert(0, HexFormat.of().toHexDigits(value));
        }
        return "0x" + digits;
    }
}
