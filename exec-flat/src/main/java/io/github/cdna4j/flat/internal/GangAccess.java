package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import com.google.common.primitives.Ints;
import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.GangSource;
import io.github.cdna4j.core.internal.gang.LaneMask;
import io.github.cdna4j.core.internal.gang.NamedRegisters;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.core.internal.gang.Row;
import io.github.cdna4j.core.internal.gang.WaveByWave;
import io.github.cdna4j.core.internal.gang.WaveSet;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Role;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link MemoryOperation} in a gang. It cuts the active lanes into {@link Span}s that are as long as can be. A wave
 * that no span serves, as when it faults, runs the operation by itself.
 */
public final class GangAccess extends GangOperation {
    private final Addressing addressing;
    private final Transfer transfer;
    private final WaveByWave alone;
    private final GlobalSpace global = new GlobalSpace();
    private final GangStorage storage;
    private final Span span;
    private final int[] slots;
    private final GangSource offsets;
    private final @Nullable GangSource highs;
    private final Row[] inputs;
    private final Row[] outputs;

    /** The high dwords of the addresses, while the operation runs, unless they are known to be all the same. */
    private int @Nullable [] high;

    GangAccess(Gang gang, Addressing addressing, Transfer transfer, Instruction instruction, WaveByWave alone) {
        this.addressing = addressing;
        this.transfer = transfer;
        this.alone = alone;
        this.storage = GangStorage.of(gang);
        this.span = storage.span;
        this.slots = addressing.readsM0()
                ? new int[] {Register.M0}
                : NamedRegisters.slots(instruction, List.of(Role.SBASE, Role.SOFFSET));
        LaneSource offsetSource = addressing.offsetRow == Access.NO_ROW
                ? LaneSource.constant(Arrays.copyOf(addressing.fixedOffsets.deltas, LANES))
                : LaneSource.row(addressing.offsetRow);
        this.offsets = new GangSource(gang, offsetSource);
        this.highs =
                addressing.highRow == Access.NO_ROW ? null : new GangSource(gang, LaneSource.row(addressing.highRow));
        this.inputs = rows(gang, transfer.inputs);
        this.outputs = rows(gang, transfer.outputs);
    }

    private static Row[] rows(Gang gang, int[] numbers) {
        Row[] rows = new Row[numbers.length];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = gang.row(numbers[i]);
        }
        return rows;
    }

    @Override
    public void execute(Gang gang) {
        long left = attempt(gang);
        if (left != 0) {
            alone.execute(gang, left);
        }
    }

    /** Makes the access for the waves that spans serve. Returns the others, which are unchanged. */
    public long attempt(Gang gang) {
        LaneMask exec = gang.masks.exec();
        if (exec.any == 0) {
            return 0;
        }
        fetchData(gang, exec);
        fetchAddresses(exec);
        // A load may as well fill the lanes that are not active, where their addresses follow the pattern.
        long whole = span.pattern != null && high == null && !transfer.writes() ? exec.any : exec.full;
        long rest = exec.any & ~whole | tryWholeWaves(gang, whole);
        long left = rest == 0 ? 0 : rest & exec.full | tryPartialWaves(gang, exec, rest & ~exec.full);
        if (outputs.length != 0) {
            LaneMask done = gang.masks.within(exec, ~left);
            for (int i = 0; i < outputs.length; i++) {
                outputs[i].write(storage.rows[transfer.outputs[i]], done);
            }
        }
        return left;
    }

    private void fetchData(Gang gang, LaneMask exec) {
        int[][] rows = storage.rows;
        for (int i = 0; i < inputs.length; i++) {
            rows[transfer.inputs[i]] = inputs[i].read(exec);
        }
        for (int number : transfer.outputs) {
            int[] result = gang.spares.take();
            if (inputs.length != 0 && Ints.contains(transfer.inputs, number)) {
                System.arraycopy(rows[number], 0, result, 0, result.length);
            }
            rows[number] = result;
        }
    }

    private void fetchAddresses(LaneMask exec) {
        offsets.look(exec);
        Pattern pattern = offsets.pattern;
        span.of(span.wave, storage.rows, pattern == null ? offsets.read(exec) : pattern.deltas, 0, 0);
        if (pattern != null) {
            span.follow(offsets.base, pattern);
        }
        if (highs != null) {
            highs.look(exec);
            high = highs.pattern == Pattern.UNIFORM ? null : highs.read(exec);
            span.high = highs.base;
        }
    }

    /** Returns the waves that failed. */
    private long tryWholeWaves(Gang gang, long waves) {
        if (waves == 0 || span.pattern != null && high == null && addressing.tryWaves(gang, waves, transfer, span)) {
            return 0;
        }
        long failed = 0;
        for (long rest = waves; rest != 0; ) {
            long together = together(gang, WaveSet.firstRun(rest), WaveSet.first(rest) * LANES);
            failed |= tryLanes(WaveSet.first(together) * LANES, WaveSet.end(together) * LANES) ? 0 : together;
            rest ^= together;
        }
        return failed;
    }

    private long tryPartialWaves(Gang gang, LaneMask exec, long waves) {
        long failed = 0;
        for (long rest = waves; rest != 0; ) {
            int first = WaveSet.first(rest) * LANES;
            long lanes = exec.lanes[WaveSet.first(rest)];
            boolean isRange = Rows.isRange(lanes);
            long together = together(gang, isRange ? Long.lowestOneBit(rest) : rest, first + Rows.first(lanes));
            boolean done = isRange
                    ? tryLanes(first + Rows.first(lanes), first + Rows.end(lanes))
                    : tryPacked(gang, exec, together);
            failed |= done ? 0 : together;
            rest ^= together;
        }
        return failed;
    }

    /** The first of some waves, with the next ones that may share its span. Readies the span from one of its lanes. */
    private long together(Gang gang, long waves, int lane) {
        int first = WaveSet.first(waves);
        span.wave = gang.waves[first];
        if (high != null) {
            span.high = high[lane];
        }
        long inScope = switch (addressing.scope(span.high)) {
            case WAVE -> 1L << first;
            case WORKGROUP -> gang.workgroupOf(first);
            case DEVICE -> -1L;
        };
        return gang.expose(slots, waves & inScope);
    }

    private boolean tryLanes(int from, int to) {
        span.from = from;
        span.to = to;
        return (high == null || Rows.steps(span.wave, high, from, to, 0)) && addressing.trySpan(global, transfer, span);
    }

    private boolean tryPacked(Gang gang, LaneMask exec, long waves) {
        int[] lanes = gang.spares.take();
        int[] packedOffsets = gang.spares.take();
        int count = list(exec, waves, lanes);
        boolean done = false;
        if (high == null || allHold(high, lanes, count, span.high)) {
            pack(span.offsets, lanes, count, packedOffsets);
            Span packed = storage.packedSpan.of(span.wave, storage.packedRows, packedOffsets, 0, count);
            packed.base = span.base;
            packed.high = span.high;
            packed.laneNumbers = lanes;
            done = tryPacked(gang, packed, lanes);
        }
        gang.spares.give(packedOffsets);
        gang.spares.give(lanes);
        return done;
    }

    private boolean tryPacked(Gang gang, Span packed, int[] lanes) {
        for (int number : transfer.operands) {
            packed.rows[number] = gang.spares.take();
        }
        for (int number : transfer.inputs) {
            pack(span.rows[number], lanes, packed.to, packed.rows[number]);
        }
        boolean done = addressing.trySpan(global, transfer, packed);
        for (int i = 0; done && i < outputs.length; i++) {
            unpack(packed.rows[transfer.outputs[i]], lanes, packed.to, span.rows[transfer.outputs[i]]);
        }
        for (int number : transfer.operands) {
            gang.spares.give(packed.rows[number]);
        }
        return done;
    }

    /** Lists the active lanes of some waves, and returns how many there are. */
    private static int list(LaneMask exec, long waves, int[] lanes) {
        int count = 0;
        for (long rest = waves; rest != 0; rest &= rest - 1) {
            int first = WaveSet.first(rest) * LANES;
            long bits = exec.lanes[WaveSet.first(rest)];
            for (int end = count + Long.bitCount(bits); count < end; count++, bits &= bits - 1) {
                lanes[count] = first + Rows.first(bits);
            }
        }
        return count;
    }

    private static boolean allHold(int[] row, int[] lanes, int count, int value) {
        int differences = 0;
        for (int i = 0; i < count; i++) {
            differences |= row[lanes[i]] ^ value;
        }
        return differences == 0;
    }

    private static void pack(int[] row, int[] lanes, int count, int[] packed) {
        for (int i = 0; i < count; i++) {
            packed[i] = row[lanes[i]];
        }
    }

    private static void unpack(int[] packed, int[] lanes, int count, int[] row) {
        for (int i = 0; i < count; i++) {
            row[lanes[i]] = packed[i];
        }
    }
}
