package io.github.cdna4j.internal.check;

import io.github.cdna4j.Finding.Kind;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Lds;
import io.github.cdna4j.core.internal.RowAccess;
import io.github.cdna4j.core.internal.Wave;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds races, stray addresses, reads of unwritten bytes and early uses of loads to LDS, in one workgroup's LDS. */
final class LdsChecker {
    private static final int LINE_WORDS = Lines.BYTES / Integer.BYTES;

    private final Tally tally;
    private final Lds lds;
    private final boolean severalWaves;
    private final LdsShadow shadow;
    private final Transfers transfers;
    private final AccessPool pool = new AccessPool();
    private final Lines found = new Lines();

    /** The current instruction's writes over other waves' writes: their bytes, old values and accesses. */
    private final Lines rewritten = new Lines();

    private int[] oldWords = new int[0];
    private final AccessPool rewriters = new AccessPool();

    /** Made at the first access, since it is large and many workgroups make none. */
    private @Nullable Footprints footprints;

    private long contents = -1;

    LdsChecker(Tally tally, Lds lds, WaitCounter[] vmcnt) {
        this.tally = tally;
        this.lds = lds;
        this.severalWaves = vmcnt.length > 1;
        this.shadow = new LdsShadow(vmcnt.length);
        this.transfers = new Transfers(tally, shadow, vmcnt);
    }

    /** Begins a workgroup, or a fixture's next run over the same LDS. No load is in flight. */
    void start() {
        barrier();
        rewritten.clear();
        rewriters.clear();
        if (contents != lds.resets()) {
            contents = lds.resets();
            shadow.forgetContents();
        }
    }

    void hostWrote(int offset, int length) {
        shadow.markWritten(offset, offset + length);
    }

    void barrier() {
        transfers.retire(true);
        shadow.barrier();
        pool.clear();
    }

    void check(Wave wave, Usage usage, RowAccess announced) {
        if (footprints == null) {
            footprints = new Footprints(lds.declaredBytes());
        }
        LdsAccess access = pool.next(usage);
        Footprints.Footprint footprint = footprints.of(announced);
        Lines touched = footprint.touched;
        long outside = footprint.outside;
        access.capture(usage, wave.index(), announced, footprint.addresses);
        boolean fresh = shadow.touch(touched, access.kind, access.wave);
        boolean isTransfer = usage.unit == Unit.VMEM && access.kind == MemoryAccess.Kind.STORE;
        if (outside != 0) {
            reportOutside(wave, access, outside, announced.address(Long.numberOfTrailingZeros(outside)));
        }
        if (!shadow.unwritten.isEmpty()) {
            reportUnwritten(wave, access);
        }
        if (!shadow.raced.isEmpty()) {
            reportRace(wave, access, shadow.raced, false);
        }
        if (!shadow.rewritten.isEmpty()) {
            rememberOldValues(access);
        }
        if (shadow.landing) {
            transfers.check(wave, access, touched, isTransfer);
        }
        if (isTransfer && usage.instruction.opcode().target().isCdna()) {
            transfers.add(access, touched);
        }
        if (fresh && severalWaves) {
            pool.keep();
        }
    }

    private void rememberOldValues(LdsAccess access) {
        rewriters.next(access.usage).copyFrom(access);
        rewriters.keep();
        for (int i = 0; i < shadow.rewritten.count; i++) {
            int line = shadow.rewritten.lines[i];
            int at = rewritten.count * LINE_WORDS;
            if (at == oldWords.length) {
                oldWords = Arrays.copyOf(oldWords, 2 * at + LINE_WORDS);
            }
            System.arraycopy(lds.words, line * LINE_WORDS, oldWords, at, LINE_WORDS);
            rewritten.add(line, shadow.rewritten.masks[i]);
        }
    }

    /** Now that the instruction has written, tells writes of the same value from races. */
    void finishInstruction(Wave wave) {
        if (rewritten.isEmpty()) {
            return;
        }
        for (int i = 0; i < rewritten.count; i++) {
            rewritten.masks[i] &= changedBytes(rewritten.lines[i] * LINE_WORDS, i * LINE_WORDS);
        }
        for (int i = 0; i < rewriters.size() && rewritten.first() >= 0; i++) {
            Lines changed = new Lines();
            rewriters.get(i).intersect(rewritten, changed);
            if (!changed.isEmpty()) {
                reportRace(wave, rewriters.get(i), changed, true);
            }
        }
        rewritten.clear();
        rewriters.clear();
    }

    private long changedBytes(int word, int oldWord) {
        long changed = 0;
        for (int i = 0; i < LINE_WORDS; i++) {
            int difference = lds.words[word + i] ^ oldWords[oldWord + i];
            for (int at = i * Integer.BYTES; difference != 0; at++, difference >>>= Byte.SIZE) {
                changed |= (difference & 0xff) == 0 ? 0 : 1L << at;
            }
        }
        return changed;
    }

    private void reportOutside(Wave wave, LdsAccess access, long lanes, long address) {
        if (tally.count(Kind.LDS_OUT_OF_BOUNDS, access.usage, wave)) {
            tally.describe(
                    "lane " + Long.numberOfTrailingZeros(lanes) + " " + access.verb() + " " + access.bytes
                            + (access.bytes == 1 ? " byte" : " bytes") + " at LDS offset " + address
                            + ", but the workgroup declares " + lds.declaredBytes() + " bytes",
                    access.usage.place(access.wave, lanes),
                    null,
                    address < 0 ? "correct the address" : "correct the address, mask the lanes, or declare more LDS");
        }
    }

    private void reportUnwritten(Wave wave, LdsAccess access) {
        if (tally.count(Kind.UNINITIALIZED_LDS, access.usage, wave)) {
            tally.describe(
                    "wave " + access.wave + " " + access.verb() + " " + byteAt(shadow.unwritten.first())
                            + ", which nothing in this workgroup has written",
                    access.place(shadow.unwritten),
                    null,
                    "write those bytes first: on hardware they hold what an earlier workgroup left");
        }
    }

    private void reportRace(Wave wave, LdsAccess access, Lines bytes, boolean betweenWrites) {
        if (!tally.count(Kind.LDS_RACE, access.usage, wave)) {
            return;
        }
        String what = "wave " + access.wave + " " + access.verb() + " ";
        String fix = "put an s_barrier between the two, or give each wave its own bytes";
        for (int i = pool.size() - 1; i >= 0; i--) {
            LdsAccess other = pool.get(i);
            if (other.wave != access.wave && (other.kind == access.kind) == betweenWrites) {
                other.intersect(bytes, found);
                if (!found.isEmpty()) {
                    tally.describe(
                            what + byteAt(found.first()) + " and wave " + other.wave + " " + other.verb()
                                    + (betweenWrites ? " another value to it" : " it")
                                    + ", with no barrier between them",
                            access.place(found),
                            other.place(found),
                            fix);
                    return;
                }
            }
        }
        String reason = what + byteAt(bytes.first()) + " and another wave touches it, with no barrier between them";
        tally.describe(reason, access.place(bytes), null, fix);
    }

    static String byteAt(long address) {
        return "LDS byte " + address;
    }
}
