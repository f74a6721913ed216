package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.core.internal.gang.WaveSet;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The workgroup's LDS. A lane whose bytes are not all in the allocation reads zero and writes nothing. */
final class LdsSpace extends AddressSpace {
    static final LdsSpace INSTANCE = new LdsSpace();

    private LdsSpace() {}

    /** The fast path, for lanes at their offsets plus a bias. It fails only for a misaligned atomic. */
    static boolean trySpan(int bias, Transfer transfer, Span span) {
        int[] words = span.wave.group.lds.words;
        int base = span.base + bias;
        Pattern pattern = span.pattern;
        if (pattern != null
                && span.liesWithin(pattern, base, words.length * Integer.BYTES - transfer.bytes)
                && ((base | pattern.bits) & transfer.requiredZeros()) == 0) {
            transfer.follow(words, pattern, base, span);
            return true;
        }
        return tryRange(span.wave, span.offsets, base, transfer, span.rows, span.from, span.to);
    }

    /** The same for whole waves of any workgroups, if all lanes of the span's pattern lie within LDS. */
    static boolean tryWaves(Gang gang, long waves, int bias, Transfer transfer, Span span) {
        Pattern pattern = Objects.requireNonNull(span.pattern);
        int base = span.base + bias;
        if ((long) base + pattern.least < 0
                || (long) base + pattern.most > gang.groups[0].lds.words.length * Integer.BYTES - transfer.bytes
                || ((base | pattern.bits) & transfer.requiredZeros()) != 0) {
            return false;
        }
        span.wave = gang.waves[0];
        long members = WaveSet.range(0, gang.wavesPerGroup);
        for (Group group : gang.groups) {
            for (long rest = waves & members, run; rest != 0; rest ^= run) {
                run = WaveSet.firstRun(rest);
                span.from = WaveSet.first(run) * LANES;
                span.to = WaveSet.end(run) * LANES;
                transfer.follow(group.lds.words, pattern, base, span);
            }
            members <<= gang.wavesPerGroup;
        }
        return true;
    }

    @Override
    boolean tryRange(Wave wave, Plan plan, Access access, Transfer transfer, int[][] rows, int from, int to) {
        return tryRange(wave, access.offsets(rows), access.bias, transfer, rows, from, to);
    }

    private static boolean tryRange(
            Wave wave, int[] offsets, int bias, Transfer transfer, int[][] rows, int from, int to) {
        if (transfer.isAtomic()
                && (Rows.survey(wave, offsets, from, to, bias, Integer.MAX_VALUE) & transfer.requiredZeros()) != 0) {
            return false;
        }
        int[] words = wave.group.lds.words;
        for (int lane = from; lane < to; lane++) {
            lane = transfer.move(wave, words, offsets, bias, rows, lane, to);
            if (lane < to) {
                performOutside(wave, transfer, rows, lane);
            }
        }
        return true;
    }

    @Override
    void performLane(Wave wave, long address, Transfer transfer, int[][] rows, int lane) {
        if (transfer.anyAlignment(wave.group.lds.words, Rows.ZEROS, (int) address, rows, lane, lane + 1) == lane) {
            performOutside(wave, transfer, rows, lane);
        }
    }

    private static void performOutside(Wave wave, Transfer transfer, int[][] rows, int lane) {
        if (transfer.outputs.length != 0) {
            Staging staging = Staging.of(wave);
            Arrays.fill(staging.bytes, (byte) 0);
            staging.transfer(transfer, rows, lane);
        }
    }

    @Override
    @Nullable
    String problem(Wave wave, long address, int bytes) {
        return null;
    }

    @Override
    String label(long address) {
        return "LDS address " + address;
    }
}
