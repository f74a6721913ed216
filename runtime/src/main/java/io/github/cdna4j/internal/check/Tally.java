package io.github.cdna4j.internal.check;

import io.github.cdna4j.Finding;
import io.github.cdna4j.Finding.Kind;
import io.github.cdna4j.Finding.Place;
import io.github.cdna4j.core.WorkgroupId;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Wave;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One observer's findings: for each kind and instruction, a count and the first case in the lowest workgroup. */
final class Tally {
    private static final int KINDS = Kind.values().length;

    private static final class Entry {
        final Kind kind;
        long count;
        long lastInstruction = -1;
        WorkgroupId workgroup;

        @Nullable
        Finding example;

        Entry(Kind kind, WorkgroupId workgroup) {
            this.kind = kind;
            this.workgroup = workgroup;
        }
    }

    /** Numbers the instructions executed, so that one with two addresses counts once. */
    long instruction;

    private @Nullable Entry[] entries = new Entry[0];
    private @Nullable Entry counted;

    /** Counts a case. If it returns true, the caller must {@link #describe} the case. */
    boolean count(Kind kind, Usage usage, Wave wave) {
        int index = usage.id * KINDS + kind.ordinal();
        if (index >= entries.length) {
            entries = Arrays.copyOf(entries, 2 * index + 1);
        }
        Group group = wave.group;
        Entry entry = entries[index];
        if (entry == null) {
            entry = new Entry(kind, group.id());
            entries[index] = entry;
        }
        if (entry.lastInstruction != instruction) {
            entry.lastInstruction = instruction;
            entry.count++;
        }
        if (entry.example != null && !precedes(group.id(), entry.workgroup)) {
            return false;
        }
        entry.workgroup = group.id();
        counted = entry;
        return true;
    }

    void describe(String reason, Place at, @Nullable Place other, String fix) {
        Entry entry = Objects.requireNonNull(counted);
        entry.example = new Finding(entry.kind, reason, entry.workgroup, at, Optional.ofNullable(other), 1, fix);
    }

    /** The findings of several tallies together, in no order. */
    static List<Finding> merge(List<Tally> tallies) {
        int length = 0;
        for (Tally tally : tallies) {
            length = Math.max(length, tally.entries.length);
        }
        List<Finding> findings = new ArrayList<>();
        for (int index = 0; index < length; index++) {
            long count = 0;
            Finding first = null;
            for (Tally tally : tallies) {
                Entry entry = index < tally.entries.length ? tally.entries[index] : null;
                if (entry != null) {
                    count += entry.count;
                    first = first == null || precedes(entry.workgroup, first.workgroup()) ? entry.example : first;
                }
            }
            if (first != null) {
                findings.add(new Finding(
                        first.kind(),
                        first.reason(),
                        first.workgroup(),
                        first.at(),
                        first.other(),
                        count,
                        first.fix()));
            }
        }
        return findings;
    }

    private static boolean precedes(WorkgroupId a, WorkgroupId b) {
        return a.z() != b.z() ? a.z() < b.z() : a.y() != b.y() ? a.y() < b.y() : a.x() < b.x();
    }
}
