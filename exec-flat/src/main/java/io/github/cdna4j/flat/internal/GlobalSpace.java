package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.GlobalMemory;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.internal.Apertures;
import io.github.cdna4j.core.internal.PagedMemory;
import io.github.cdna4j.core.internal.Region;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Global memory, as one instruction sees it. {@link PagedMemory} is reached page by page, and any other memory lane by
 * lane through its interface.
 *
 * <p>Workgroups run in parallel, so whatever reads a dword in order to write it holds the monitor of the page: an
 * atomic, and a store of part of a dword.
 */
public final class GlobalSpace extends AddressSpace {
    /** How far from the first lane the others may lie on the fast path, so that their distances fit an int. */
    private static final long REACH = (1 << 30) - 16;

    private static final long DWORD_LIMIT = 1L << 32;

    /** The region that the instruction last used. Threads race for it, and each checks what it reads. */
    private @Nullable Region last;

    /** The region that holds all the bytes; null if none does, or if memory is not paged. */
    @Nullable
    Region find(GlobalMemory memory, long address, int bytes) {
        Region region = last;
        return region != null && region.contains(address, bytes) && region.isMappedIn(memory)
                ? region
                : search(memory, address, bytes);
    }

    private @Nullable Region search(GlobalMemory memory, long address, int bytes) {
        Region region = memory instanceof PagedMemory paged ? paged.find(address, bytes) : null;
        if (region != null) {
            last = region;
        }
        return region;
    }

    @Override
    boolean tryRange(Wave wave, Plan plan, Access access, Transfer transfer, int[][] rows, int from, int to) {
        return access.highRow == Access.NO_ROW
                && tryRange(wave, access.base, access.offsets(rows), access.bias, transfer, rows, from, to);
    }

    /** The fast path, for lanes at {@code base} plus their unsigned offsets. */
    boolean trySpan(long base, int bias, Transfer transfer, Span span) {
        Pattern pattern = span.pattern;
        return pattern != null && tryPattern(base, span.base + bias, pattern, transfer, span)
                || tryRange(span.wave, base, span.offsets, span.base + bias, transfer, span.rows, span.from, span.to);
    }

    /** Each lane is at {@code base} plus the unsigned {@code offsets[lane] + bias}. */
    private boolean tryRange(
            Wave wave, long base, int[] offsets, int bias, Transfer transfer, int[][] rows, int from, int to) {
        long first = Integer.toUnsignedLong(offsets[from] + bias);
        Region region = find(wave.group.memory, base + first, transfer.bytes);
        if (region == null) {
            return false;
        }
        long start = base + first - region.base;
        int length = (to - from) * transfer.bytes;
        int inPage = Region.byteIndex(start);
        if (offsets[to - 1] - offsets[from] == length - transfer.bytes
                && ((inPage | length) & 3) == 0
                && inPage + length <= Region.PAGE_BYTES
                && start + length <= region.size
                && first + length <= DWORD_LIMIT
                && !transfer.isAtomic()
                && Rows.steps(wave, offsets, from, to, transfer.bytes)) {
            transfer.contiguous(wave, page(region, start, transfer), offsets, inPage - offsets[from], rows, from, to);
            return true;
        }
        return tryScattered(wave, region, start, first, offsets, transfer, rows, from, to);
    }

    /** Each lane is at {@code base} plus an unsigned offset, which is {@code first} plus the pattern. */
    private boolean tryPattern(long base, int first, Pattern pattern, Transfer transfer, Span span) {
        int least = span.least(pattern);
        long lowest = Integer.toUnsignedLong(first) + least;
        long extent = (long) span.most(pattern) - least + transfer.bytes;
        Region region = lowest >= 0 && lowest + extent <= DWORD_LIMIT && extent <= REACH
                ? find(span.wave.group.memory, base + lowest, (int) extent)
                : null;
        if (region == null) {
            return false;
        }
        long origin = base + Integer.toUnsignedLong(first) - region.base;
        if (((origin | pattern.bits) & transfer.requiredZeros()) != 0) {
            return false;
        }
        if (Region.byteIndex(origin + least) + extent <= Region.PAGE_BYTES) {
            followInPage(region, origin, least, pattern, transfer, span);
        } else {
            followByWave(region, origin, pattern, transfer, span);
        }
        return true;
    }

    /** Takes together the neighbouring waves that lie in one page. Each lane is at {@code origin} plus its delta. */
    private static void followByWave(Region region, long origin, Pattern pattern, Transfer transfer, Span span) {
        int from = span.from;
        int to = span.to;
        for (int wave = from / LANES, next; wave * LANES < to; wave = next) {
            int least = pattern.leastOfWaves(wave, wave + 1);
            long page = origin + least >> Region.PAGE_SHIFT;
            next = wave;
            while (next * LANES < to
                    && origin + pattern.leastOfWaves(next, next + 1) >> Region.PAGE_SHIFT == page
                    && origin + pattern.mostOfWaves(next, next + 1) + transfer.bytes - 1 >> Region.PAGE_SHIFT == page) {
                next++;
            }
            boolean inOnePage = next > wave;
            next = Math.max(next, wave + 1);
            span.from = Math.max(from, wave * LANES);
            span.to = Math.min(to, next * LANES);
            if (inOnePage) {
                followInPage(region, origin, least, pattern, transfer, span);
            } else {
                followByRun(region, origin, least, pattern, transfer, span);
            }
        }
        span.from = from;
        span.to = to;
    }

    /** For a wave that lies in several pages, as the rows of a tile do. Changes the span's range. */
    private static void followByRun(
            Region region, long origin, int least, Pattern pattern, Transfer transfer, Span span) {
        int[] deltas = pattern.deltas;
        int run = pattern.run >= Transfer.SHORTEST_RUN ? pattern.run : 0;
        for (int lane = span.from, to = span.to; lane < to; lane = span.to) {
            span.from = lane;
            span.to = run == 0 ? to : Math.min(to, (lane | run - 1) + 1);
            int low = Math.min(deltas[lane], deltas[span.to - 1]);
            int reach = Math.abs(deltas[lane] - deltas[span.to - 1]) + transfer.bytes;
            if (run != 0 && Region.byteIndex(origin + low) + reach <= Region.PAGE_BYTES) {
                followInPage(region, origin, low, pattern, transfer, span);
            } else {
                performByPage(span.wave, region, origin + least, deltas, -least, transfer, span.rows, lane, span.to);
            }
        }
    }

    /** All lanes lie in the page of the one whose delta is given. */
    private static void followInPage(
            Region region, long origin, int delta, Pattern pattern, Transfer transfer, Span span) {
        int base = Region.byteIndex(origin + delta) - delta;
        int[] page = page(region, origin + delta, transfer);
        boolean sharesNoDword = transfer.alignedWritesWholeDwords() && ((base | pattern.bits) & 3) == 0
                || pattern.run >= LANES && transfer.formsRuns(pattern, base, span);
        if (!transfer.writes() || sharesNoDword) {
            transfer.follow(page, pattern, base, span);
        } else {
            synchronized (page) {
                transfer.follow(page, pattern, base, span);
            }
        }
    }

    /** The first lane, whose 32-bit offset is {@code first}, lies {@code start} bytes into the region. */
    private static boolean tryScattered(
            Wave wave,
            Region region,
            long start,
            long first,
            int[] offsets,
            Transfer transfer,
            int[][] rows,
            int from,
            int to) {
        // The lanes must lie in the region, and their 32-bit offsets must not wrap around between them.
        long below = Math.min(Math.min(first, start), REACH) & ~transfer.requiredZeros();
        long above = Math.min(Math.min(DWORD_LIMIT - 1 - first, region.size - transfer.bytes - start), REACH);
        int bias = (int) below - offsets[from];
        int bits = Rows.survey(wave, offsets, from, to, bias, (int) (below + above));
        if (bits < 0 || ((bits | start) & transfer.requiredZeros()) != 0) {
            return false;
        }
        performByPage(wave, region, start - below, offsets, bias, transfer, rows, from, to);
        return true;
    }

    /** Each lane lies {@code origin + (offsets[lane] + bias)} bytes into the region. */
    private static void performByPage(
            Wave wave,
            Region region,
            long origin,
            int[] offsets,
            int bias,
            Transfer transfer,
            int[][] rows,
            int from,
            int to) {
        int lane = from;
        if (to - from > 2 && apart(offsets, from) && apart(offsets, from + 1)) {
            lane = transfer.acrossPages(region, origin, offsets, bias, rows, from, to);
        }
        for (int next; lane < to; lane = next) {
            long at = origin + (long) (offsets[lane] + bias);
            int[] page = page(region, at, transfer);
            next = performInPage(wave, page, offsets, Region.byteIndex(at) - offsets[lane], transfer, rows, lane, to);
            if (next == lane) {
                performThroughInterface(wave, region.base + at, transfer, rows, next++);
            }
        }
    }

    /** Whether a lane and the next are so far apart that few lanes are likely to share a page. */
    private static boolean apart(int[] offsets, int lane) {
        return Math.abs(offsets[lane + 1] - offsets[lane]) >= Region.PAGE_BYTES / 16;
    }

    private static int[] page(Region region, long at, Transfer transfer) {
        return transfer.writes() ? region.pageToWrite(at) : region.pageToRead(at);
    }

    private static int performInPage(
            Wave wave, int[] page, int[] offsets, int bias, Transfer transfer, int[][] rows, int from, int to) {
        if (!transfer.writes()) {
            return transfer.move(wave, page, offsets, bias, rows, from, to);
        }
        if (transfer.alignedWritesWholeDwords() && (offsets[from] + bias & 3) == 0) {
            return transfer.aligned(wave, page, offsets, bias, rows, from, to);
        }
        synchronized (page) {
            return transfer.move(wave, page, offsets, bias, rows, from, to);
        }
    }

    @Override
    void performLane(Wave wave, long address, Transfer transfer, int[][] rows, int lane) {
        Region region = find(wave.group.memory, address, transfer.bytes);
        if (region != null) {
            long at = address - region.base;
            int[] page = page(region, at, transfer);
            if (performInPage(wave, page, Rows.ZEROS, Region.byteIndex(at), transfer, rows, lane, lane + 1) > lane) {
                return;
            }
        }
        if (transfer.isAtomic()) {
            synchronized (wave.group.memory) {
                performThroughInterface(wave, address, transfer, rows, lane);
            }
        } else {
            performThroughInterface(wave, address, transfer, rows, lane);
        }
    }

    private static void performThroughInterface(Wave wave, long address, Transfer transfer, int[][] rows, int lane) {
        GlobalMemory memory = wave.group.memory;
        Staging staging = Staging.of(wave);
        if (transfer.kind != MemoryAccess.Kind.STORE) {
            memory.read(address, staging.bytes, 0, transfer.bytes);
        }
        staging.transfer(transfer, rows, lane);
        if (transfer.writes()) {
            memory.write(address, staging.bytes, 0, transfer.bytes);
        }
    }

    @Override
    @Nullable
    String problem(Wave wave, long address, int bytes) {
        int high = (int) (address >>> 32);
        if (high == Apertures.SHARED_HIGH || high == Apertures.PRIVATE_HIGH) {
            return "it lies in the aperture of " + (high == Apertures.SHARED_HIGH ? "LDS" : "scratch")
                    + ", which only flat instructions reach";
        }
        GlobalMemory memory = wave.group.memory;
        return find(memory, address, bytes) != null || memory.isMapped(address, bytes)
                ? null
                : memory.describe(address);
    }

    @Override
    String label(long address) {
        return "0x" + Long.toHexString(address);
    }
}
