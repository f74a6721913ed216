package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.GangSource;
import io.github.cdna4j.core.internal.gang.LaneMask;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.core.internal.gang.Row;
import io.github.cdna4j.core.internal.gang.WaveSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@link LaneFunction} in a gang. It runs on patterns where {@link Lessons} allow, and otherwise in a wide loop. */
final class GangFunction extends GangOperation {
    final LaneFunction function;
    final GangSource[] sources;
    final Row[] results;
    final boolean hasFlag;
    final boolean takesMask;
    final Batch batch;

    private final Lessons lessons;
    private @Nullable WideTier tier;

    GangFunction(Gang gang, LaneFunction function, LaneBinding binding) {
        Signature signature = function.signature();
        this.function = function;
        this.sources = new GangSource[binding.sources().size()];
        for (int i = 0; i < sources.length; i++) {
            sources[i] = new GangSource(gang, binding.sources().get(i));
        }
        this.results = new Row[signature.result().dwords()];
        for (int i = 0; i < results.length; i++) {
            results[i] = gang.row(binding.resultRow() + i);
        }
        this.hasFlag = signature.hasFlag();
        this.takesMask = signature.sources().contains(Signature.Kind.FLAG);
        this.batch = gang.workspace.get(Batch.SLOT);
        this.lessons = new Lessons(this);
    }

    @Override
    public void execute(Gang gang) {
        LaneMask active = gang.masks.inSlots(function.active.index());
        if (active.any == 0) {
            setFlags(gang, 0, active);
            return;
        }
        boolean known = true;
        int uniform = 0;
        for (int i = 0; i < sources.length; i++) {
            known &= sources[i].look(active);
            uniform |= sources[i].pattern == Pattern.UNIFORM ? 1 << i : 0;
        }
        if (takesMask) {
            fetchMask(gang);
        }
        if (!known || !lessons.execute(gang, active, uniform)) {
            runOnLanes(gang, active, uniform);
        }
    }

    private void fetchMask(Gang gang) {
        if (function.mask.isConstant()) {
            Arrays.fill(batch.masks, function.mask.constant());
        } else {
            gang.scalars.getPairs(function.mask.index(), batch.masks);
        }
    }

    private void runOnLanes(Gang gang, LaneMask active, int uniform) {
        for (int i = 0; i < sources.length; i++) {
            if ((uniform >> i & 1) != 0) {
                batch.values[i] = sources[i].base;
            } else {
                batch.rows[i] = sources[i].read(active);
            }
        }
        loop(gang, uniform, active.lanes, active.any);
        for (GangSource source : sources) {
            source.release();
        }
        for (int i = 0; i < results.length; i++) {
            results[i].write(batch.rows[sources.length + i], active);
        }
        if (hasFlag) {
            gang.scalars.setFlags(function.flagSlot, batch.flags, active);
        }
    }

    /** Runs the loop on the batch's sources, into spare arrays that it leaves in the batch. */
    void loop(Gang gang, int uniform, long[] active, long waves) {
        WideTier current = tier;
        if (current == null || current.uniform != uniform) {
            current = WideTier.of(function, uniform);
            tier = current;
        }
        for (int i = 0; i < results.length; i++) {
            batch.rows[sources.length + i] = gang.spares.take();
        }

        batch.active = active;
        batch.mode = function.mode;
        for (long rest = waves; rest != 0; ) {
            long run = WaveSet.firstRun(rest);
            current.run(gang.waves[0], batch, WaveSet.first(run), WaveSet.end(run));
            rest ^= run;
        }
    }

    /** Writes flags, if there are any, that are the same in every active lane. */
    void setFlags(Gang gang, long flags, LaneMask active) {
        if (!hasFlag) {
            return;
        }
        if (flags == 0 || active.full == gang.schedule.active) {
            gang.scalars.setPair(function.flagSlot, flags);
        } else {
            gang.scalars.setFlags(function.flagSlot, active.lanes, active);
        }
    }
}
