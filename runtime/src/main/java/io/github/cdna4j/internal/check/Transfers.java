package io.github.cdna4j.internal.check;

import io.github.cdna4j.Finding.Kind;
import io.github.cdna4j.core.internal.Wave;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The loads to LDS whose data some wave cannot yet rely on, and the {@code missing-wait} of touching their bytes. The
 * loading wave needs a wait; the others need that wait and then a barrier.
 */
final class Transfers {
    private static final class Transfer {
        final LdsAccess access;
        long sequence;
        int firstLine;
        int lastLine;

        /** The vmcnt that would have completed it before the last barrier, or -1 if it has met no barrier. */
        int countAtBarrier;

        Transfer(LdsAccess access) {
            this.access = access;
        }
    }

    private final Tally tally;
    private final LdsShadow shadow;
    private final WaitCounter[] vmcnt;
    private final Lines shared = new Lines();

    /** Those in use, oldest first, and then spare ones. */
    private final List<Transfer> transfers = new ArrayList<>();

    private int count;

    Transfers(Tally tally, LdsShadow shadow, WaitCounter[] vmcnt) {
        this.tally = tally;
        this.shadow = shadow;
        this.vmcnt = vmcnt;
    }

    /** Notes a load to LDS that its wave is about to issue. */
    void add(LdsAccess access, Lines touched) {
        if (count == transfers.size()) {
            retire(false);
        }
        if (count == transfers.size()) {
            transfers.add(new Transfer(new LdsAccess(access.usage)));
        }
        Transfer transfer = transfers.get(count++);
        transfer.access.copyFrom(access);
        transfer.sequence = vmcnt[access.wave].issued + 1;
        transfer.countAtBarrier = -1;
        transfer.firstLine = Integer.MAX_VALUE;
        transfer.lastLine = -1;
        for (int i = 0; i < touched.count; i++) {
            transfer.firstLine = Math.min(transfer.firstLine, touched.lines[i]);
            transfer.lastLine = Math.max(transfer.lastLine, touched.lines[i]);
        }
        shadow.countLanding(transfer.firstLine, transfer.lastLine, 1);
    }

    /** Drops what every wave can rely on. Until a barrier, another wave's access to a complete one is a race. */
    void retire(boolean atBarrier) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Transfer transfer = transfers.get(i);
            WaitCounter counter = vmcnt[transfer.access.wave];
            if (transfer.sequence <= counter.completed && (atBarrier || transfer.countAtBarrier < 0)) {
                shadow.countLanding(transfer.firstLine, transfer.lastLine, -1);
            } else {
                if (atBarrier) {
                    transfer.countAtBarrier = counter.countThatCompletes(transfer.sequence);
                }
                Collections.swap(transfers, kept++, i);
            }
        }
        count = kept;
    }

    /** Checks an access near which something may land. Loads to LDS by one wave land in order. */
    void check(Wave wave, LdsAccess access, Lines touched, boolean isTransfer) {
        retire(false);
        for (int i = count - 1; i >= 0; i--) {
            Transfer transfer = transfers.get(i);
            boolean own = transfer.access.wave == access.wave;
            boolean unsafe = own
                    ? !isTransfer && transfer.sequence > vmcnt[access.wave].completed
                    : transfer.countAtBarrier >= 0;
            if (unsafe && isNear(transfer, touched)) {
                transfer.access.intersect(touched, shared);
                if (!shared.isEmpty()) {
                    report(wave, access, transfer, own);
                    return;
                }
            }
        }
    }

    private static boolean isNear(Transfer transfer, Lines touched) {
        for (int i = 0; i < touched.count; i++) {
            if (touched.lines[i] >= transfer.firstLine && touched.lines[i] <= transfer.lastLine) {
                return true;
            }
        }
        return false;
    }

    private void report(Wave wave, LdsAccess access, Transfer transfer, boolean own) {
        if (tally.count(Kind.MISSING_WAIT, access.usage, wave)) {
            int loader = transfer.access.wave;
            String what = "wave " + access.wave + " " + access.verb() + " " + LdsChecker.byteAt(shared.first());
            tally.describe(
                    own
                            ? what + " while its load to LDS may still be in flight"
                            : what + ", but wave " + loader + " passed the barrier without waiting for its load to LDS",
                    access.place(shared),
                    transfer.access.place(shared),
                    own
                            ? "insert s_waitcnt vmcnt(" + vmcnt[loader].countThatCompletes(transfer.sequence)
                                    + ") before " + access.usage.offset()
                            : "insert s_waitcnt vmcnt(" + transfer.countAtBarrier + ") before the last s_barrier");
        }
    }
}
