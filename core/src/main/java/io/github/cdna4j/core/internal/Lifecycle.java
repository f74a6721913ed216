package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Snapshot;
import io.github.cdna4j.core.WaveStatus;
import java.util.BitSet;
import java.util.Map;

/** The start and the end of a workgroup whose code and entry state come from the host. */
final class Lifecycle {
    private final Group group;
    private final BitSet hostWrites = new BitSet();
    private Map<String, Integer> labels = Map.of();

    /** Whether the host loaded the code, which then needs no {@code s_endpgm}. */
    private boolean bare;

    /** Whether observers have yet to hear of the start. That waits for the first step, as the host sets state first. */
    private boolean pending;

    Lifecycle(Group group) {
        this.group = group;
    }

    Map<String, Integer> labels() {
        return labels;
    }

    void load(Program program, Map<String, Integer> newLabels) {
        group.setProgram(program);
        labels = newLabels;
        bare = true;
        pending = true;
        for (Wave wave : group.waves) {
            wave.status = WaveStatus.RUNNING;
            wave.setPc(program.base());
        }
    }

    void start() {
        if (pending) {
            pending = false;
            group.start();
            if (group.observer != null) {
                replayHostWrites(group.observer);
            }
        }
    }

    /** Ends a wave that has run past the last instruction of bare code. */
    void endIfPastCode(Wave wave) {
        Program program = group.program();
        if (bare
                && wave.pc == program.base() + (long) Integer.BYTES * program.dwords()
                && wave.status != WaveStatus.AT_BARRIER) {
            wave.status = WaveStatus.ENDED;
            wave.fault = null;
        }
    }

    void addObserver(Observer observer) {
        group.observer = Observers.with(group.observer, observer);
        if (!pending) {
            observer.workgroupStarted(group);
            replayHostWrites(observer);
        }
    }

    void hostWroteLds(int offset, int length) {
        hostWrites.set(offset, offset + length);
        if (!pending && group.observer != null) {
            group.observer.hostWroteLds(group, offset, length);
        }
    }

    private void replayHostWrites(Observer observer) {
        int from = hostWrites.nextSetBit(0);
        while (from >= 0) {
            int to = hostWrites.nextClearBit(from);
            observer.hostWroteLds(group, from, to - from);
            from = hostWrites.nextSetBit(to);
        }
    }

    Snapshot save() {
        Program program = group.program();
        Map<String, Integer> savedLabels = labels;
        BitSet savedWrites = (BitSet) hostWrites.clone();
        boolean wasBare = bare;
        boolean wasPending = pending;
        return () -> {
            group.setProgram(program);
            labels = savedLabels;
            hostWrites.clear();
            hostWrites.or(savedWrites);
            bare = wasBare;
            pending = wasPending;
        };
    }
}
