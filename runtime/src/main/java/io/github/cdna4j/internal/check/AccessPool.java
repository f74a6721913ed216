package io.github.cdna4j.internal.check;

import java.util.ArrayList;
import java.util.List;

/** The accesses since the last barrier that told the shadow something new, kept to name the other side of a race. */
final class AccessPool {
    /** About 10 MB. A race with a later access is still found, but without its other side. */
    private static final int MOST = 1 << 15;

    private final List<LdsAccess> accesses = new ArrayList<>();
    private int kept;

    /** Storage for the next access. It is used again unless {@link #keep} is called. */
    LdsAccess next(Usage usage) {
        if (kept == accesses.size()) {
            accesses.add(new LdsAccess(usage));
        }
        return accesses.get(kept);
    }

    void keep() {
        kept = Math.min(kept + 1, MOST);
    }

    void clear() {
        kept = 0;
    }

    int size() {
        return kept;
    }

    LdsAccess get(int index) {
        return accesses.get(index);
    }
}
