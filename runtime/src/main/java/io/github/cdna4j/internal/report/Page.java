package io.github.cdna4j.internal.report;

import static io.github.cdna4j.internal.report.Html.decimal;
import static io.github.cdna4j.internal.report.Html.number;

import io.github.cdna4j.Finding;
import io.github.cdna4j.Finding.Place;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.internal.report.InstructionCounts.Cost;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The page of a profile. */
public final class Page {
    private static final int MOST_COSTLY = 5;
    private static final int MOST_OPEN_PICTURES = 2;
    private static final int MOST_PICTURES = 64;

    private final Html html;
    private final Counts counts;
    private final List<InstructionCounts> rows;
    private final List<Finding> findings;
    private final @Nullable Fault fault;

    public Page(Appendable out, Counts counts, List<Finding> findings, @Nullable Fault fault) {
        this.html = new Html(out);
        this.counts = counts;
        this.rows = counts.rows();
        this.findings = findings;
        this.fault = fault;
    }

    public void write(String title) throws IOException {
        html.raw("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">");
        html.raw("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">");
        html.element("title", "", title);
        try (InputStream style = Objects.requireNonNull(Page.class.getResourceAsStream("page.css"))) {
            html.raw("<style>\n" + new String(style.readAllBytes(), StandardCharsets.UTF_8) + "</style>");
        }
        html.raw("</head>\n<body>").element("h1", "", title);
        writeSummary();
        if (fault != null) {
            writeFault(fault);
        }
        if (!findings.isEmpty()) {
            html.raw("<h2 id=\"findings\">Findings</h2>\n");
            for (int i = 0; i < findings.size(); i++) {
                writeFinding(i, findings.get(i));
            }
        }
        html.raw("<div class=\"columns\">");
        writeCostliest("Worst LDS bank conflicts", "extra cycles", row -> row.lds);
        writeCostliest("Worst coalescing", "extra lines", row -> row.global);
        html.raw("</div>\n");
        writeLandings();
        new CodeTable(html, counts, findings, fault).write();
        html.raw("<h2 id=\"models\">Models</h2>");
        if (counts.program != null) {
            html.raw("<p><b>Bank conflicts.</b> ").text(Banks.model(counts.program.target()));
            html.raw("</p>");
        }
        html.raw("<p><b>Coalescing.</b> ").text(CacheLines.MODEL).raw("</p>");
        html.element("p", "note", "Both are counts under these models, not timings of hardware.");
        html.raw("</body></html>\n");
    }

    private void writeSummary() throws IOException {
        if (counts.program != null) {
            html.element("p", "note", counts.program.target() + ", " + number(counts.ldsBytes) + " bytes of LDS");
        }
        long executions = 0;
        long vectorExecutions = 0;
        long lanes = 0;
        for (InstructionCounts row : rows) {
            executions += row.executions;
            vectorExecutions += row.unit.isVector() ? row.executions : 0;
            lanes += row.unit.isVector() ? row.activeLanes : 0;
        }
        html.raw("<div class=\"tiles\">");
        tile("", number(executions), "wave instructions");
        tile("", number(counts.workgroups) + " / " + number(counts.waves), "workgroups / waves");
        if (vectorExecutions > 0) {
            tile("", decimal((double) lanes / vectorExecutions), "mean active lanes");
        }
        costTile(row -> row.lds, "LDS cycles, against the ideal");
        costTile(row -> row.global, "cache lines, against the ideal");
        if (!findings.isEmpty()) {
            tile("bad", number(findings.size()), findings.size() == 1 ? "finding" : "findings");
        }
        html.raw("</div>\n");
    }

    private void costTile(Function<InstructionCounts, Cost> cost, String label) throws IOException {
        Cost total = new Cost();
        for (InstructionCounts row : rows) {
            total.actual += cost.apply(row).actual;
            total.ideal += cost.apply(row).ideal;
        }
        if (total.ideal > 0) {
            tile(CodeTable.grade(total), decimal(total.ratio()) + "&times;", label);
        }
    }

    private void tile(String grade, String markup, String label) throws IOException {
        html.raw("<div><b class=\"" + grade + "\">" + markup + "</b>")
                .text(label)
                .raw("</div>");
    }

    private void writeFault(Fault stopped) throws IOException {
        html.raw("<h2 id=\"fault\">Fault</h2><div class=\"card\"><p>");
        html.element("span", "tag", stopped.kind().toString()).text(" " + stopped.reason());
        html.raw("</p><dl>");
        long lanes = stopped.lane().isPresent() ? 1L << stopped.lane().getAsInt() : 0;
        writePlace("at", new Place(stopped.pc(), stopped.codeOffset(), stopped.disassembly(), stopped.wave(), lanes));
        html.element("dt", "", "in").element("dd", "", "workgroup " + stopped.workgroup());
        html.raw("</dl></div>\n");
    }

    private void writeFinding(int index, Finding finding) throws IOException {
        html.raw("<div class=\"card\" id=\"f" + index + "\"><p>");
        html.element("span", "tag", finding.kind().toString()).text(" " + finding.reason());
        String times = finding.count() == 1 ? " once, in" : " " + number(finding.count()) + " times, first in";
        html.element("span", "note", times + " workgroup " + finding.workgroup());
        html.raw("</p><dl>");
        writePlace("at", finding.at());
        if (finding.other().isPresent()) {
            writePlace("with", finding.other().get());
        }
        html.element("dt", "", "fix").element("dd", "", finding.fix()).raw("</dl></div>\n");
    }

    private void writePlace(String label, Place place) throws IOException {
        html.element("dt", "", label).raw("<dd><code>").link(place.codeOffset());
        html.text(" " + place.disassembly()).raw("</code>");
        String lanes = place.lanes() == 0 ? "" : ", " + LaneText.named(place.lanes());
        html.element("span", "note", " wave " + place.wave() + lanes).raw("</dd>");
    }

    private void writeCostliest(String heading, String unit, Function<InstructionCounts, Cost> cost)
            throws IOException {
        List<InstructionCounts> costliest = rows.stream()
                .filter(row -> cost.apply(row).excess() > 0)
                .sorted(Comparator.comparingLong(row -> -cost.apply(row).excess()))
                .limit(MOST_COSTLY)
                .toList();
        if (costliest.isEmpty()) {
            return;
        }
        html.raw("<section>").element("h2", "", heading).raw("<table>");
        for (InstructionCounts row : costliest) {
            html.raw("<tr><td>").link(row.site.codeOffset()).raw("</td>");
            html.element("td", "text", Printer.print(row.site.instruction()));
            html.element("td", "", number(cost.apply(row).excess()) + " " + unit)
                    .raw("</tr>\n");
        }
        html.raw("</table></section>");
    }

    private void writeLandings() throws IOException {
        int count = 0;
        for (InstructionCounts row : rows) {
            if (row.landing != null && ++count <= MOST_PICTURES) {
                html.raw(count == 1 ? "<h2 id=\"landings\">Loads to LDS</h2>" : "");
                html.raw(count <= MOST_OPEN_PICTURES ? "<details open>" : "<details>");
                html.raw("<summary><code>").link(row.site.codeOffset());
                html.text(" " + Printer.print(row.site.instruction())).raw("</code></summary>");
                row.landing.draw(html);
                html.raw("</details>\n");
            }
        }
        if (count > MOST_PICTURES) {
            html.element("p", "note", (count - MOST_PICTURES) + " more are not drawn.");
        }
    }
}
