package io.github.cdna4j.internal.report;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.internal.check.Usage;
import java.util.HashMap;
import java.util.Map;

/** The text and the registers of each instruction in a trace, worked out once. */
public final class TracedInstructions {
    public record Entry(Site site, String text, Usage usage) {}

    private final Map<Integer, Entry> byOffset = new HashMap<>();

    @SuppressWarnings("ReferenceEquality") // An equal site only costs the work again.
    public Entry at(Site site) {
        Entry entry = byOffset.get(site.codeOffset());
        if (entry == null || entry.site != site) {
            entry = new Entry(site, Printer.print(site.instruction()), new Usage(site, 0));
            byOffset.put(site.codeOffset(), entry);
        }
        return entry;
    }
}
