package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.core.internal.gang.WaveSet;
import org.jspecify.annotations.Nullable;

/** The lanes' private memory, which is interleaved by dword. */
final class ScratchSpace extends AddressSpace {
    static final ScratchSpace INSTANCE = new ScratchSpace();

    /** The distance between two consecutive dwords of a lane. */
    private static final int ROW_BYTES = LANES * Integer.BYTES;

    private ScratchSpace() {}

    /** Where a lane's private byte lies in the wave's storage. */
    private static int place(int address, int lane) {
        return (address >> 2) * ROW_BYTES + lane * Integer.BYTES + (address & 3);
    }

    /** The dword of the wave's storage at an aligned private address, for a lane of any wave. */
    static int index(int address, int lane) {
        return address * (LANES / Integer.BYTES) + (lane & LANES - 1);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    boolean tryRange(Wave wave, Plan plan, Access access, Transfer transfer, int[][] rows, int from, int to) {
        Span span = plan.span.of(wave, rows, access.offsets(rows), from, to);
        span.laneNumbers = rows == wave.rows ? null : plan.packing.laneNumbers(access.lanes);
        return trySpan(access.bias, transfer, span);
    }

    /** The fast path, for lanes of one wave at their offsets plus a bias. */
    static boolean trySpan(int bias, Transfer transfer, Span span) {
        int address = span.base + bias;
        if (span.pattern != Pattern.UNIFORM || span.laneNumbers != null || !isSpill(span.wave, address, transfer)) {
            return tryScattered(address, transfer, span);
        }
        spill(span.wave, address, transfer, span.rows, span.from, span.to);
        return true;
    }

    private static boolean tryScattered(int bias, Transfer transfer, Span span) {
        Wave wave = span.wave;
        int bytes = transfer.bytes;
        int most = wave.scratch.bytesPerLane() - bytes;
        if (most < 0 || (transfer.isAtomic() && bytes > Integer.BYTES)) {
            return false;
        }
        int bits = Rows.survey(wave, span.offsets, span.from, span.to, bias, most);
        if (bits < 0 || (bits & Math.min(bytes, Integer.BYTES) - 1) != 0) {
            return false;
        }
        int[] words = wave.scratch.words(Math.min(bits, most) + bytes + 3 >> 2);
        if (bytes == Integer.BYTES && span.laneNumbers == null && transfer.interleaved(words, bias, span)) {
            return true;
        }
        int[] places = span.places();
        for (int i = span.from; i < span.to; i++) {
            places[i] = place(span.offsets[i] + bias, (span.laneNumbers == null ? i : span.laneNumbers[i]) & LANES - 1);
        }
        for (int at = 0; at < bytes; at += Integer.BYTES) {
            part(transfer, at).aligned(wave, words, places, place(at, 0), span.rows, span.from, span.to);
        }
        return true;
    }

    /** The same for whole waves, where all lanes spill to one address. */
    static boolean tryWaves(Gang gang, long waves, int bias, Transfer transfer, Span span) {
        int address = span.base + bias;
        if (span.pattern != Pattern.UNIFORM || !isSpill(gang.waves[0], address, transfer)) {
            return false;
        }
        for (long rest = waves; rest != 0; rest &= rest - 1) {
            int first = WaveSet.first(rest) * LANES;
            spill(gang.waves[WaveSet.first(rest)], address, transfer, span.rows, first, first + LANES);
        }
        return true;
    }

    /** Whether lanes at one address move whole dwords, so that each is a copy of a row. */
    private static boolean isSpill(Wave wave, int address, Transfer transfer) {
        return address >= 0
                && ((address | transfer.bytes) & 3) == 0
                && address <= wave.scratch.bytesPerLane() - transfer.bytes
                && !transfer.isAtomic();
    }

    private static void spill(Wave wave, int address, Transfer transfer, int[][] rows, int from, int to) {
        int[] words = wave.scratch.words(address + transfer.bytes >> 2);
        int[] numbers = transfer.operands;
        for (int dword = 0; dword < numbers.length; dword++) {
            int index = index(address + dword * Integer.BYTES, from);
            if (transfer.writes()) {
                System.arraycopy(rows[numbers[dword]], from, words, index, to - from);
            } else {
                System.arraycopy(words, index, rows[numbers[dword]], from, to - from);
            }
        }
    }

    private static Transfer part(Transfer transfer, int at) {
        return transfer.bytes <= Integer.BYTES ? transfer : transfer.dword(at >> 2);
    }

    @Override
    void performLane(Wave wave, long address, Transfer transfer, int[][] rows, int lane) {
        Staging staging = Staging.of(wave);
        int first = (int) address;
        int[] words = wave.scratch.words(first + transfer.bytes + 3 >> 2);
        for (int i = 0; i < transfer.bytes; i++) {
            staging.bytes[i] = (byte) Words.read(words, place(first + i, lane), 1);
        }
        staging.transfer(transfer, rows, lane);
        for (int i = 0; transfer.writes() && i < transfer.bytes; i++) {
            Words.write(words, place(first + i, lane), 1, staging.bytes[i]);
        }
    }

    @Override
    @Nullable
    String problem(Wave wave, long address, int bytes) {
        int size = wave.scratch.bytesPerLane();
        if (address < 0) {
            return "it lies before the start of the stack";
        }
        return address + bytes <= size ? null : "the stack overflowed its " + size + " bytes for each lane";
    }

    @Override
    String label(long address) {
        return "scratch address " + address;
    }
}
