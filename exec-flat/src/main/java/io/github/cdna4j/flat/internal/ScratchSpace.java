package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Pattern;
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
    boolean tryRange(Wave wave, Plan plan, Access access, Transfer transfer, int[][] rows, int from, int to) {
        Span span = plan.span.of(wave, rows, access.offsets(rows), from, to);
        span.laneNumbers = rows == wave.rows ? null : plan.packing.laneNumbers(access.lanes);
        return trySpan(access.bias, transfer, span);
    }

    /** The fast path, for lanes of one wave at their offsets plus a bias. */
    static boolean trySpan(int bias, Transfer transfer, Span span) {
        boolean isSpill = span.pattern == Pattern.UNIFORM && span.laneNumbers == null && !transfer.isAtomic();
        return isSpill && tryUniform(span.base + bias, transfer, span)
                || tryScattered(span.base + bias, transfer, span);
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

    /** The path of a spill: whole dwords at the same address in every lane, so that each is a copy of a row. */
    private static boolean tryUniform(int address, Transfer transfer, Span span) {
        Wave wave = span.wave;
        int bytes = transfer.bytes;
        if (address < 0 || ((address | bytes) & 3) != 0 || address > wave.scratch.bytesPerLane() - bytes) {
            return false;
        }
        int[] words = wave.scratch.words(address + bytes >> 2);
        for (int at = 0; at < bytes; at += Integer.BYTES) {
            int place = place(address + at, span.from & LANES - 1);
            part(transfer, at).contiguous(wave, words, Rows.ZEROS, place, span.rows, span.from, span.to);
        }
        return true;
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
