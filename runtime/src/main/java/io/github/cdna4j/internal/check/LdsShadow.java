package io.github.cdna4j.internal.check;

import io.github.cdna4j.core.MemoryAccess.Kind;
import java.util.Arrays;

/**
 * Which bytes of LDS have been written, and which waves have touched them since the last barrier. Each 64-byte line has
 * a record of masks. A record bears the epoch of its last use, so a barrier or a new workgroup clears nothing.
 */
final class LdsShadow {
    private static final int KINDS = 3;
    private static final int LOAD = Kind.LOAD.ordinal();
    private static final int STORE = Kind.STORE.ordinal();
    private static final int ATOMIC = Kind.ATOMIC.ordinal();

    // A record: its epoch, the bytes written, the count of loads to LDS that may still land in it, and then for each
    // kind of access the bytes that some wave has touched, that several have, and that each wave has.
    private static final int EPOCH = 0;
    private static final int WRITTEN = 1;
    private static final int LANDING = 2;
    private static final int SOME = 3;
    private static final int SEVERAL = SOME + KINDS;
    private static final int OWN = SEVERAL + KINDS;

    /** Bytes that the last access read and that nothing has written. */
    final Lines unwritten = new Lines();

    /** Bytes on which the last access races with another wave. */
    final Lines raced = new Lines();

    /** Bytes that the last access writes, and that another wave has only written: a race if their value changes. */
    final Lines rewritten = new Lines();

    /** Whether a load to LDS may still land near the last access. */
    boolean landing;

    private final int stride;
    private long[] records = new long[0];
    private long epoch = 1;
    private long firstEpoch = 1;

    LdsShadow(int waves) {
        this.stride = OWN + KINDS * waves;
    }

    void barrier() {
        epoch++;
    }

    void forgetContents() {
        firstEpoch = ++epoch;
    }

    void markWritten(int from, int to) {
        for (int line = from >> Lines.SHIFT; line << Lines.SHIFT < to; line++) {
            int at = open(line);
            records[at + WRITTEN] |= Lines.mask(line, from, to);
        }
    }

    /** Notes an access, and tells whether its wave had not yet touched all those bytes in that way. */
    boolean touch(Lines touched, Kind kind, int wave) {
        unwritten.clear();
        raced.clear();
        rewritten.clear();
        int way = kind.ordinal();
        long fresh = 0;
        long landings = 0;
        for (int i = 0; i < touched.count; i++) {
            int line = touched.lines[i];
            long mask = touched.masks[i];
            int at = open(line);
            int own = at + OWN + KINDS * wave;
            long[] state = records;
            landings |= state[at + LANDING];
            if (way == LOAD) {
                unwritten.add(line, mask & ~state[at + WRITTEN]);
                // A wave that reads what it wrote itself can be disturbed only by a write, which races with its own.
                mask &= ~state[own + STORE];
                raced.add(line, mask & (state[at + SOME + STORE] | others(at, own, ATOMIC)));
            } else {
                write(line, mask, way, at, own);
            }
            long added = mask & ~state[own + way];
            state[at + SEVERAL + way] |= added & state[at + SOME + way];
            state[at + SOME + way] |= added;
            state[own + way] |= added;
            fresh |= added;
        }
        landing = landings != 0;
        return fresh != 0;
    }

    private void write(int line, long mask, int way, int at, int own) {
        if (way == STORE) {
            raced.add(line, mask & (others(at, own, LOAD) | others(at, own, ATOMIC)));
            rewritten.add(line, mask & others(at, own, STORE));
        } else {
            raced.add(line, mask & (others(at, own, LOAD) | others(at, own, STORE)));
            unwritten.add(line, mask & ~records[at + WRITTEN]);
        }
        records[at + WRITTEN] |= mask;
    }

    private long others(int at, int own, int way) {
        return records[at + SEVERAL + way] | (records[at + SOME + way] & ~records[own + way]);
    }

    /** Counts a load to LDS in or out of the lines that it writes, which have been touched. */
    void countLanding(int firstLine, int lastLine, int change) {
        for (int line = firstLine; line <= lastLine; line++) {
            records[line * stride + LANDING] += change;
        }
    }

    /** Brings a line's record up to date, and returns its place. */
    private int open(int line) {
        int at = line * stride;
        if (at >= records.length) {
            records = Arrays.copyOf(records, 2 * Integer.highestOneBit(line | 1) * stride);
        }
        if (records[at + EPOCH] != epoch) {
            if (records[at + EPOCH] < firstEpoch) {
                records[at + WRITTEN] = 0;
            }
            records[at + EPOCH] = epoch;
            Arrays.fill(records, at + SOME, at + stride, 0);
        }
        return at;
    }
}
