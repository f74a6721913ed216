package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Snapshot;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of everything that decides what a workgroup does next. */
final class GroupSnapshot implements Snapshot {
    private final Group group;
    private final int[] lds;
    private final List<Snapshot> parts = new ArrayList<>();

    GroupSnapshot(Group group) {
        this.group = group;
        this.lds = group.lds.words.clone();
        parts.add(group.memory.save());
        parts.add(group.saveSchedule());
        parts.add(group.stepper().lifecycle.save());
        parts.add(group.stepper().stops.save());
        for (Wave wave : group.waves) {
            parts.add(new WaveSnapshot(wave));
        }
    }

    @Override
    public void restore() {
        System.arraycopy(lds, 0, group.lds.words, 0, lds.length);
        parts.forEach(Snapshot::restore);
    }

    private static final class WaveSnapshot implements Snapshot {
        private final Wave wave;
        private final int[] scalars;
        private final int[] @Nullable [] rows = new int[Wave.FIRST_TEMPORARY][];
        private final int[] scratch;
        private final long pc;
        private final int mode;
        private final long retired;
        private final WaveStatus status;
        private final @Nullable Fault fault;

        WaveSnapshot(Wave wave) {
            this.wave = wave;
            this.scalars = wave.scalars.clone();
            this.scratch = wave.scratch.copyOfUsed();
            this.pc = wave.pc;
            this.mode = wave.mode;
            this.retired = wave.retired;
            this.status = wave.status;
            this.fault = wave.fault;
            for (int row = 0; row < rows.length; row++) {
                rows[row] = wave.isProvided(row) ? wave.providedRow(row).clone() : null;
            }
        }

        @Override
        public void restore() {
            wave.reset(pc, mode, 0);
            wave.retired = retired;
            wave.status = status;
            wave.fault = fault;
            System.arraycopy(scalars, 0, wave.scalars, 0, scalars.length);
            System.arraycopy(scratch, 0, wave.scratch.words(scratch.length / Wavefront.LANES), 0, scratch.length);
            for (int row = 0; row < rows.length; row++) {
                if (rows[row] != null) {
                    System.arraycopy(rows[row], 0, wave.providedRow(row), 0, Wavefront.LANES);
                }
            }
        }
    }
}
