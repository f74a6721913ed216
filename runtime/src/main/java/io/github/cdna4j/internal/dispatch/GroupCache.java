package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.gang.Gang;
import java.util.ArrayList;
import java.util.List;

/** The groups and gangs that a thread of recent launches used. Making one costs more than a small launch. */
final class GroupCache {
    private static final int CAPACITY = 8;

    /** The most recent last. */
    private final List<Group> groups = new ArrayList<>();

    private final List<Gang> gangs = new ArrayList<>();

    Gang takeGang(Job job, int size) {
        for (int i = gangs.size() - 1; i >= 0; i--) {
            if (job.fits(gangs.get(i), size)) {
                return gangs.remove(i);
            }
        }
        return job.newGang(size);
    }

    void keep(Gang gang) {
        if (gangs.size() == CAPACITY) {
            gangs.removeFirst();
        }
        gangs.add(gang);
    }

    Group take(Job job, int shape) {
        for (int i = groups.size() - 1; i >= 0; i--) {
            if (job.fits(groups.get(i), shape)) {
                return groups.remove(i);
            }
        }
        return job.newGroup(shape);
    }

    void keep(Group group) {
        group.observer = null;
        if (groups.size() == CAPACITY) {
            groups.removeFirst();
        }
        groups.add(group);
    }
}
