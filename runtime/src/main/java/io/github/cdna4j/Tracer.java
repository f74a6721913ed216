package io.github.cdna4j;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.internal.report.Effects;
import io.github.cdna4j.internal.report.TracedInstructions;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Writes each instruction that completes, with what it changed. Values are hexadecimal, and lanes that are equal or
 * evenly spaced are given as a formula, such as {@code v1 = 0x100 + 4*lane}. It reads global memory to show what a store
 * left there. Not thread-safe.
 */
public final class Tracer implements Observer {
    private static final int OFFSET_COLUMN = 4;
    private static final int TEXT_COLUMN = 12;
    private static final int EFFECT_COLUMN = 64;

    private final Appendable out;
    private final TracedInstructions listing = new TracedInstructions();
    private final Effects effects = new Effects();
    private final StringBuilder line = new StringBuilder();
    private boolean hasHeading;
    private Object workgroup = "";

    /** Writes to {@code out}, which the caller flushes. A failure to write is an {@link UncheckedIOException}. */
    public Tracer(Appendable out) {
        this.out = out;
    }

    @Override
    public void workgroupStarted(Workgroup started) {
        hasHeading = false;
    }

    @Override
    public void beforeInstruction(Wavefront wave, Site site) {
        effects.begin((Wave) wave, listing.at(site).usage());
    }

    @Override
    public void memoryAccess(Wavefront wave, Site site, MemoryAccess access) {
        effects.note(access);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Resident workgroups take turns.
    public void afterInstruction(Wavefront wave, Site site) {
        if (!hasHeading || workgroup != wave.workgroup()) {
            hasHeading = true;
            workgroup = wave.workgroup();
            line.append("workgroup ").append(wave.workgroup().id());
            endLine();
        }
        line.append('w').append(wave.index());
        padTo(OFFSET_COLUMN);
        String offset = Integer.toHexString(site.codeOffset());
        line.append("0x").append("0".repeat(Math.max(0, 4 - offset.length()))).append(offset);
        padTo(TEXT_COLUMN);
        line.append(listing.at(site).text());
        for (String effect : effects.describe((Wave) wave, site)) {
            padTo(EFFECT_COLUMN);
            line.append(effect);
            endLine();
        }
        if (line.length() > 0) {
            endLine();
        }
    }

    @Override
    public void barrierReleased(Workgroup released) {
        line.append("barrier released");
        endLine();
    }

    private void padTo(int column) {
        line.append(" ".repeat(Math.max(1, column - line.length())));
    }

    private void endLine() {
        try {
            out.append(line.append('\n'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            line.setLength(0);
        }
    }
}
