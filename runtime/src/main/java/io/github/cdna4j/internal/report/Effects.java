package io.github.cdna4j.internal.report;

import static io.github.cdna4j.internal.report.LaneValues.hex;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.internal.check.Span;
import io.github.cdna4j.internal.check.Usage;
import io.github.cdna4j.isa.Operand.Register;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** What one instruction did: its destinations, any other scalar state that differs after it, and its accesses. */
public final class Effects {
    private final int[] scalarsBefore = new int[Span.FIRST_VECTOR];
    private final BitSet destinations = new BitSet();
    private final List<RecordedAccess> accesses = new ArrayList<>();
    private final long[] values = new long[Wavefront.LANES];
    private long lanes;
    private boolean sccBefore;
    private int modeBefore;

    public void begin(Wave wave, Usage usage) {
        System.arraycopy(wave.scalars, 0, scalarsBefore, 0, scalarsBefore.length);
        sccBefore = wave.scc();
        modeBefore = wave.mode;
        lanes = usage.ignoresExec() ? -1 : wave.exec();
        accesses.clear();
        destinations.clear();
        for (Span named : usage.writes()) {
            Span span = usage.resolve(named, wave);
            destinations.set(span.first(), span.end());
        }
    }

    public void note(MemoryAccess access) {
        if (access.lanes() != 0) {
            accesses.add(new RecordedAccess(access));
        }
    }

    /** One line for each effect. */
    public List<String> describe(Wave wave, Site site) {
        List<String> lines = new ArrayList<>();
        for (RecordedAccess access : accesses) {
            describe(wave, access, lines);
        }
        int end = lanes == 0 ? 0 : Math.min(destinations.length(), Span.FIRST_VECTOR + Wave.FIRST_TEMPORARY);
        for (int register = Span.FIRST_VECTOR; register < end; register++) {
            if (destinations.get(register)) {
                int[] row = wave.providedRow(register - Span.FIRST_VECTOR);
                for (int lane = 0; lane < row.length; lane++) {
                    values[lane] = Integer.toUnsignedLong(row[lane]);
                }
                lines.add(Span.name(register) + " = " + LaneValues.text(values, lanes) + unlessAll(wave, lanes));
            }
        }
        List<String> scalars = scalars(wave);
        if (wave.pc != site.nextPc()) {
            scalars.add("jumps to 0x" + Long.toHexString(wave.pc - site.pc() + site.codeOffset()));
        }
        if (!scalars.isEmpty()) {
            lines.add(String.join(", ", scalars));
        }
        return lines;
    }

    private List<String> scalars(Wave wave) {
        List<String> changes = new ArrayList<>();
        int slot = 0;
        while (slot < scalarsBefore.length) {
            boolean pair = slot == Register.VCC || slot == Register.EXEC;
            if (pair && (wrote(wave, slot) || wrote(wave, slot + 1))) {
                changes.add((slot == Register.VCC ? "vcc = " : "exec = ") + hex(wave.scalarPair(slot)));
            } else if (wrote(wave, slot)) {
                changes.add(Span.name(slot) + " = " + hex(Integer.toUnsignedLong(wave.scalars[slot])));
            }
            slot += pair ? 2 : 1;
        }
        if (wave.scc() != sccBefore) {
            changes.add(wave.scc() ? "scc = 1" : "scc = 0");
        }
        if (wave.mode != modeBefore) {
            changes.add("mode = " + hex(Integer.toUnsignedLong(wave.mode)));
        }
        return changes;
    }

    private boolean wrote(Wave wave, int slot) {
        return destinations.get(slot) || wave.scalars[slot] != scalarsBefore[slot];
    }

    private void describe(Wave wave, RecordedAccess access, List<String> lines) {
        String what = (access.kind + " b" + Byte.SIZE * access.bytes + " " + access.space).toLowerCase(Locale.ROOT);
        String where = what + "[" + unbracketed(LaneValues.text(access.addresses, access.lanes)) + "]";
        String which = access.lanes == 1 ? "" : unlessAll(wave, access.lanes);
        if (access.kind == MemoryAccess.Kind.LOAD) {
            lines.add(where + which);
            return;
        }
        List<String> dwords = new ArrayList<>();
        for (int offset = 0; offset < access.bytes; offset += Integer.BYTES) {
            for (long rest = access.lanes; rest != 0; rest &= rest - 1) {
                int lane = Long.numberOfTrailingZeros(rest);
                values[lane] = stored(wave, access, lane, offset);
            }
            dwords.add(LaneValues.text(values, access.lanes));
        }
        lines.add(where + " = " + String.join(", ", dwords) + which);
    }

    private static String unbracketed(String text) {
        return text.startsWith("[") ? text.substring(1, text.length() - 1) : text;
    }

    /** Up to a dword of what memory now holds. Outside LDS that is zero, as a read would find. */
    private static long stored(Wave wave, RecordedAccess access, int lane, int offset) {
        long address = access.addresses[lane] + offset;
        int length = Math.min(Integer.BYTES, access.bytes - offset);
        long value = 0;
        byte[] bytes = new byte[length];
        switch (access.space) {
            case GLOBAL -> wave.group.memory.read(address, bytes, 0, length);
            case SCRATCH -> bytes = wave.readScratch(lane, (int) address, length);
            case LDS -> {
                if (address >= 0 && address + length <= wave.group.ldsBytes()) {
                    bytes = wave.group.readLds((int) address, length);
                }
            }
        }
        for (int i = 0; i < length; i++) {
            value |= (bytes[i] & 0xffL) << Byte.SIZE * i;
        }
        return value;
    }

    private static String unlessAll(Wave wave, long lanes) {
        return Long.bitCount(lanes) >= wave.lanes() ? "" : " in " + LaneText.named(lanes);
    }
}
