package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.Snapshot;
import io.github.cdna4j.core.Watchpoint;
import io.github.cdna4j.core.Wavefront;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A workgroup's breakpoints and watchpoints. It observes the workgroup only while there is a watchpoint. */
final class Stops implements Observer {
    private final Group group;

    /** By dword of the code. */
    private final BitSet breakpoints = new BitSet();

    /** For each wave, its count of instructions when it last stopped at a breakpoint: it may pass that one. */
    private final long[] stoppedAt;

    private final List<Watchpoint> watchpoints = new ArrayList<>();
    private Watchpoint.@Nullable Hit hit;

    Stops(Group group) {
        this.group = group;
        this.stoppedAt = new long[group.waves.length];
        clearBreakpoints();
    }

    boolean isEmpty() {
        return breakpoints.isEmpty() && watchpoints.isEmpty();
    }

    void addBreakpoint(long pc) {
        int index = indexOf(pc);
        if (index < 0) {
            throw new IllegalArgumentException("no instruction lies at 0x" + Long.toHexString(pc) + ": the code is "
                    + Integer.BYTES * group.program().dwords() + " bytes at 0x"
                    + Long.toHexString(group.codeAddress()));
        }
        breakpoints.set(index);
    }

    void removeBreakpoint(long pc) {
        if (indexOf(pc) >= 0) {
            breakpoints.clear(indexOf(pc));
        }
    }

    void clearBreakpoints() {
        breakpoints.clear();
        Arrays.fill(stoppedAt, -1);
    }

    private int indexOf(long pc) {
        long index = Long.rotateRight(pc - group.codeAddress(), 2);
        return index >= 0 && index < group.program().dwords() ? (int) index : -1;
    }

    /** Whether the wave has newly arrived at a breakpoint. */
    boolean breaks(Wave wave) {
        int index = breakpoints.isEmpty() ? -1 : indexOf(wave.pc);
        if (index < 0 || !breakpoints.get(index) || stoppedAt[wave.index()] == wave.retired) {
            return false;
        }
        stoppedAt[wave.index()] = wave.retired;
        return true;
    }

    void addWatchpoint(Watchpoint watchpoint) {
        if (watchpoints.isEmpty()) {
            group.observer = Observers.with(group.observer, this);
        }
        watchpoints.add(watchpoint);
    }

    void removeWatchpoint(Watchpoint watchpoint) {
        if (watchpoints.remove(watchpoint) && watchpoints.isEmpty()) {
            group.removeObserver(this);
        }
    }

    boolean hasHit() {
        return hit != null;
    }

    Optional<Watchpoint.Hit> takeHit() {
        Optional<Watchpoint.Hit> taken = Optional.ofNullable(hit);
        hit = null;
        return taken;
    }

    @Override
    public void memoryAccess(Wavefront wave, Site site, MemoryAccess access) {
        for (Watchpoint watched : watchpoints) {
            if (watched.space() != access.space() || watched.writesOnly() && access.kind() == MemoryAccess.Kind.LOAD) {
                continue;
            }
            for (long lanes = access.lanes(); lanes != 0 && hit == null; lanes &= lanes - 1) {
                int lane = Long.numberOfTrailingZeros(lanes);
                long offset = access.address(lane) - watched.address();
                if (offset > -access.bytesPerLane() && offset < watched.length()) {
                    hit = new Watchpoint.Hit(watched, site, access.kind(), lane, access.address(lane));
                }
            }
        }
    }

    Snapshot save() {
        long[] saved = stoppedAt.clone();
        return () -> System.arraycopy(saved, 0, stoppedAt, 0, saved.length);
    }
}
