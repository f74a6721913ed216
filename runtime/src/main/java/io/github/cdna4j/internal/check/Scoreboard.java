package io.github.cdna4j.internal.check;

import io.github.cdna4j.Finding.Kind;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.internal.check.WaitCounter.Operation;
import java.util.Arrays;
import java.util.List;

/** Finds {@code missing-wait} on the registers of one wave, lane by lane. */
final class Scoreboard {
    static final int MOST_VMCNT = 63;

    private static final long ALL_LANES = -1;

    final WaitCounter vmcnt = new WaitCounter("vmcnt", MOST_VMCNT);
    private final WaitCounter lgkmcnt = new WaitCounter("lgkmcnt", 15);
    private final Tally tally;

    /** At least the registers that loads in flight will write. */
    private final long[] pending = new long[RegisterMask.WORDS];

    private boolean anyPending;

    Scoreboard(Tally tally) {
        this.tally = tally;
    }

    void waitFor(int vm, int lgkm) {
        boolean vmChanged = vmcnt.waitFor(vm);
        boolean lgkmChanged = lgkmcnt.waitFor(lgkm);
        if (anyPending && (vmChanged || lgkmChanged)) {
            Arrays.fill(pending, 0);
            anyPending = false;
            markPending(vmcnt);
            markPending(lgkmcnt);
        }
    }

    private void markPending(WaitCounter counter) {
        for (int i = counter.size() - 1; i >= 0; i--) {
            Usage load = counter.get(i).load;
            if (load != null && load.loaded != null) {
                RegisterMask.add(pending, load.loaded);
                anyPending = true;
            }
        }
    }

    /** A quick test, which is false only if no load in flight writes any of some registers. */
    boolean mayObject(Wave wave, RegisterMask touched) {
        return anyPending && (touched.intersects(pending) || (wave.mode & Mode.GPR_INDEXING) != 0);
    }

    /** Checks all that an instruction touches, except the destination of a load. */
    void check(Wave wave, Usage usage) {
        if (mayObject(wave, usage.touched)) {
            checkOperands(wave, usage, usage.reads, true);
            if (usage.loaded == null) {
                checkOperands(wave, usage, usage.writes, false);
            }
        }
    }

    private void checkOperands(Wave wave, Usage usage, List<Span> spans, boolean read) {
        for (int i = 0; i < spans.size(); i++) {
            Span span = usage.resolve(spans.get(i), wave);
            long lanes = !span.isVector() || usage.gathers(span) ? ALL_LANES : wave.exec();
            checkAgainst(vmcnt, wave, usage, span, lanes, read);
            checkAgainst(lgkmcnt, wave, usage, span, lanes, read);
        }
    }

    /** Takes note of a memory instruction that has been executed. A flat one has some of its lanes in LDS. */
    void issue(Wave wave, Usage usage, long ldsLanes) {
        long exec = wave.exec();
        long vmLanes = usage.unit == Unit.VMEM ? exec : usage.unit == Unit.FLAT ? exec & ~ldsLanes : 0;
        long lgkmLanes = usage.unit == Unit.SMEM ? ALL_LANES : exec & ~vmLanes;
        Span loaded = usage.loaded;
        if (loaded != null) {
            if (anyPending && usage.touched.intersects(pending)) {
                // Loads into one register need no wait between them if they return in order.
                checkAgainst(vmcnt, wave, usage, loaded, lgkmLanes, false);
                checkAgainst(lgkmcnt, wave, usage, loaded, loaded.isVector() ? vmLanes : ALL_LANES, false);
            }
            RegisterMask.add(pending, loaded);
            anyPending = true;
        }
        if (usage.unit == Unit.VMEM || usage.unit == Unit.DS) {
            (usage.unit == Unit.VMEM ? vmcnt : lgkmcnt).issueInOrder(loaded == null ? null : usage, exec);
        } else if (loaded != null) {
            if (vmLanes != 0) {
                vmcnt.issueOutOfOrder(usage, vmLanes);
            }
            if (lgkmLanes != 0) {
                lgkmcnt.issueOutOfOrder(usage, lgkmLanes);
            }
        }
    }

    private void checkAgainst(WaitCounter counter, Wave wave, Usage usage, Span span, long lanes, boolean read) {
        for (int i = 0; lanes != 0 && i < counter.size(); i++) {
            Operation operation = counter.get(i);
            Usage load = operation.load;
            if (load != null && load.loaded != null && load.loaded.overlaps(span) && (operation.lanes & lanes) != 0) {
                int count = counter.countThatCompletes(operation.sequence);
                if (tally.count(Kind.MISSING_WAIT, usage, wave)) {
                    long shared = operation.lanes & lanes;
                    tally.describe(
                            load.loaded.nameShared(span) + (read ? " is read" : " is overwritten")
                                    + " while a load into it may still be in flight",
                            usage.place(wave.index(), span.isVector() ? shared : wave.exec()),
                            load.place(wave.index(), shared),
                            "insert s_waitcnt " + waitsFor(usage, counter, count) + " before " + usage.offset());
                }
                // Going on as if the wait were there keeps it from being reported at each later use.
                counter.waitFor(count);
                return;
            }
        }
    }

    /** The waits that cover every load in flight to a register that the instruction touches. */
    private String waitsFor(Usage usage, WaitCounter counter, int count) {
        String vm = waitOn(vmcnt, usage, counter == vmcnt ? count : Integer.MAX_VALUE);
        String lgkm = waitOn(lgkmcnt, usage, counter == lgkmcnt ? count : Integer.MAX_VALUE);
        return (vm + " " + lgkm).trim();
    }

    private static String waitOn(WaitCounter counter, Usage usage, int atMost) {
        int count = atMost;
        for (int i = 0; i < counter.size(); i++) {
            Operation operation = counter.get(i);
            Usage load = operation.load;
            if (load != null && load.loaded != null && usage.touched.intersects(load.loaded)) {
                count = Math.min(count, counter.countThatCompletes(operation.sequence));
            }
        }
        return count == Integer.MAX_VALUE ? "" : counter.name + "(" + count + ")";
    }
}
