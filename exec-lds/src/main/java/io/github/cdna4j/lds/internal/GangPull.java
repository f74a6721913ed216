package io.github.cdna4j.lds.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.GangSource;
import io.github.cdna4j.core.internal.gang.LaneMask;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.core.internal.gang.Row;
import io.github.cdna4j.core.internal.gang.WaveSet;
import io.github.cdna4j.flat.internal.Shuffle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A backward permute in a gang: each lane receives from the lane of its wave that its address names. */
final class GangPull extends GangOperation {
    /** Enough for a loop that halves the distance between lanes. */
    private static final int KEPT = 8;

    private final GangSource addresses;
    private final int offset;
    private final Row data;
    private final Row result;
    private final List<Known> known = new ArrayList<>();

    /** What addresses of one pattern and base come to. */
    private record Known(Pattern pattern, int bias, Shuffle shuffle) {}

    GangPull(Gang gang, LaneSource addresses, int offset, int dataRow, int resultRow) {
        this.addresses = new GangSource(gang, addresses);
        this.offset = offset;
        this.data = gang.row(dataRow);
        this.result = gang.row(resultRow);
    }

    @Override
    public void execute(Gang gang) {
        LaneMask exec = gang.masks.exec();
        int[] supplied = data.read(exec);
        addresses.look(exec);
        Pattern pattern = addresses.pattern;
        int[] places = pattern == null ? addresses.read(exec) : pattern.deltas;
        int bias = offset + (pattern == null ? 0 : addresses.base);
        int[] received = gang.spares.take();
        Shuffle shuffle = pattern == null ? null : shuffleOf(gang, pattern, bias);
        if (shuffle != null) {
            shuffle.apply(gang, exec.any, supplied, received);
        }
        for (long rest = shuffle == null ? exec.any : exec.any & ~exec.full; rest != 0; rest &= rest - 1) {
            int first = WaveSet.first(rest) * LANES;
            long active = exec.lanes[WaveSet.first(rest)];
            if (shuffle == null) {
                pull(supplied, places, bias, received, first);
            }
            for (int lane = first; active != -1L && lane < first + LANES; lane++) {
                received[lane] &= -(int) (active >>> Permutes.laneAt(places[lane] + bias) & 1);
            }
        }
        result.write(received, exec);
    }

    private @Nullable Shuffle shuffleOf(Gang gang, Pattern pattern, int bias) {
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).pattern == pattern && known.get(i).bias == bias) {
                return known.get(i).shuffle;
            }
        }
        if (known.size() == KEPT) {
            return null;
        }
        int[] sources = new int[gang.lanes()];
        for (int lane = 0; lane < sources.length; lane++) {
            sources[lane] = ((lane & -LANES) + Permutes.laneAt(pattern.deltas[lane] + bias)) * Integer.BYTES;
        }
        known.add(new Known(pattern, bias, new Shuffle(gang, sources)));
        return known.getLast().shuffle;
    }

    private static void pull(int[] supplied, int[] places, int bias, int[] received, int first) {
        for (int lane = first; lane < first + LANES; lane++) {
            received[lane] = supplied[first + Permutes.laneAt(places[lane] + bias)];
        }
    }
}
