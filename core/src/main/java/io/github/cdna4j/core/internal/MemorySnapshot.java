package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Snapshot;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A copy of the pages of some allocations. It is restored in place, so a repeated run makes no new pages. */
final class MemorySnapshot implements Snapshot {
    private final Region[] regions;
    private final int[] @Nullable [][] pages;

    MemorySnapshot(Region[] regions) {
        this.regions = regions;
        this.pages = new int[regions.length][][];
        for (int i = 0; i < regions.length; i++) {
            int[] @Nullable [] copies = regions[i].pageTable().clone();
            for (int page = 0; page < copies.length; page++) {
                copies[page] = copies[page] == null ? null : copies[page].clone();
            }
            pages[i] = copies;
        }
    }

    @Override
    public void restore() {
        for (int i = 0; i < regions.length; i++) {
            restore(regions[i].pageTable(), pages[i]);
        }
    }

    /** A page that has been made stays until its allocation is freed, and a freed allocation has none. */
    private static void restore(int[] @Nullable [] live, int[] @Nullable [] saved) {
        for (int index = 0; index < live.length; index++) {
            int[] page = live[index];
            int[] copy = index < saved.length ? saved[index] : null;
            if (page != null && copy != null) {
                System.arraycopy(copy, 0, page, 0, copy.length);
            } else if (page != null) {
                Arrays.fill(page, 0);
            }
        }
    }
}
