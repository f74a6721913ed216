package io.github.cdna4j.internal.report;

import static io.github.cdna4j.internal.report.Html.decimal;
import static io.github.cdna4j.internal.report.Html.number;

import io.github.cdna4j.Finding;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.internal.check.Unit;
import io.github.cdna4j.internal.report.InstructionCounts.Cost;
import io.github.cdna4j.isa.internal.DirectBranches;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The disassembly with its counts. A rule is drawn after a branch, and wherever the count changes. */
final class CodeTable {
    /** A longer stretch that was never executed is left out: it may be other kernels, or no code at all. */
    private static final int LONGEST_GAP_BYTES = 256;

    private static final int MOST_BUSY = 4;

    private final Html html;
    private final @Nullable Program program;
    private final List<InstructionCounts> rows;
    private final long faultOffset;

    /** The markup of the tags after an instruction, by code offset. */
    private final Map<Long, String> tags = new HashMap<>();

    private final long mostExecutions;

    CodeTable(Html html, Counts counts, List<Finding> findings, @Nullable Fault fault) {
        this.html = html;
        this.program = counts.program;
        this.rows = counts.rows();
        this.mostExecutions =
                rows.stream().mapToLong(row -> row.executions).max().orElse(0);
        this.faultOffset = fault == null ? -1 : fault.codeOffset();
        for (int i = 0; i < findings.size(); i++) {
            Finding finding = findings.get(i);
            tag(finding.at().codeOffset(), "tag", "f" + i, finding.kind().toString());
            if (finding.other().isPresent()) {
                tag(finding.other().get().codeOffset(), "tag other", "f" + i, "part of " + finding.kind());
            }
        }
        if (fault != null) {
            tag(faultOffset, "tag", "fault", fault.kind().toString());
        }
    }

    private void tag(long offset, String style, String anchor, String words) {
        tags.merge(offset, " <a class=\"" + style + "\" href=\"#" + anchor + "\">" + words + "</a>", String::concat);
    }

    static String grade(Cost cost) {
        return cost.ratio() < 1.05 ? "good" : cost.ratio() <= 2 ? "fair" : "bad";
    }

    void write() throws IOException {
        html.raw("<h2 id=\"code\">Code</h2>");
        writeBusiest();
        html.raw("""
                <input type="checkbox" id="few"><label for="few"> only memory, waits, barriers and findings</label>
                <table class="code"><thead><tr><th>offset</th><th>executions</th><th>lanes</th>\
                <th class="text">instruction</th><th><a href="#models">LDS cycles</a></th>\
                <th><a href="#models">cache lines</a></th></tr></thead><tbody>
                """);
        InstructionCounts previous = null;
        for (InstructionCounts row : rows) {
            if (previous != null) {
                writeGap(previous.site, row.site);
            }
            writeRow(
                    row,
                    previous != null
                            && (previous.executions != row.executions
                                    || DirectBranches.include(previous.site.instruction())));
            previous = row;
        }
        html.raw("</tbody></table>");
        html.element(
                "p",
                "note",
                "Lanes, cycles and lines are means for one execution; a cost reads actual / ideal. "
                        + "Grey instructions were never executed.");
    }

    /** Links to the stretches of code, each with one count of executions, that the run spent most on. */
    private void writeBusiest() throws IOException {
        record Stretch(int offset, int length, long instructions) {}
        List<Stretch> stretches = new ArrayList<>();
        for (int first = 0, end = 1; end <= rows.size(); end++) {
            InstructionCounts row = rows.get(first);
            if (end == rows.size() || rows.get(end).executions != row.executions) {
                stretches.add(new Stretch(row.site.codeOffset(), end - first, (end - first) * row.executions));
                first = end;
            }
        }
        long total = stretches.stream().mapToLong(Stretch::instructions).sum();
        if (stretches.size() > 1 && total > 0) {
            stretches.sort(Comparator.comparingLong(Stretch::instructions).reversed());
            html.raw("<p class=\"note\">Busiest:");
            for (Stretch stretch : stretches.subList(0, Math.min(MOST_BUSY, stretches.size()))) {
                html.raw(" &ensp;").link(stretch.offset);
                html.text(" (" + stretch.length + " long, " + 100 * stretch.instructions / total + "%)");
            }
            html.raw("</p>");
        }
    }

    private void writeGap(Site before, Site after) throws IOException {
        long bytes = after.pc() - before.nextPc();
        List<Site> skipped = bytes <= LONGEST_GAP_BYTES ? decode(before.nextPc(), after.pc()) : List.of();
        for (Site site : skipped) {
            writeRow(new InstructionCounts(site), site.pc() == before.nextPc());
        }
        if (bytes > 0 && skipped.isEmpty()) {
            html.raw("<tr class=\"cold plain first\"><td colspan=\"3\"></td><td class=\"text\" colspan=\"3\">");
            html.text(number(bytes) + " bytes never executed").raw("</td></tr>\n");
        }
    }

    /** The instructions in a range, or none if it holds anything else. */
    private List<Site> decode(long from, long to) {
        List<Site> sites = new ArrayList<>();
        try {
            for (long pc = from;
                    program != null && pc < to;
                    pc = sites.getLast().nextPc()) {
                sites.add(program.decode(pc));
            }
        } catch (Trap notCode) {
            sites.clear();
        }
        return sites;
    }

    private void writeRow(InstructionCounts row, boolean startsBlock) throws IOException {
        Site site = row.site;
        long offset = site.codeOffset();
        String tag = tags.getOrDefault(offset, "");
        String style = (tag.isEmpty() ? kindOf(row) : "marked")
                + (row.executions == 0 && offset != faultOffset ? " cold" : "")
                + (startsBlock ? " first" : "");
        html.raw("<tr id=\"i" + Long.toHexString(offset) + "\" class=\"" + style + "\">");
        html.element("td", "", "0x" + Long.toHexString(offset));
        long heat = Math.round(100.0 * row.executions / Math.max(1, mostExecutions));
        html.raw("<td class=\"heat\" style=\"--p:" + heat + "%\">" + number(row.executions) + "</td>");
        boolean hasLanes = row.unit.isVector() && row.executions > 0;
        boolean partial = hasLanes && row.activeLanes < Wavefront.LANES * row.executions;
        html.element("td", partial ? "fair" : "", hasLanes ? decimal((double) row.activeLanes / row.executions) : "");
        html.raw("<td class=\"text\">").text(Printer.print(site.instruction()));
        if (DirectBranches.include(site.instruction())) {
            long target = DirectBranches.target(
                    site.instruction(), offset + site.instruction().size());
            html.raw(target <= offset ? " &uarr;" : " &darr;").link(target);
        }
        html.raw(tag + "</td>");
        writeCost(row.lds, row, row.worstWays > 1 ? row.worstWays + "-way, " : "");
        writeCost(row.global, row, "");
        html.raw("</tr>\n");
    }

    private void writeCost(Cost cost, InstructionCounts row, String prefix) throws IOException {
        if (cost.ideal == 0) {
            html.raw("<td></td>");
        } else {
            double executions = Math.max(1, row.executions);
            String means = decimal(cost.actual / executions) + " / " + decimal(cost.ideal / executions);
            html.element("td", grade(cost), prefix + means);
        }
    }

    private static String kindOf(InstructionCounts row) {
        String name = row.site.instruction().opcode().mnemonic();
        if (name.equals("s_waitcnt") || name.equals("s_barrier")) {
            return "wait";
        }
        return row.unit == Unit.MATRIX ? "plain matrix" : row.unit.isCounted() ? "memory" : "plain";
    }
}
