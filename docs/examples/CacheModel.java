import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Format;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** A cache for vector memory instructions, and a clock for each wave. Its figures are no GPU's. */
final class CacheModel implements Observer {
    static final int LINE_BYTES = 128;
    static final int ISSUE_CYCLES = 4;
    static final int HIT_CYCLES = 100;
    static final int MISS_CYCLES = 500;

    private static final class Clock {
        long now;

        /** When each access that is in flight will be complete, oldest first. */
        final Queue<Long> inFlight = new ArrayDeque<>();
    }

    private final int capacityLines;

    /** The least recently used comes first. */
    private final Set<Long> cached = new LinkedHashSet<>();

    private final Map<Wavefront, Clock> clocks = new HashMap<>();
    long hits;
    long misses;

    CacheModel(int capacityLines) {
        this.capacityLines = capacityLines;
    }

    /** Runs a workgroup, always stepping the wave whose clock is behind. Returns the cycles that it took. */
    long simulate(Workgroup workgroup) {
        workgroup.addObserver(this);
        while (true) {
            Wavefront next = workgroup.waves().stream()
                    .filter(wave -> wave.status() == WaveStatus.RUNNING)
                    .min(Comparator.comparingLong(wave -> clockOf(wave).now))
                    .orElse(null);
            if (next == null) {
                long cycles = latestClock();
                clocks.clear();
                return cycles;
            }
            StepResult result = next.step();
            if (result.outcome() == StepResult.Outcome.FAULTED) {
                throw new IllegalStateException(result.fault().orElseThrow().toString());
            }
        }
    }

    @Override
    public void memoryAccess(Wavefront wave, Site site, MemoryAccess access) {
        if (access.space() != MemoryAccess.Space.GLOBAL || site.instruction().opcode().format() == Format.SMEM) {
            return;
        }
        int latency = HIT_CYCLES;
        for (long line : linesOf(access)) {
            latency = Math.max(latency, touch(line));
        }
        clockOf(wave).inFlight.add(clockOf(wave).now + latency);
    }

    @Override
    public void waitForCounters(Wavefront wave, Site site, int vmcnt, int lgkmcnt) {
        Clock clock = clockOf(wave);
        while (clock.inFlight.size() > vmcnt) {
            clock.now = Math.max(clock.now, clock.inFlight.remove());
        }
    }

    @Override
    public void afterInstruction(Wavefront wave, Site site) {
        clockOf(wave).now += ISSUE_CYCLES;
    }

    @Override
    public void barrierReleased(Workgroup workgroup) {
        long latest = latestClock();
        clocks.values().forEach(clock -> clock.now = latest);
    }

    private static Set<Long> linesOf(MemoryAccess access) {
        Set<Long> lines = new HashSet<>();
        for (int lane = 0; lane < Wavefront.LANES; lane++) {
            if ((access.lanes() >>> lane & 1) != 0) {
                lines.add(access.address(lane) / LINE_BYTES);
                lines.add((access.address(lane) + access.bytesPerLane() - 1) / LINE_BYTES);
            }
        }
        return lines;
    }

    private int touch(long line) {
        boolean hit = cached.remove(line);
        cached.add(line);
        if (cached.size() > capacityLines) {
            cached.remove(cached.iterator().next());
        }
        hits += hit ? 1 : 0;
        misses += hit ? 0 : 1;
        return hit ? HIT_CYCLES : MISS_CYCLES;
    }

    private Clock clockOf(Wavefront wave) {
        return clocks.computeIfAbsent(wave, unused -> new Clock());
    }

    private long latestClock() {
        return clocks.values().stream().mapToLong(clock -> clock.now).max().orElse(0);
    }
}
