package io.github.cdna4j.cli;

import com.google.gson.stream.JsonWriter;
import io.github.cdna4j.Finding;
import io.github.cdna4j.RunResult;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.WorkgroupId;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run did, for people and as JSON.
 *
 * @param result that of the last dispatch
 * @param seconds the time of each dispatch
 */
record Report(
        String kernel,
        Target target,
        RunResult result,
        List<Double> seconds,
        @Nullable Fault fault) {
    private static final int SCHEMA_VERSION = 1;
    private static final int MOST_FINDINGS_TOLD = 20;

    boolean isClean() {
        return fault == null && result.findings().isEmpty();
    }

    void tellProblems(Console console) {
        List<Finding> findings = result.findings();
        for (Finding finding : findings.subList(0, Math.min(findings.size(), MOST_FINDINGS_TOLD))) {
            console.tell(finding.toString());
        }
        if (findings.size() > MOST_FINDINGS_TOLD) {
            console.tell(findings.size() - MOST_FINDINGS_TOLD + " more findings; --report and --html list all");
        }
        if (fault != null) {
            console.tell(fault.toString());
        }
    }

    String summary() {
        List<Finding> findings = result.findings();
        List<String> approximate = approximateMnemonics();
        return kernel + " on " + target + ": " + result.instructions() + " wave instructions"
                + (findings.isEmpty() ? "" : "; findings: " + findings.size())
                + (approximate.isEmpty() ? "" : "; approximate: " + String.join(", ", approximate));
    }

    private List<String> approximateMnemonics() {
        List<String> mnemonics = new ArrayList<>();
        for (Opcode opcode : result.approximateOpcodes()) {
            mnemonics.add(opcode.mnemonic());
        }
        return mnemonics;
    }

    void writeJson(Writer out) throws IOException {
        JsonWriter json = new JsonWriter(out);
        json.setIndent("  ");
        json.beginObject();
        json.name("schema").value(SCHEMA_VERSION);
        json.name("kernel").value(kernel);
        json.name("target").value(target.toString());
        json.name("instructions").value(result.instructions());
        json.name("seconds").beginArray();
        for (double time : seconds) {
            json.value(time);
        }
        json.endArray();
        json.name("approximate").beginArray();
        for (String mnemonic : approximateMnemonics()) {
            json.value(mnemonic);
        }
        json.endArray();
        write(json.name("fault"), fault);
        json.name("findings").beginArray();
        for (Finding finding : result.findings()) {
            write(json, finding);
        }
        json.endArray().endObject();
        out.write('\n');
        out.flush();
    }

    private static void write(JsonWriter json, @Nullable Fault fault) throws IOException {
        if (fault == null) {
            json.nullValue();
            return;
        }
        json.beginObject();
        json.name("kind").value(fault.kind().toString());
        json.name("reason").value(fault.reason());
        write(json, fault.workgroup());
        writeSite(json, fault.wave(), fault.pc(), fault.codeOffset(), fault.disassembly());
        json.name("lane")
                .value(fault.lane().isPresent() ? Integer.valueOf(fault.lane().getAsInt()) : null);
        json.name("address")
                .value(fault.address().isPresent() ? hex(fault.address().getAsLong()) : null);
        json.endObject();
    }

    private static void write(JsonWriter json, Finding finding) throws IOException {
        json.beginObject();
        json.name("kind").value(finding.kind().toString());
        json.name("reason").value(finding.reason());
        json.name("fix").value(finding.fix());
        json.name("count").value(finding.count());
        write(json, finding.workgroup());
        write(json.name("at"), finding.at());
        write(json.name("other"), finding.other().orElse(null));
        json.endObject();
    }

    private static void write(JsonWriter json, Finding.@Nullable Place place) throws IOException {
        if (place == null) {
            json.nullValue();
            return;
        }
        json.beginObject();
        writeSite(json, place.wave(), place.pc(), place.codeOffset(), place.disassembly());
        json.name("lanes").value(hex(place.lanes()));
        json.endObject();
    }

    private static void write(JsonWriter json, WorkgroupId id) throws IOException {
        json.name("workgroup")
                .beginArray()
                .value(id.x())
                .value(id.y())
                .value(id.z())
                .endArray();
    }

    private static void writeSite(JsonWriter json, int wave, long pc, long codeOffset, String disassembly)
            throws IOException {
        json.name("wave").value(wave);
        json.name("pc").value(hex(pc));
        json.name("codeOffset").value(codeOffset);
        json.name("disassembly").value(disassembly);
    }

    /** A text, because many readers of JSON hold only 53 bits of a number. */
    private static String hex(long bits) {
        return "0x" + Long.toHexString(bits);
    }
}
