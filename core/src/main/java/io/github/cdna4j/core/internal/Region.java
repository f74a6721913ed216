package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.GlobalMemory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One allocation of {@link PagedMemory}. Its pages hold little-endian dwords, so a row of lanes moves in one copy, and
 * are made on the first write. Whoever changes part of a dword, or updates one atomically, holds its page's monitor.
 */
public final class Region {
    public static final int PAGE_SHIFT = 17;
    public static final int PAGE_BYTES = 1 << PAGE_SHIFT;
    public static final int PAGE_WORDS = PAGE_BYTES / Integer.BYTES;

    private static final int LARGEST_ELEMENT = 16;
    private static final int[] ZEROS = new int[PAGE_WORDS];
    private static final int[] @Nullable [] UNTOUCHED = new int[0][];

    public final long base;
    public final long size;
    final String name;

    private @Nullable PagedMemory owner;
    private int[] @Nullable [] pages = UNTOUCHED;

    Region(PagedMemory owner, long base, long size, String name) {
        this.owner = owner;
        this.base = base;
        this.size = size;
        this.name = name;
    }

    /** Whether this is still mapped in a memory: an operation may keep the region that it last used. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isMappedIn(GlobalMemory memory) {
        return owner == memory;
    }

    public boolean contains(long address, long length) {
        long offset = address - base;
        return offset >= 0 && offset <= size - length;
    }

    /** The page that holds a byte offset, which the caller must not change. The last page may be short. */
    public int[] pageToRead(long offset) {
        int index = (int) (offset >>> PAGE_SHIFT);
        int[] @Nullable [] table = pages;
        int[] page = index < table.length ? table[index] : null;
        return page != null ? page : ZEROS;
    }

    /** The page that holds a byte offset. The last page may be short. */
    @SuppressWarnings("ReferenceEquality")
    public int[] pageToWrite(long offset) {
        int[] page = pageToRead(offset);
        return page != ZEROS ? page : makePage((int) (offset >>> PAGE_SHIFT));
    }

    /** The place in its page of the dword that holds a byte offset. */
    public static int wordIndex(long offset) {
        return byteIndex(offset) >>> 2;
    }

    /** The place in its page of a byte offset. */
    public static int byteIndex(long offset) {
        return (int) offset & PAGE_BYTES - 1;
    }

    private synchronized int[] makePage(int index) {
        if (pages.length == 0) {
            pages = new int[(int) ((size + PAGE_BYTES - 1) >>> PAGE_SHIFT)][];
        }
        int[] page = pages[index];
        if (page == null) {
            page = new int[(int) Math.min(PAGE_WORDS, (size - ((long) index << PAGE_SHIFT) + 3) >>> 2)];
            pages[index] = page;
        }
        return page;
    }

    /** The pages by index, with null for one not yet made. Empty until the first is made. */
    int[] @Nullable [] pageTable() {
        return pages;
    }

    /** Zeroes a range. Pages that were never written stay unmade. */
    @SuppressWarnings("ReferenceEquality")
    void clear(long offset, long length) {
        for (long next = offset, end = offset + length; next < end; ) {
            int bytes = (int) Math.min(end - next, PAGE_BYTES - byteIndex(next));
            if (pageToRead(next) != ZEROS) {
                write(next, new byte[bytes], 0, bytes);
            }
            next += bytes;
        }
    }

    void unmap() {
        owner = null;
        pages = UNTOUCHED;
    }

    void read(long offset, byte[] into, int at, int length) {
        for (int done = 0; done < length; ) {
            long next = offset + done;
            int[] page = pageToRead(next);
            int words = bulkWords(next, length - done);
            if (words == 0) {
                into[at + done++] = (byte) (page[wordIndex(next)] >> 8 * (next & 3));
            } else {
                asWords(into, at + done, words).put(page, wordIndex(next), words);
                done += words * Integer.BYTES;
            }
        }
    }

    void write(long offset, byte[] from, int at, int length) {
        for (int done = 0; done < length; ) {
            long next = offset + done;
            int[] page = pageToWrite(next);
            int index = wordIndex(next);
            int words = bulkWords(next, length - done);
            if (words == 0) {
                int shift = 8 * (int) (next & 3);
                synchronized (page) {
                    page[index] = page[index] & ~(0xff << shift) | (from[at + done++] & 0xff) << shift;
                }
            } else {
                asWords(from, at + done, words).get(page, index, words);
                done += words * Integer.BYTES;
            }
        }
    }

    private static IntBuffer asWords(byte[] bytes, int at, int words) {
        return ByteBuffer.wrap(bytes, at, words * Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer();
    }

    /** How many dwords to copy at once. One lane's element goes byte by byte, which allocates nothing. */
    private static int bulkWords(long offset, int bytes) {
        return (offset & 3) != 0 || bytes <= LARGEST_ELEMENT
                ? 0
                : Math.min(bytes / Integer.BYTES, PAGE_WORDS - wordIndex(offset));
    }
}
